import {
  Blocked,
  dig,
  ERROR,
  isHeaderName,
  isReadOnly,
  objectOr,
  paramHeaders,
  quote,
  Skip,
  traffic,
  type CallOutcome,
  type Client,
  type HeaderChanges,
  type HttpExchange,
  type JsonObject,
  type PlannedCall,
} from "../../../harness/api.js";
import { exampleOf } from "../../../schemas/examples.js";
import { isReachable } from "../../shared/header-marks.js";
import { STREAMABLE } from "../../shared/http.js";
import { subschemasOf } from "../../shared/subschemas.js";
import { codeIn, sendWith } from "../../traffic/mirrored.js";

export const NEEDS_PARAM_CALL = { transports: STREAMABLE, capability: "tools", call: true } as const;
export const CUSTOM_HEADERS = "basic/transports/streamable-http#server-behavior-for-custom-headers";
const NO_MARKED_CALL = "no allowed call has an argument with x-mcp-header";

/** Each try may really run the tool. */
const MOST_TOOLS = 3;
const MOST_MARKS = 6;

interface Mark {
  readonly header: string;
  /** From the arguments to the value. */
  readonly keys: readonly string[];
  readonly schema: JsonObject;
}

export interface MirroredArgument extends Mark {
  readonly call: PlannedCall;
  readonly value: string | number | boolean;
}

export function marksOf({ tool }: PlannedCall): Mark[] {
  const marks = [...subschemasOf(objectOr(tool.inputSchema))].flatMap((found) => {
    const name = found.schema["x-mcp-header"];
    if (typeof name !== "string" || !isHeaderName(name) || !isReachable({ ...found, name })) return [];
    const keys = found.path.filter((_, index) => index % 2 === 1).map(String);
    return { header: `Mcp-Param-${name}`, keys, schema: found.schema };
  });
  // A name that is used twice is tools/header-unique's finding, and no header can be right for both.
  const unique = new Set(marks.map(({ header }) => header.toLowerCase())).size === marks.length;
  return unique ? marks.slice(0, MOST_MARKS) : [];
}

/** Any other tool gets only the arguments that the user allowed. */
export function mayVary(call: PlannedCall): boolean {
  return isReadOnly(call);
}

export function withArgument(call: PlannedCall, keys: readonly string[], value: unknown): PlannedCall {
  const put = (into: unknown, [key, ...rest]: readonly string[]): unknown =>
    key === undefined ? value : { ...objectOr(into), [key]: put(dig(into, key), rest) };
  return { ...call, arguments: objectOr(put(call.arguments, keys)) };
}

export function sendCall(client: Client, call: PlannedCall, changes: HeaderChanges = {}): Promise<HttpExchange> {
  const request = { method: "tools/call", params: { name: call.name, arguments: call.arguments } };
  return sendWith(client, request, { ...paramHeaders(call.tool.inputSchema, call.arguments), ...changes });
}

export function describeCall({ name }: PlannedCall, how: string): string {
  return `A call of ${quote(name, 200)} ${how}`;
}

export function argumentsOf(call: PlannedCall): MirroredArgument[] {
  return marksOf(call).flatMap((mark) => {
    const value = dig(call.arguments, ...mark.keys);
    if (typeof value === "number") return Number.isSafeInteger(value) ? { ...mark, call, value } : [];
    return typeof value === "string" || typeof value === "boolean" ? { ...mark, call, value } : [];
  });
}

/** The allowed calls of tools that mark an argument, each with the error code that it got, if any. */
export function markedCalls(calls: readonly CallOutcome[]): { call: PlannedCall; code: unknown }[] {
  return calls
    .filter(({ call }) => marksOf(call).length > 0)
    .slice(0, MOST_TOOLS)
    .map(({ call, replies }) => ({ call, code: replies[0]?.error?.code }));
}

function filledIn(call: PlannedCall): PlannedCall {
  const absent = mayVary(call) ? marksOf(call).filter(({ keys }) => dig(call.arguments, ...keys) === undefined) : [];
  return absent.reduce((filled, { keys, schema }) => withArgument(filled, keys, exampleOf(schema)), call);
}

/** The mirrored arguments of calls that get no error with the usual headers, so that a header is the only cause of one. */
export const workingArguments = traffic({
  name: "calls with mirrored arguments",
  needs: { call: true },
  async run({ client, calls }) {
    const tried = [];
    for (const { call, code } of markedCalls(calls)) {
      const full = filledIn(call);
      tried.push({ mirrored: argumentsOf(full), code: full === call ? code : codeIn(await sendCall(client, full)) });
    }
    const working = tried.flatMap(({ mirrored, code }) => (code === undefined ? mirrored : []));
    if (working.length > 0) return working;
    if (tried.some(({ code }) => code === ERROR.headerMismatch))
      throw new Blocked("the call is refused with correct headers too");
    throw new Skip(NO_MARKED_CALL);
  },
});
