import { KindGuard } from "@sinclair/typebox";
import { METHODS, type Method, type Sender } from "../methods.js";
import { define, during, union, type Shape } from "./builders.js";
import * as capabilities from "./capabilities.js";
import * as common from "./common.js";
import * as completion from "./completion.js";
import * as content from "./content.js";
import * as elicitation from "./elicitation.js";
import * as input from "./input.js";
import * as jsonrpc from "./jsonrpc.js";
import * as lifecycle from "./lifecycle.js";
import * as messages from "./messages.js";
import * as prompts from "./prompts.js";
import * as resources from "./resources.js";
import * as roots from "./roots.js";
import * as sampling from "./sampling.js";
import * as subscriptions from "./subscriptions.js";
import * as tasks from "./tasks.js";
import * as toolCalls from "./tool-calls.js";
import * as tool from "./tool.js";
import * as utilities from "./utilities.js";

const topics: Record<string, unknown>[] = [
  capabilities,
  common,
  completion,
  content,
  elicitation,
  input,
  jsonrpc,
  lifecycle,
  messages,
  prompts,
  resources,
  roots,
  sampling,
  subscriptions,
  tasks,
  tool,
  toolCalls,
  utilities,
];

const exported = new Map(
  topics
    .flatMap((topic) => Object.values(topic))
    .filter((value): value is Shape => KindGuard.IsRef(value))
    .map((shape) => [shape.definition?.name, shape]),
);

/** The definition that `pick` names for each of the sender's methods, for as long as it may send that method. */
function perMethod(sender: Sender, pick: (method: Method) => string | undefined): Shape[] {
  return Object.values<Method>(METHODS).flatMap((method) => {
    const span = method[sender];
    const name = pick(method);
    if (!span || !name) return [];
    const shape = exported.get(name);
    if (!shape) throw new Error(`The method table names ${name}, which no topic of the model exports`);
    return [during(span, shape)];
  });
}

const requestsOf = (sender: Sender) => perMethod(sender, ({ call, result }) => (result ? call : undefined));
const notificationsOf = (sender: Sender) => perMethod(sender, ({ call, result }) => (result ? undefined : call));
const resultsFor = (sender: Sender) =>
  perMethod(sender, ({ result }) => (result === "EmptyResult" ? undefined : result));

/** A revision holds each of these definitions that exists in it, and all that they refer to. */
export const MODEL: readonly Shape[] = [
  ...exported.values(),
  define("ClientRequest", union(...requestsOf("client"))),
  define("ClientNotification", union(...notificationsOf("client"))),
  define("ClientResult", union(messages.Result, ...resultsFor("server"))),
  define("ServerRequest", union(...requestsOf("server"))),
  define("ServerNotification", union(...notificationsOf("server"))),
  define("ServerResult", union(messages.Result, input.InputRequiredResult, ...resultsFor("client"))),
];
