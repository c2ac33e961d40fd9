import type { ServerProfile } from "../report.js";
import type { Change } from "./comparison.js";
import { schemaChanges, type SchemaChange } from "./schema/changes.js";
import { objectOr, isObject, listOr, type JsonObject } from "../../schemas/json.js";
import { canonical, shown } from "./values.js";

const HINT_DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

export function interfaceChanges(before: ServerProfile, after: ServerProfile): Change[] {
  const lists = [
    ["tools", "tool", "name", toolChanges],
    ["prompts", "prompt", "name", promptChanges],
    ["resources", "resource", "uri", resourceChanges],
    ["resourceTemplates", "template", "uriTemplate", resourceChanges],
  ] as const;
  return lists.flatMap(([list, noun, key, compare]) =>
    pairs(before[list], after[list], key).flatMap(([name, old, now]) => {
      const whole: SchemaChange = now
        ? { kind: "safe", path: "", message: "added", new: name }
        : { kind: "breaking", path: "", message: "removed", old: name };
      return (old && now ? compare(old, now) : [whole]).map((change) => ({
        ...change,
        subject: `${noun} ${JSON.stringify(name)}`,
      }));
    }),
  );
}

/** Items by name, in alphabetical order, whichever side has them. */
function pairs(
  before: unknown[],
  after: unknown[],
  key: string,
): [string, JsonObject | undefined, JsonObject | undefined][] {
  const byName = (items: unknown[]) =>
    new Map(
      items.filter(isObject).map((item) => [typeof item[key] === "string" ? item[key] : canonical(item[key]), item]),
    );
  const [old, now] = [byName(before), byName(after)];
  return [...new Set([...old.keys(), ...now.keys()])].sort().map((name) => [name, old.get(name), now.get(name)]);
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

function toolChanges(before: JsonObject, after: JsonObject): SchemaChange[] {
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
    ...schemaChanges("inputSchema", before.inputSchema ?? {}, after.inputSchema ?? {}),
    ...outputChanges(before.outputSchema ?? undefined, after.outputSchema ?? undefined),
    ...annotations,
    ...execution,
    ...otherFields(before, after, ["inputSchema", "outputSchema", "annotations", "execution"]),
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
  const argumentChanges = pairs(listOr(before.arguments), listOr(after.arguments), "name").flatMap(
    ([name, old, now]): SchemaChange[] => {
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
    },
  );
  return [...argumentChanges, ...otherFields(before, after, ["arguments"])];
}

/** A resource's size and time of change are its data, not its interface. */
function resourceChanges(before: JsonObject, after: JsonObject): SchemaChange[] {
  return [
    ...otherFields(before, after, ["size", "annotations"]),
    ...otherFields(objectOr(before.annotations), objectOr(after.annotations), ["lastModified"], "annotations."),
  ];
}
