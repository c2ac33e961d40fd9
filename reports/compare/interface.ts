import { setImmediate } from "node:timers/promises";
import { canonical, objectOr, isObject, listOr, type JsonObject } from "../../schemas/json.js";
import type { InterfaceVariant, Report } from "../report.js";
import type { Change } from "./comparison.js";
import { appChanges, withoutAppFields } from "./extensions.js";
import { doubtfulLists, LISTS, type List } from "./lists.js";
import { renamesIn } from "./renames.js";
import { schemaChanges, type SchemaChange } from "./schema/changes.js";
import { MOST_ILLUSTRATED, type Allowance } from "./schema/witnesses.js";
import { shown } from "./shown.js";
import { merged, type View } from "./views.js";

const HINT_DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

/** The longest stretch of work before signals get their turn. */
const STRETCH_MS = 20;

type Items = ReadonlyMap<string, JsonObject>;
type ItemComparer = (before: JsonObject, after: JsonObject) => SchemaChange[];

export async function interfaceChanges(
  before: Report,
  after: Report,
  views: readonly View[],
  signal?: AbortSignal,
): Promise<Change[]> {
  const allowance = { examples: MOST_ILLUSTRATED };
  const comparers: Record<List["name"], ItemComparer> = {
    tools: (old, now) => [...renaming(old, now), ...toolChanges(old, now, allowance)],
    prompts: (old, now) => [...renaming(old, now), ...promptChanges(old, now)],
    resources: resourceChanges,
    resourceTemplates: resourceChanges,
  };
  const changes: Change[] = [];
  let pausedAt = performance.now();
  for (const list of LISTS) {
    const doubted = [before, after].findIndex((report) => doubtfulLists(report).includes(list));
    if (doubted >= 0) {
      const message = `not compared, since the ${doubted === 0 ? "old" : "new"} report does not show that it was read`;
      changes.push({ kind: "review", subject: "protocol", path: list.method, message });
      continue;
    }
    const sides = views.map((view) => ({
      view,
      old: itemsOf(before, view.before, list),
      now: itemsOf(after, view.after, list),
    }));
    const [had, has] = [new Map(sides.flatMap(({ old }) => [...old])), new Map(sides.flatMap(({ now }) => [...now]))];
    const renames = list.key === "name" ? renamesIn(had, has) : new Map<string, string>();
    for (const name of renames.values()) has.delete(name);
    for (const name of namesIn([had, has])) {
      const current = renames.get(name) ?? name;
      const versions = sides.map(({ view, old, now }) => ({ view, old: old.get(name), now: now.get(current) }));
      const subject = `${list.noun} ${JSON.stringify(name)}`;
      for (const change of merged(itemChanges(subject, name, versions, comparers[list.name]), views))
        changes.push(change);
      if (performance.now() - pausedAt < STRETCH_MS) continue;
      await setImmediate();
      signal?.throwIfAborted();
      pausedAt = performance.now();
    }
  }
  return changes;
}

interface Version {
  readonly view: View;
  readonly old: JsonObject | undefined;
  readonly now: JsonObject | undefined;
}

function itemChanges(subject: string, name: string, versions: Version[], compare: ItemComparer): [Change, View][] {
  const isKept = versions.some(({ view, now }) => view.basis !== "assumed" && now);
  const compared = new Map<Version | undefined, SchemaChange[]>();
  const changesIn = ({ view: { basis }, old, now }: Version): SchemaChange[] => {
    if (basis === "assumed") {
      const message = "not listed, and the old report does not say whether it was";
      return old && !now && isKept ? [{ kind: "review", path: "", message, old: name }] : [];
    }
    if (!old) return now ? [{ kind: "safe", path: "", message: "added", new: name }] : [];
    if (!now) return [{ kind: "breaking", path: "", message: "removed", old: name }];
    // Revisions mostly share their items, which are then compared once.
    const first = versions.find((other) => other.old === old && other.now === now);
    const changes = compared.get(first) ?? compare(old, now);
    compared.set(first, changes);
    // The modern era has no `execution`, so leaving it out there takes nothing away.
    return basis === "gained" ? changes.filter(({ path }) => !path.startsWith("execution.")) : changes;
  };
  return versions.flatMap((version) =>
    changesIn(version).map((change): [Change, View] => [{ ...change, subject }, version.view]),
  );
}

function itemsOf({ server }: Report, variants: readonly InterfaceVariant[], { name, key }: List): Items {
  const items = byName([...server[name], ...variants.flatMap((variant) => variant[name] ?? [])], key);
  for (const missing of variants.flatMap(({ without }) => without?.[name] ?? [])) items.delete(nameOf(missing));
  return items;
}

function byName(items: unknown[], key: string): Map<string, JsonObject> {
  return new Map(items.filter(isObject).map((item) => [nameOf(item[key]), item]));
}

function nameOf(key: unknown): string {
  return typeof key === "string" ? key : canonical(key ?? undefined);
}

/** In alphabetical order, whichever side has them. */
function namesIn(sides: readonly Items[]): string[] {
  return [...new Set(sides.flatMap((items) => [...items.keys()]))].sort();
}

/** A model or a person reads these, so no change to them is known to be safe. */
function otherFields(before: JsonObject, after: JsonObject, handled: string[], prefix = ""): SchemaChange[] {
  const [had, has] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...had.keys(), ...has.keys()])].filter((key) => !handled.includes(key)).sort();
  return keys
    .filter((key) => canonical(had.get(key) ?? null) !== canonical(has.get(key) ?? null))
    .map((key) => {
      const [old, now] = [had.get(key), has.get(key)];
      const verb = old === undefined ? "added" : now === undefined ? "removed" : "changed";
      const message =
        typeof old === "boolean" || typeof now === "boolean" ? `changed from ${shown(old)} to ${shown(now)}` : verb;
      return { kind: "review", path: prefix + key, message, old, new: now };
    });
}

/** Whoever calls it by its old name is refused. */
function renaming({ name: old }: JsonObject, { name: now }: JsonObject): SchemaChange[] {
  if (nameOf(old) === nameOf(now)) return [];
  return [{ kind: "breaking", path: "", message: `renamed to ${JSON.stringify(now)}`, old, new: now }];
}

function toolChanges(before: JsonObject, after: JsonObject, allowance: Allowance): SchemaChange[] {
  const hints = (tool: JsonObject): JsonObject => ({ ...HINT_DEFAULTS, ...objectOr(tool.annotations) });
  const annotations = otherFields(hints(before), hints(after), [], "annotations.").map((change): SchemaChange =>
    change.path === "annotations.readOnlyHint" && change.old === true
      ? { ...change, message: "the tool is no longer read-only", standsOut: true }
      : change,
  );
  const tasks = (tool: JsonObject): JsonObject => ({ taskSupport: "forbidden", ...objectOr(tool.execution) });
  const execution = otherFields(tasks(before), tasks(after), [], "execution.").map((change): SchemaChange => {
    if (change.path !== "execution.taskSupport") return change;
    return {
      ...change,
      kind: change.new === "optional" ? "safe" : "breaking",
      message: `changed from ${shown(change.old)} to ${shown(change.new)}`,
    };
  });
  return [
    ...schemaChanges("inputSchema", before.inputSchema ?? {}, after.inputSchema ?? {}, allowance),
    ...outputChanges(before.outputSchema ?? undefined, after.outputSchema ?? undefined),
    ...annotations,
    ...execution,
    ...appChanges(before, after),
    ...otherFields(withoutAppFields(before), withoutAppFields(after), [
      "name",
      "inputSchema",
      "outputSchema",
      "annotations",
      "execution",
    ]),
  ];
}

function outputChanges(before: unknown, after: unknown): SchemaChange[] {
  if ((before === undefined) === (after === undefined)) return schemaChanges("outputSchema", before, after);
  return [
    {
      kind: after ? "safe" : "breaking",
      path: "outputSchema",
      message: after ? "added" : "removed",
      old: before,
      new: after,
    },
  ];
}

function promptChanges(before: JsonObject, after: JsonObject): SchemaChange[] {
  const [had, has] = [byName(listOr(before.arguments), "name"), byName(listOr(after.arguments), "name")];
  const argumentChanges = namesIn([had, has]).flatMap((name): SchemaChange[] => {
    const [old, now] = [had.get(name), has.get(name)];
    const path = `arguments.${name}`;
    const [was, is] = [old?.required === true, now?.required === true];
    if (!now) return [{ kind: "breaking", path, message: "argument removed", old }];
    if (!old)
      return [
        { kind: is ? "breaking" : "safe", path, message: `${is ? "required" : "optional"} argument added`, new: now },
      ];
    const requirement: SchemaChange = {
      kind: is ? "breaking" : "safe",
      path,
      message: is ? "is now required" : "is no longer required",
      old: was,
      new: is,
    };
    return [...(was === is ? [] : [requirement]), ...otherFields(old, now, ["required"], `${path}.`)];
  });
  return [...argumentChanges, ...otherFields(before, after, ["name", "arguments"])];
}

/** A resource's size and time of change are its data, not its interface. */
function resourceChanges(before: JsonObject, after: JsonObject): SchemaChange[] {
  return [
    ...otherFields(before, after, ["size", "annotations"]),
    ...otherFields(objectOr(before.annotations), objectOr(after.annotations), ["lastModified"], "annotations."),
  ];
}
