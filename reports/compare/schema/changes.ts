import { canonical } from "../../../schemas/json.js";
import type { Change } from "../comparison.js";
import { shown } from "../shown.js";
import { SchemaDocument, Undecidable } from "./document.js";
import type { Difference } from "./difference.js";
import { Narrowings } from "./narrowings.js";
import { confirmer, MOST_ILLUSTRATED, type Allowance } from "./witnesses.js";

export type SchemaChange = Omit<Change, "subject">;
type Role = "inputSchema" | "outputSchema";

/** Arguments are an object whatever the schema says. */
const OBJECT = { type: "object" };

/** Inputs break when they accept less, and outputs when they promise less. */
export function schemaChanges(
  role: Role,
  before: unknown,
  after: unknown,
  allowance: Allowance = { examples: MOST_ILLUSTRATED },
): SchemaChange[] {
  if (canonical(before) === canonical(after)) return [];
  try {
    return classify(role, before, after, allowance);
  } catch (error) {
    if (!(error instanceof Undecidable || error instanceof RangeError)) throw error;
    const message = "changed, and is too large to compare";
    return [{ kind: "review", path: role, message, old: before, new: after }];
  }
}

function classify(role: Role, before: unknown, after: unknown, allowance: Allowance): SchemaChange[] {
  const isInput = role === "inputSchema";
  const between = (first: unknown, second: unknown): Difference[] => {
    const also = isInput ? [OBJECT] : [];
    return new Narrowings(new SchemaDocument(first), new SchemaDocument(second)).between(
      [first, ...also],
      [second, ...also],
    );
  };
  const forwards = between(before, after);
  const backwards = between(after, before).map((found): Difference => ({
    ...found,
    values: [found.values[1], found.values[0]],
  }));
  const [harmful, harmless] = isInput ? [forwards, backwards] : [backwards, forwards];
  const exampleFor = isInput ? confirmer(before, after, allowance) : () => undefined;

  const changes = new Map<string, SchemaChange>();
  const add = (found: Difference, kind: Change["kind"], message: string, example?: unknown): void => {
    const path = pathOf(role, found.path);
    // A property that comes or goes is one change, whether or not it is required.
    const comesOrGoes =
      found.keyword === "properties" || (found.what === "required" && found.values.includes(undefined));
    const key = JSON.stringify([path, comesOrGoes ? "properties" : found.keyword]);
    const earlier = changes.get(key);
    if (earlier && (earlier.kind === "breaking" || kind !== "breaking")) return;
    changes.set(key, {
      kind,
      path,
      message,
      old: found.values[0],
      new: found.values[1],
      ...(example !== undefined && { example }),
    });
  };

  for (const found of harmful) {
    const { what, keyword, values, certain } = found;
    const removed = what === (isInput ? "only-in-first" : "only-in-second");
    if (what === "note") add(found, "review", `${keyword} changed`);
    else if (what === "unfollowed")
      add(found, "review", "has a reference that cannot be followed, so it was not compared");
    else if (what.startsWith("only-in") && !removed)
      add(found, "safe", isInput ? "optional property added" : "property added");
    else {
      const example = exampleFor(found);
      // An output that may have more properties than before still keeps every promise that a client can use.
      const breaks = example !== undefined || (certain && (isInput || what !== "closed"));
      const requirement = isInput
        ? values[0] === undefined
          ? "required property added"
          : "is now required"
        : "is no longer always present";
      const message =
        removed || (!isInput && what === "required" && values[1] === undefined)
          ? "property removed"
          : what === "required"
            ? requirement
            : describe(found);
      add(found, breaks ? "breaking" : "review", message, example);
    }
  }
  for (const found of harmless.filter(
    ({ what }) => what !== "note" && what !== "unfollowed" && !what.startsWith("only-in"),
  )) {
    add(
      found,
      "safe",
      found.what === "required" ? (isInput ? "is no longer required" : "is now always present") : describe(found),
    );
  }
  return [...changes.values()];
}

function describe({ what, keyword, values: [before, after] }: Difference): string {
  if (what === "closed")
    return after === false ? "other properties are no longer allowed" : "other properties are now allowed";
  return keyword === "type"
    ? `type changed from ${String(before)} to ${String(after)}`
    : `${keyword} changed from ${shown(before)} to ${shown(after)}`;
}

function pathOf(role: Role, steps: Difference["path"]): string {
  return steps.reduce<string>(
    (path, step) => (typeof step === "number" ? `${path}[${step}]` : step === "[]" ? `${path}[]` : `${path}.${step}`),
    role,
  );
}
