import type { Protocol } from "../../schemas/protocol.js";
import { soundParams, type Params, type Sound } from "../../schemas/sound.js";
import {
  validResult,
  type Prompt,
  type Resource,
  type ResourceTemplate,
  type Results,
  type Tool,
} from "../../schemas/valid-results.js";
import { describeReply, type Message, type Reply } from "../wire/message.js";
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

/** As much of a reply's result as the schema allows, if it answers this method. */
export function validIn<M extends keyof Results>(
  protocol: Protocol,
  method: M,
  { request, result }: Reply,
): Results[M] | undefined {
  return result && request.method === method ? validResult(protocol, method, result) : undefined;
}

/** The sound params of a message from the server, if it has this method and the revision does too. */
export function paramsIn<M extends keyof Params>(
  protocol: Protocol,
  method: M,
  message: Message,
): Sound<NonNullable<Params[M]>> | undefined {
  const isIt = "method" in message && message.method === method && message.kind === protocol.kindOf("server", method);
  return isIt ? soundParams(protocol, method, message.body) : undefined;
}

const ITEMS_IN: { [K in ListKind]: (protocol: Protocol, reply: Reply) => ItemOf[K][] | undefined } = {
  tools: (protocol, reply) => validIn(protocol, "tools/list", reply)?.tools,
  prompts: (protocol, reply) => validIn(protocol, "prompts/list", reply)?.prompts,
  resources: (protocol, reply) => validIn(protocol, "resources/list", reply)?.resources,
  resourceTemplates: (protocol, reply) => validIn(protocol, "resources/templates/list", reply)?.resourceTemplates,
};

export function validItems<K extends ListKind>(protocol: Protocol, kind: K, reply: Reply): ItemOf[K][] {
  return ITEMS_IN[kind](protocol, reply) ?? [];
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
