import { canonical, isObject, type JsonObject } from "../../schemas/json.js";

/** Whether the fault still shows with this in place. */
type Shows<Value> = (candidate: Value) => Promise<boolean>;

/** The fewest items that still show it: ever smaller runs of them are left out. */
export async function fewest<Item>(items: readonly Item[], shows: Shows<Item[]>): Promise<Item[]> {
  let kept = [...items];
  for (let size = kept.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < kept.length;) {
      const without = kept.toSpliced(start, size);
      if (await shows(without)) kept = without;
      else start += size;
    }
  }
  return kept;
}

/**
 * The least arguments that still show it. A part that can go back to what it is in `plain` has no share in the fault,
 * and stays so. With `coarse` nothing else is tried, for a fault whose every try is dear.
 */
export function least(
  args: JsonObject,
  plain: JsonObject,
  shows: Shows<JsonObject>,
  coarse = false,
): Promise<JsonObject> {
  const shrinkObject = async (object: JsonObject, usual: unknown, test: Shows<JsonObject>): Promise<JsonObject> => {
    let kept = object;
    for (const key of Object.keys(object)) {
      const { [key]: _dropped, ...rest } = kept;
      if (await test(rest)) kept = rest;
    }
    for (const key of Object.keys(kept)) {
      const others = kept;
      const inner = isObject(usual) ? usual[key] : undefined;
      kept = { ...others, [key]: await shrink(others[key], inner, (value) => test({ ...others, [key]: value })) };
    }
    return kept;
  };
  const shrink = async (value: unknown, usual: unknown, test: Shows<unknown>): Promise<unknown> => {
    const isScalar = typeof value !== "object" || value === null;
    if (isScalar && usual !== undefined && (value === usual || (await test(usual)))) return usual;
    if (isObject(value)) return shrinkObject(value, usual, test);
    if (coarse) return value;
    if (typeof value === "number") return leastNumber(value, test);
    if (typeof value === "string")
      return (await shortest(Array.from(value), (characters) => test(characters.join("")))).join("");
    if (!Array.isArray(value)) return value;
    let items = await shortest<unknown>(value, test);
    for (const index of items.length > FEW ? [] : items.keys()) {
      const others = items;
      const first: unknown = Array.isArray(usual) ? usual[index] : undefined;
      items = others.with(index, await shrink(others[index], first, (item) => test(others.with(index, item))));
    }
    return items;
  };
  const tried = new Map<string, Promise<boolean>>([[canonical(args), Promise.resolve(true)]]);
  return shrinkObject(args, plain, (candidate) => {
    const known = tried.get(canonical(candidate)) ?? shows(candidate);
    tried.set(canonical(candidate), known);
    return known;
  });
}

/** Beyond this many parts, it is their number that matters. */
const FEW = 40;

async function shortest<Item>(items: readonly Item[], shows: Shows<Item[]>): Promise<Item[]> {
  const start = items.slice(0, await threshold(items.length, (length) => shows(items.slice(0, length))));
  return start.length > FEW ? start : fewest(start, shows);
}

async function leastNumber(value: number, shows: Shows<number>): Promise<number> {
  const whole = Math.trunc(value);
  if (whole !== value && !(await shows(whole))) return value;
  return Math.sign(whole) * (await threshold(Math.abs(whole), (size) => shows(Math.sign(whole) * size + 0))) + 0;
}

/** The least size up to `most` that shows it. It climbs from zero, since a try that passes costs no restart. */
async function threshold(most: number, shows: Shows<number>): Promise<number> {
  let [passing, failing] = [-1, 0];
  while (failing < most && !(await shows(failing))) [passing, failing] = [failing, Math.max(1, failing * 4)];
  failing = Math.min(failing, most);
  // Past the safe integers there may be no number between the two.
  while (failing - passing > 1 && failing <= Number.MAX_SAFE_INTEGER) {
    const middle = Math.floor((passing + failing) / 2);
    if (await shows(middle)) failing = middle;
    else passing = middle;
  }
  return failing;
}
