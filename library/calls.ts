import { isObject, parseJson, type JsonObject } from "../harness/basics/json.js";
import type { CallSettings } from "../harness/basics/settings.js";
import { UsageError } from "./usage.js";

export interface CallOptions {
  /** Tools to run for real, each as `name` or `name=<JSON arguments>`. Without arguments, they are generated. */
  call?: string | readonly string[];
  /** Also run the tools that the server annotates with `readOnlyHint`, which is only its own claim. */
  callReadOnly?: boolean;
  /** Accept a called tool's elicitations with this content, as `name=<JSON>`. Otherwise they are declined. */
  answer?: string | readonly string[];
}

export function callsOf({ call = [], callReadOnly = false, answer = [] }: CallOptions): CallSettings {
  if (typeof callReadOnly !== "boolean") throw new UsageError("The callReadOnly option takes true or false.");
  const named = [call].flat().map((text) => toolAndJson("--call", text));
  const answers = new Map<string, JsonObject>();
  for (const { name, json } of [answer].flat().map((text) => toolAndJson("--answer", text))) {
    if (!json) throw new UsageError(`--answer ${name} lacks its content, as in --answer '${name}={"confirm":true}'.`);
    if (!callReadOnly && !named.some((called) => called.name === name))
      throw new UsageError(`--answer ${name} needs --call ${name}.`);
    answers.set(name, json);
  }
  return { named: named.map(({ name, json }) => ({ name, arguments: json })), readOnly: callReadOnly, answers };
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
