import { extensionsOf, viewUriOf } from "../../schemas/extensions.js";
import { isObject, listOr, objectOr, type JsonObject } from "../../schemas/json.js";
import type { Report, ServerProfile } from "../report.js";
import type { Change } from "./comparison.js";
import { doubtfulLists } from "./lists.js";
import type { SchemaChange } from "./schema/changes.js";

/** For an extension that the server showed without declaring it. A declared one is a capability like any other. */
export function lostExtensions({ server: before }: Report, report: Report): Change[] {
  // It shows in the lists, so one that was not read says nothing.
  if (doubtfulLists(report).length > 0) return [];
  const usedBy = (server: ServerProfile): string[] => server.extensions ?? extensionsOf(server);
  const kept = new Set([...usedBy(report.server), ...extensionsOf({ capabilities: before.capabilities })]);
  return usedBy(before)
    .filter((id) => !kept.has(id))
    .map((id) => ({
      kind: "breaking",
      subject: "protocol",
      path: `extensions.${id}`,
      message: "no longer used",
      old: true,
      new: false,
    }));
}

/** What a tool gained or lost under MCP Apps: its view, and those who may call it. */
export function appChanges(before: JsonObject, after: JsonObject): SchemaChange[] {
  const [old, now] = [viewUriOf(before), viewUriOf(after)];
  const path = "_meta.ui.resourceUri";
  const changes: SchemaChange[] = [];
  if (old !== now) {
    const [kind, message] = !now
      ? (["breaking", "view removed"] as const)
      : old
        ? (["review", "view moved"] as const)
        : (["safe", "view added"] as const);
    changes.push({ kind, path, message, old, new: now });
  }
  const [had, has] = [callersOf(before), callersOf(after)];
  for (const caller of ["model", "app"].filter((one) => had.includes(one) !== has.includes(one))) {
    const gained = has.includes(caller);
    const message = `the ${caller} can ${gained ? "now" : "no longer"} call it`;
    changes.push({ kind: gained ? "safe" : "breaking", path: "_meta.ui.visibility", message, old: had, new: has });
  }
  return changes;
}

function callersOf({ _meta }: JsonObject): unknown[] {
  return listOr(objectOr(objectOr(_meta).ui).visibility ?? ["model", "app"]);
}

/** The tool without what `appChanges` accounts for. */
export function withoutAppFields(tool: JsonObject): JsonObject {
  const { ui, "ui/resourceUri": _flat, ...others } = objectOr(tool._meta);
  const { resourceUri: _uri, visibility: _callers, ...rest } = objectOr(ui);
  const meta = { ...others, ui: isObject(ui) ? orNothing(rest) : ui };
  return { ...tool, _meta: orNothing(meta) };
}

function orNothing(fields: JsonObject): JsonObject | undefined {
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}
