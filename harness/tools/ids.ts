import { wordsOf } from "../../schemas/examples.js";
import type { JsonObject } from "../../schemas/json.js";
import type { Inputs } from "./inputs.js";
import { partsOf } from "./outputs.js";
import { isSafeToSend } from "./texts.js";

const MOST = { ids: 40, chars: 300 } as const;
const NAMES_A_THING = /\b(?:id|uuid|guid|key|slug|handle|name|ref|token|cursor|sku|ticket|session)s?$/;
const IS_AN_ID = /\b(?:id|uuid|guid|handle)s?$/;
const ID_IN_PROSE = /\bid\b[\s:=#"']+([\w-]*\d[\w-]*)|\b([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b/i;
const REMOVES = /\b(?:delete|remove|drop|purge|destroy|erase|clear|trash|revoke|terminate)\b/;

/** Something that a result names, and that a later call may ask about. */
export interface Id {
  /** Where it stood, by which a replay finds its successor. */
  readonly at: string;
  /** Its key in words, such as `note id`. */
  readonly name: string;
  readonly value: string | number;
  /** It came in a list, and so was probably there before the checker was. */
  readonly listed: boolean;
}

/** The ids in a result, and then those in the arguments that led to it. */
export function idsIn(result: JsonObject, args: JsonObject): Id[] {
  const given = Object.entries(args).map(([key, value]) => ({ path: ["arguments", key], value }));
  const ids = [...partsOf(result), ...given].flatMap(({ path, value }): Id[] => {
    const [at, listed] = [path.join("/"), path.some((step) => typeof step === "number")];
    const inProse = path.length === 1 && typeof value === "string" && ID_IN_PROSE.exec(value.slice(0, MOST.chars));
    if (inProse) return [{ at, name: "id", value: inProse[1] ?? inProse[2] ?? "", listed: value.includes("\n") }];
    const name = wordsOf(path.findLast((step) => typeof step === "string") ?? "").replace(/s$/, "");
    const usable =
      typeof value === "number" || (typeof value === "string" && value.length <= MOST.chars && isSafeToSend(value));
    return usable && NAMES_A_THING.test(name) ? [{ at, name, value, listed }] : [];
  });
  return ids.slice(0, MOST.ids);
}

/** For each argument of a tool that can take one of the ids, the first that suits it best. */
export function idsFor(tool: JsonObject, inputs: Inputs, ids: readonly Id[]): JsonObject {
  if (ids.length === 0) return {};
  // What was listed is the user's own data.
  const offered = REMOVES.test(wordsOf(String(tool.name))) ? ids.filter(({ listed }) => !listed) : ids;
  const taken = Object.keys(inputs.properties).flatMap((key) => {
    const name = wordsOf(key).replace(/s$/, "");
    const suiting = [
      ...offered.filter((id) => id.name === name || id.name === `next ${name}`),
      ...offered.filter((id) => IS_AN_ID.test(name) && IS_AN_ID.test(id.name)),
      ...offered.filter((id) => id.name === `${name} id`),
    ];
    if (suiting.length === 0 || inputs.isEnum(key)) return [];
    const forms = suiting.slice(0, 3).flatMap(({ value }) => [value, String(value), [value]]);
    const value = forms.find((form) => inputs.isValid({ ...inputs.base, [key]: form }));
    return value === undefined ? [] : [[key, value] as const];
  });
  return Object.fromEntries(taken);
}

/** In a replay the server hands out other ids, and later steps must ask about those. */
export class Renaming {
  readonly #successors = new Map<string, string | number>();

  note(before: readonly Id[], now: readonly Id[]): void {
    for (const { at, value } of before) {
      const successor = now.find((id) => id.at === at);
      if (successor && !this.#successors.has(String(value))) this.#successors.set(String(value), successor.value);
    }
  }

  apply(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.apply(item));
    const successor =
      typeof value === "string" || typeof value === "number" ? this.#successors.get(String(value)) : undefined;
    return successor === undefined ? value : typeof value === "string" ? String(successor) : successor;
  }
}

export function namesAnId(key: string): boolean {
  return IS_AN_ID.test(wordsOf(key));
}
