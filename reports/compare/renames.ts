import { canonical, objectOr, type JsonObject } from "../../schemas/json.js";
import { groupBy } from "../summary.js";

type Items = ReadonlyMap<string, JsonObject>;
type Named = readonly [name: string, item: JsonObject];

/** What marks an item as the same one under another name, the surest first. An empty mark is none. */
const MARKS: readonly ((item: Named) => string)[] = [
  ([name]) => name.toLowerCase().replace(/[\s_./-]/g, ""),
  (item) => textOf(item) && canonical([textOf(item), parametersOf(item)]),
  textOf,
  // With descriptions that differ, the same parameters may well do the opposite.
  (item) => (!textOf(item) && parametersOf(item).length > 0 ? canonical(item[1].inputSchema) : ""),
];

/** The new name of each tool or prompt that was renamed. A mark pairs two only if no other of either side has it. */
export function renamesIn(before: Items, after: Items): Map<string, string> {
  const renames = new Map<string, string>();
  const added = new Set([...after.keys()].filter((name) => !before.has(name)));
  for (const markOf of MARKS) {
    if (added.size === 0) break;
    const candidates = groupBy(after, markOf);
    for (const [mark, [[name], ...alike]] of groupBy(before, markOf)) {
      const [now, ...rivals] = candidates.get(mark) ?? [];
      if (!mark || !now || alike.length + rivals.length > 0 || after.has(name) || renames.has(name)) continue;
      if (added.delete(now[0])) renames.set(name, now[0]);
    }
  }
  return renames;
}

/** A description may repeat the name. */
function textOf([name, { description, title }]: Named): string {
  const text = description || title;
  return typeof text === "string"
    ? text.replace(/[\w-]+/g, (word) => (word === name && /[_A-Z-]/.test(name) ? "" : word))
    : "";
}

function parametersOf([, { inputSchema }]: Named): string[] {
  return Object.keys(objectOr(objectOr(inputSchema).properties)).sort();
}
