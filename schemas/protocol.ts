import type { ExtensionName } from "./extensions.js";
import { findMethod, type Method, type Sender } from "./methods.js";
import { eraOf, within, type Revision } from "./revisions.js";
import { isObject } from "./json.js";
import { loadCompiled } from "./validators.js";
import { findViolations, type Violation } from "./violations.js";

export { spanOfMethod, type Sender } from "./methods.js";
export { formatPath, type Violation } from "./violations.js";

interface Call {
  readonly method: string;
  readonly params?: unknown;
}

/** One revision's schema. Each check returns every independent fault, once; unknown fields are never faults. */
export interface Protocol {
  readonly revision: Revision;
  /** Whether this revision defines the method for that sender. */
  kindOf(sender: Sender, method: string): "request" | "notification" | undefined;
  /** Judges the params of a request or notification, but not `jsonrpc` or `id`. Empty for an undefined method. */
  checkCall(sender: Sender, message: Call): Violation[];
  /** Judges the `result` of a response by the request that it answers, whichever side sent it. */
  checkResult(request: Call, result: unknown): Violation[];
  /** Judges a value by a named definition. Throws if the revision has none of that name. */
  checkDefinition(name: string, value: unknown): Violation[];
}

const loaded = new Map<Revision, Protocol>();

export function loadProtocol(revision: Revision): Protocol {
  const protocol = loaded.get(revision) ?? createProtocol(revision);
  loaded.set(revision, protocol);
  return protocol;
}

/** Judges a value by a definition of an extension's model. */
export function checkExtension(name: ExtensionName, definition: string, value: unknown): Violation[] {
  return findViolations(loadCompiled(`extension-${name}`).validators, [definition], value);
}

function createProtocol(revision: Revision): Protocol {
  const { validators, has } = loadCompiled(`revision-${revision}`);
  const checkDefinition = (name: string, value: unknown) => findViolations(validators, [name], value);

  function methodOf(sender: Sender, name: string): Method | undefined {
    const method = findMethod(name);
    const span = method?.[sender];
    return span && within(revision, span) ? method : undefined;
  }

  function resultDefinition(name: string, result: unknown): string {
    const resultType = eraOf(revision) === "modern" && isObject(result) ? result.resultType : undefined;
    if (resultType === "input_required") return "InputRequiredResult";
    if (resultType !== undefined && resultType !== "complete") return "Result";
    return (methodOf("client", name) ?? methodOf("server", name))?.result ?? "Result";
  }

  return {
    revision,
    checkDefinition,

    kindOf(sender, name) {
      const method = methodOf(sender, name);
      return method && (method.result ? "request" : "notification");
    },

    checkCall(sender, message) {
      const method = methodOf(sender, message.method);
      if (!method) return [];
      // The older revisions describe `params._meta` only in the base definitions.
      const names = [method.call, method.result ? "Request" : "Notification"];
      return findViolations(validators, names, message).filter(({ path }) => path[0] === "params");
    },

    checkResult({ method, params }, result) {
      const violations = checkDefinition(resultDefinition(method, result), result);
      // A receiver may ignore the wish for a task and answer at once, so either result will do.
      const mayBeTask = has("CreateTaskResult") && mentionsTask(params) && mentionsTask(result);
      return violations.length > 0 && mayBeTask ? checkDefinition("CreateTaskResult", result) : violations;
    },
  };
}

function mentionsTask(value: unknown): boolean {
  return isObject(value) && value.task !== undefined;
}
