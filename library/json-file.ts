import type { Static, TSchema } from "@sinclair/typebox";
import { Errors, ValueErrorType, type ValueError } from "@sinclair/typebox/errors";
import { Check } from "@sinclair/typebox/value";
import {
  findNodeAtLocation,
  getNodePath,
  parseTree,
  printParseErrorCode,
  stripComments,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { dig, objectOr, objectsIn } from "../harness/basics/json.js";
import { LIMITS } from "../harness/basics/limits.js";
import { pathOf } from "../schemas/json.js";
import { readText } from "./files.js";
import { nearest, UsageError } from "./usage.js";

type JsonPath = readonly (string | number)[];

/** A saved report holds what a server sent a few levels down. */
const DEEPEST = LIMITS.nesting + 10;
const TOO_DEEP = "The file is nested too deeply.";

/** A file that a person may have edited: it can have a BOM, CRLF, comments and trailing commas. */
export class JsonFile {
  readonly path: string;
  readonly value: unknown;
  readonly #text: string;
  readonly #tree: Node | undefined;
  /** Of a key that stands twice, the last value holds. */
  readonly #repeats: { path: JsonPath; offset: number }[] = [];

  /** `kind` names it in messages, as in "baseline". */
  static async read(kind: string, path: string, mostMegabytes?: number): Promise<JsonFile> {
    return new JsonFile(path, await readText(kind, path, mostMegabytes));
  }

  /** The same data in TOML. Its errors name a value by its keys, not by its line. */
  static async readToml(kind: string, path: string): Promise<JsonFile> {
    const text = await readText(kind, path);
    const { parse, TomlError } = await import("smol-toml");
    try {
      return new JsonFile(path, "", parse(text, { integersAsBigInt: "asNeeded" }));
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      // The rest of the message quotes the file.
      throw new UsageError(`${path}:${error.line}:${error.column}: ${error.message.replace(/\n.*/s, "")}.`);
    }
  }

  private constructor(path: string, text: string, parsed?: object) {
    this.path = path;
    this.#text = text;
    this.value = parsed;
    if (parsed) return;
    if (text.trim() === "") throw this.#errorAtOffset(0, "The file is empty.");
    const errors: ParseError[] = [];
    try {
      this.#tree = parseTree(text, errors, { allowTrailingComma: true });
    } catch {
      throw this.#errorAtOffset(0, TOO_DEEP);
    }
    const [first] = errors;
    if (first) {
      const problem = printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      throw this.#errorAtOffset(first.offset, `This is not valid JSON: ${problem}.`);
    }
    this.value = this.#valueOf(this.#tree);
  }

  get hasComments(): boolean {
    return stripComments(this.#text).trim() !== this.#text.trim();
  }

  /** The content, if it fits the schema. No message repeats a value, since files hold secrets. */
  as<S extends TSchema>(schema: S, at: readonly string[] = []): Static<S> {
    // Only a repeat on the way to the value, or inside it, leaves in doubt what was meant.
    const repeat = this.#repeats.find(({ path }) =>
      path.every((key, depth) => depth >= at.length || key === at[depth]),
    );
    if (repeat) throw this.#errorAtOffset(repeat.offset, `The key "${repeat.path.at(-1)}" stands twice in one object.`);
    const value = dig(this.value, ...at);
    if (Check(schema, value)) return value;
    const errors = [...Errors(schema, value)].flatMap(withObjectBranches);
    // A mistyped key also leaves a required one missing, and is the better thing to say.
    const error = errors.find(({ type }) => type === ValueErrorType.ObjectAdditionalProperties) ?? errors[0];
    const path = pathOf(error?.path ?? "", value);
    throw this.errorAt(
      [...at, ...path],
      explain(error, String(path.findLast((step) => typeof step === "string") ?? "")),
    );
  }

  /** An error with the file and position of the value, or of the nearest one around it. */
  errorAt(path: JsonPath, message: string): UsageError {
    if (!this.#tree) return new UsageError([this.path, path.join("."), message].filter(Boolean).join(": "));
    const node = findNodeAtLocation(this.#tree, [...path]);
    if (!node && path.length > 0) return this.errorAt(path.slice(0, -1), message);
    return this.#errorAtOffset((node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0, message);
  }

  #valueOf(node: Node | undefined, depth = 0): unknown {
    if (depth > DEEPEST) throw this.#errorAtOffset(node?.offset ?? 0, TOO_DEEP);
    if (node?.type === "array") return node.children?.map((child) => this.#valueOf(child, depth + 1));
    if (node?.type !== "object") return node?.value;
    const members = new Map<string, unknown>();
    for (const { offset, children: [key, value] = [] } of node.children ?? []) {
      const name = String(key?.value);
      if (members.has(name)) this.#repeats.push({ path: [...getNodePath(node), name], offset });
      members.set(name, this.#valueOf(value, depth + 1));
    }
    return Object.fromEntries(members);
  }

  #errorAtOffset(offset: number, message: string): UsageError {
    const lines = this.#text.slice(0, offset).split(/\r\n?|\n/);
    return new UsageError(`${this.path}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${message}`);
  }
}

/** Where a union takes an object and got one, the fault is inside that. */
function withObjectBranches(error: ValueError): ValueError[] {
  const inner = error.errors.flatMap((branch) => [...branch]).filter(({ path }) => path !== error.path);
  return inner.length > 0 ? inner : [error];
}

function explain(error: ValueError | undefined, key: string): string {
  if (error?.type === ValueErrorType.ObjectAdditionalProperties) {
    return `Unknown key "${key}". Did you mean "${nearest(key, Object.keys(objectOr(dig(error.schema, "properties"))))}"?`;
  }
  if (error?.type === ValueErrorType.ObjectRequiredProperty) return `The key "${key}" is missing.`;
  const choices = choicesIn(error?.schema);
  const expected = choices.length > 0 ? `expected ${[...new Set(choices)].join(" or ")}` : error?.message.toLowerCase();
  return `${key ? `The value of "${key}"` : "The content"} does not fit: ${expected}.`;
}

function choicesIn(union: unknown): string[] {
  return objectsIn(dig(union, "anyOf")).flatMap((choice) => {
    if ("anyOf" in choice) return choicesIn(choice);
    return "const" in choice ? JSON.stringify(choice.const) : String(choice.type);
  });
}
