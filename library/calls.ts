import { isObject, parseJson, type JsonObject } from "../harness/basics/json.js";
import { DEFAULT_FUZZ, type CallSettings, type FuzzSettings } from "../harness/basics/settings.js";
import { milliseconds, type Duration } from "./duration.js";
import { UsageError } from "./usage.js";

export interface CallEntry {
  tool: string;
  arguments?: JsonObject;
  /** A partial match on the result. */
  expect?: JsonObject;
}

export interface CallOptions {
  /** Tools to run for real, each as `name`, `name=<JSON arguments>` or an entry. Without arguments, they are generated. */
  call?: string | CallEntry | readonly (string | CallEntry)[];
  /** Also run the tools that the server annotates with `readOnlyHint`, which is only its own claim. */
  callReadOnly?: boolean;
  /** Accept a called tool's elicitations with this content, as `name=<JSON>`. Otherwise they are declined. */
  answer?: string | readonly string[];
  /** Derive many more calls of the allowed tools from their schemas. */
  fuzz?: boolean;
  seed?: number;
  /** The most time for that. */
  fuzzTime?: Duration;
}

export function callsOf(options: CallOptions): CallSettings {
  const { call = [], callReadOnly = false, answer = [] } = options;
  if (typeof callReadOnly !== "boolean") throw new UsageError("The callReadOnly option takes true or false.");
  const named = [call].flat().map(namedCall);
  const answers = new Map<string, JsonObject>();
  for (const { name, json } of [answer].flat().map((text) => toolAndJson("--answer", text))) {
    if (!json) throw new UsageError(`--answer ${name} lacks its content, as in --answer '${name}={"confirm":true}'.`);
    if (!callReadOnly && !named.some((called) => called.name === name))
      throw new UsageError(`--answer ${name} needs --call ${name}.`);
    answers.set(name, json);
  }
  const fuzz = fuzzOf(options);
  if (fuzz && !callReadOnly && named.length === 0)
    throw new UsageError("--fuzz runs only the tools that you allow. Add --call <tool> or --call-read-only.");
  return { named, readOnly: callReadOnly, answers, fuzz };
}

function namedCall(entry: unknown): CallSettings["named"][number] {
  if (!isObject(entry)) {
    const { name, json } = toolAndJson("--call", entry);
    return { name, arguments: json };
  }
  const { tool, arguments: args, expect, ...rest } = entry;
  const isOptional = (value: unknown): value is JsonObject | undefined => value === undefined || isObject(value);
  if (
    typeof tool === "string" &&
    tool.trim() &&
    isOptional(args) &&
    isOptional(expect) &&
    Object.keys(rest).length === 0
  )
    return { name: tool.trim(), arguments: args, expect };
  throw new UsageError(
    "An entry of the call option has a tool's name as tool, and may have the objects arguments and expect.",
  );
}

function fuzzOf({ fuzz = false, seed, fuzzTime }: CallOptions): FuzzSettings | undefined {
  if (typeof fuzz !== "boolean") throw new UsageError("The fuzz option takes true or false.");
  if (!fuzz && (seed ?? fuzzTime) !== undefined)
    throw new UsageError(`${seed === undefined ? "--fuzz-time" : "--seed"} needs --fuzz.`);
  if (seed !== undefined && !Number.isSafeInteger(seed)) throw new UsageError("--seed takes a whole number.");
  const timeMs = milliseconds("--fuzz-time", fuzzTime ?? DEFAULT_FUZZ.timeMs);
  return fuzz ? { seed: seed ?? DEFAULT_FUZZ.seed, timeMs } : undefined;
}

function toolAndJson(flag: string, text: unknown): { name: string; json: JsonObject | undefined } {
  const [name, written] = typeof text === "string" ? text.split(/=(.*)/s).map((part) => part.trim()) : [];
  if (!name) throw new UsageError(`${flag} takes a tool's name, then "=" and a JSON object if there is one.`);
  if (written === undefined) return { name, json: undefined };
  const json = parseJson(written);
  if (isObject(json)) return { name, json };
  // What was typed is not repeated, since arguments can be secrets.
  const problem = json === undefined ? "is not JSON" : "is not a JSON object";
  throw new UsageError(
    `What follows "=" in ${flag} ${name} ${problem}. Keep the shell off its quotes: ${flag} '${name}={"key":"value"}'.`,
  );
}
