import { findMethod } from "./methods.js";
import type { Protocol } from "./protocol.js";
import type { Results } from "./results.js";
import { TOO_MANY, type Path } from "./violations.js";

export type { Results };
export type Tool = Results["tools/list"]["tools"][number];
export type Prompt = Results["prompts/list"]["prompts"][number];
export type Resource = Results["resources/list"]["resources"][number];
export type ResourceTemplate = Results["resources/templates/list"]["resourceTemplates"][number];
export type ContentBlock = Results["tools/call"]["content"][number];
export type ResourceContents = Results["resources/read"]["contents"][number];

/** Only some revisions have them, so no type in `Results` promises them. */
const UNPROMISED = new Set<unknown>(["resultType", "ttlMs", "cacheScope"]);

const known = new WeakMap<object, unknown>();

/**
 * As much of a result as its revision's schema allows, so that one broken item hides nothing about the others.
 * A faulty field is left out, and so is whatever cannot do without it. Gives nothing if that is the result itself.
 */
export function validResult<M extends keyof Results>(
  protocol: Protocol,
  method: M,
  result: object,
): Results[M] | undefined;
export function validResult(protocol: Protocol, method: string, result: object): unknown;
export function validResult(protocol: Protocol, method: string, result: object): unknown {
  if (!known.has(result)) known.set(result, validPart(protocol, findMethod(method)?.result ?? "Result", result));
  return known.get(result);
}

function validPart(protocol: Protocol, definition: string, value: unknown): unknown {
  // A list that is too long still has its type.
  const violations = protocol.checkDefinition(definition, value).filter(({ message }) => !message.startsWith(TOO_MANY));
  const paths = violations.map(({ path }) => path);
  const faulty = paths.filter(([field]) => !UNPROMISED.has(field));
  if (faulty.length === 0) return value;
  const rest = without(value, faulty);
  return rest === undefined ? rest : validPart(protocol, definition, rest);
}

/** A path to something that is missing takes its holder away. */
export function without(value: unknown, paths: readonly Path[]): unknown {
  if (paths.length === 0) return value;
  if (typeof value !== "object" || value === null) return undefined;
  const below = new Map<string, Path[]>();
  for (const [step, ...rest] of paths) {
    if (step === undefined || !Object.hasOwn(value, step)) return undefined;
    const others = below.get(String(step)) ?? [];
    others.push(rest);
    below.set(String(step), others);
  }
  const kept = Object.entries(value)
    .map(([key, part]): [string, unknown] => [key, without(part, below.get(key) ?? [])])
    .filter(([, part]) => part !== undefined);
  return Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}
