import type { Protocol } from "../../schemas/protocol.js";
import {
  validResult,
  type Prompt,
  type Resource,
  type ResourceTemplate,
  type Tool,
} from "../../schemas/valid-results.js";
import { describeReply, type Reply } from "../wire/message.js";
import { Blocked } from "../wire/outcomes.js";
import type { ListKind } from "./lists.js";

export interface TypedReply<Result> extends Reply {
  /** The validated result. @throws {Blocked} if there is none, which is for the rules on shapes to report. */
  value(): Result;
}

export interface ItemOf {
  tools: Tool;
  prompts: Prompt;
  resources: Resource;
  resourceTemplates: ResourceTemplate;
}

const ITEMS_IN: { [K in ListKind]: (protocol: Protocol, result: object) => ItemOf[K][] | undefined } = {
  tools: (protocol, result) => validResult(protocol, "tools/list", result)?.tools,
  prompts: (protocol, result) => validResult(protocol, "prompts/list", result)?.prompts,
  resources: (protocol, result) => validResult(protocol, "resources/list", result)?.resources,
  resourceTemplates: (protocol, result) => validResult(protocol, "resources/templates/list", result)?.resourceTemplates,
};

export function validItems<K extends ListKind>(protocol: Protocol, kind: K, { result }: Reply): ItemOf[K][] {
  return (result && ITEMS_IN[kind](protocol, result)) ?? [];
}

export function typed(protocol: Protocol, reply: Reply): TypedReply<unknown> {
  const { method } = reply.request;
  const value = (): unknown => {
    const valid = reply.result && validResult(protocol, method, reply.result);
    if (valid) return valid;
    throw new Blocked(reply.error ? `${method} got ${describeReply(reply)}` : `the ${method} result is malformed`);
  };
  return Object.assign(reply, { value });
}
