import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Type, type Static } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { REVISIONS } from "../../schemas/revisions.js";

const FOLDER = fileURLToPath(new URL("../../suites/ledger", import.meta.url));

const Reason = Type.Optional(Type.String({ minLength: 10 }));
const StoredEntry = Type.Object(
  {
    fingerprint: Type.String(),
    heading: Type.String(),
    level: Type.Union([Type.Literal("MUST"), Type.Literal("SHOULD")]),
    revisions: Type.Array(Type.Union(REVISIONS.map((revision) => Type.Literal(revision)))),
    /** Planted violations of this very statement: for each rule, the names of failing cases in `tests/rules`. */
    cases: Type.Optional(Type.Record(Type.String(), Type.Array(Type.String(), { minItems: 1 }), { minProperties: 1 })),
    /** With `cases`: the part of the statement that is not seen. */
    partly: Reason,
    /** With `cases`: why a violation is reported below the statement's level. */
    lower: Reason,
    /** Who is bound, when that is not the server. */
    binds: Type.Optional(Type.String({ minLength: 1 })),
    /** Why a checker cannot tell from outside whether a server obeys it. */
    unobservable: Reason,
    /** Why it has no rule, although it could be observed. */
    unchecked: Reason,
  },
  { additionalProperties: false },
);

/** One statement, known by its fingerprint, page and heading. With none of `DISPOSITIONS`, it is open. */
export type Entry = Static<typeof StoredEntry> & { page: string };

export const DISPOSITIONS = ["cases", "binds", "unobservable", "unchecked"] as const;

export function isOfExtension({ page }: Entry): boolean {
  return page.startsWith("extensions/");
}

export function nameOf({ page, heading, fingerprint }: Pick<Entry, "page" | "heading" | "fingerprint">): string {
  return `${page}#${heading} ${fingerprint}`;
}

function files(): string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".jsonl"))
    .sort();
}

export function readLedger(): Entry[] {
  return files().flatMap((file) => {
    const page = file.replaceAll("\\", "/").replace(/\.jsonl$/, "");
    const lines = readFileSync(join(FOLDER, file), "utf8").trim().split("\n");
    return lines.map((line, index) => {
      try {
        const entry: unknown = JSON.parse(line);
        Value.Assert(StoredEntry, entry);
        return { ...entry, page };
      } catch (cause) {
        throw new Error(`suites/ledger/${file}:${index + 1} is no ledger entry`, { cause });
      }
    });
  });
}

/** One file for each page and one line for each entry, so that a change reviews and merges well. */
export function writeLedger(entries: readonly Entry[]): void {
  const pages = new Map<string, string>();
  for (const { page, ...entry } of entries) pages.set(page, `${pages.get(page) ?? ""}${JSON.stringify(entry)}\n`);
  for (const file of files()) rmSync(join(FOLDER, file));
  for (const [page, content] of pages) {
    const path = join(FOLDER, `${page}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
