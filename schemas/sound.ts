import type { ExtensionName } from "./extensions.js";
import { objectOr, type JsonObject } from "./json.js";
import { METHODS } from "./methods.js";
import { checkExtension, type Protocol, type Violation } from "./protocol.js";
import type { ExtensionTypes, Params, Results } from "./results.js";
import { without } from "./valid-results.js";

export type { ExtensionTypes, Params };

/**
 * A value without its faulty fields, so any field may be absent. It is for what must stay in sight when a part of it is
 * broken, as a task with a faulty `ttl` must still be followed.
 */
export type Sound<T> = T extends (infer Item)[]
  ? Sound<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Sound<T[Key]> }
    : T;

/** Without one of these nothing says which member of a union an object is, and its other fields go unchecked. */
const TAGS = new Set<unknown>(["type", "method"]);

function soundPart(check: (value: JsonObject) => Violation[], value: JsonObject): JsonObject {
  const faulty = check(value).flatMap(({ path }) => {
    const found = path.reduce<unknown>((at, step) => Reflect.get(Object(at), step), value);
    return found !== undefined || TAGS.has(path.at(-1)) ? [path] : [];
  });
  return faulty.length > 0 ? soundPart(check, objectOr(without(value, faulty))) : value;
}

export function soundResult<M extends keyof Results>(
  protocol: Protocol,
  method: M,
  result: JsonObject,
): Sound<Results[M]>;
export function soundResult(protocol: Protocol, method: keyof Results, result: JsonObject): unknown {
  return soundPart((value) => protocol.checkDefinition(METHODS[method].result, value), result);
}

const callFaults = new WeakMap<JsonObject, Violation[]>();

/** The faults in the params of a server's request or notification, found once for all who read it. */
export function faultsOfCall(protocol: Protocol, method: string, body: JsonObject): Violation[] {
  const faults = callFaults.get(body) ?? protocol.checkCall("server", { ...body, method });
  callFaults.set(body, faults);
  return faults;
}

/** Of a server's request or notification, or of a request inside a result. The revision must define the method. */
export function soundParams<M extends keyof Params>(
  protocol: Protocol,
  method: M,
  body: JsonObject,
): Sound<NonNullable<Params[M]>>;
export function soundParams(protocol: Protocol, method: keyof Params, body: JsonObject): unknown {
  const check = (call: JsonObject): Violation[] =>
    protocol.kindOf("server", method)
      ? faultsOfCall(protocol, method, call)
      : protocol.checkDefinition(METHODS[method].call, call);
  return soundPart(check, body).params ?? {};
}

/** By a definition of an extension's model, which is loaded at the first use. */
export function soundUnder<E extends ExtensionName, D extends keyof ExtensionTypes[E] & string>(
  extension: E,
  definition: D,
  value: JsonObject,
): Sound<ExtensionTypes[E][D]>;
export function soundUnder(extension: ExtensionName, definition: string, value: JsonObject): unknown {
  return soundPart((part) => checkExtension(extension, definition, part), value);
}
