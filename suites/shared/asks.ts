import {
  dig,
  META,
  narrowed,
  objectOr,
  objectsIn,
  type Clause,
  type JsonObject,
  type Listeners,
  type Message,
  type MonitorContext,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { partsOf, type Flaw } from "./flaw.js";

/** Something that the server wants of the client, with what the client had declared by then. */
interface Ask {
  readonly method: string;
  readonly params: JsonObject;
  readonly declared: unknown;
}

/** A legacy server asks with a request, and a modern one inside an `input_required` result or task. */
export function asksIn(message: Message, { revision, protocol, capabilities }: MonitorContext<Clause>): Ask[] {
  if (eraOf(revision) === "legacy") {
    if (message.kind !== "request" || protocol.kindOf("server", message.method) !== "request") return [];
    return [{ method: message.method, params: message.params, declared: capabilities.client }];
  }
  if (message.kind !== "reply" || !message.result) return [];
  if (message.result.resultType !== "input_required" && message.request.method !== "tasks/get") return [];
  const declared = dig(message.request.params._meta, META.clientCapabilities);
  return objectsIn(Object.values(objectOr(message.result.inputRequests))).flatMap(({ method, params }) =>
    typeof method === "string" ? { method, params: objectOr(params), declared } : [],
  );
}

/** Error -32042 asks for the elicitations that it lists. */
function elicitationsIn(message: Message): Pick<Ask, "method" | "params">[] {
  const listed = message.kind === "reply" && message.error?.code === -32042 && dig(message.error.data, "elicitations");
  return objectsIn(listed).map((params) => ({ method: "elicitation/create", params }));
}

/** Listeners that judge the parameters of each such ask. A fault reads on after "The server asked for <method>". */
export function watchAsks(
  context: MonitorContext<Clause>,
  method: "elicitation/create" | "sampling/createMessage",
  faultOf: (params: JsonObject) => Flaw | false | undefined,
  applies: (params: JsonObject) => boolean = () => true,
): Listeners {
  return {
    message(message) {
      const asks = [...asksIn(message, context), ...elicitationsIn(message)];
      for (const { params } of asks.filter((ask) => ask.method === method && applies(ask.params))) {
        context.pass();
        const flaw = faultOf(params);
        if (!flaw) continue;
        const [fault = method, text] = partsOf(flaw);
        context.fail(narrowed("", fault), `The server asked for ${method} ${text}.`, message);
      }
    },
  };
}

export const isUrlMode = ({ mode }: JsonObject): boolean => mode === "url";
export const isFormMode = (params: JsonObject): boolean => !isUrlMode(params);
