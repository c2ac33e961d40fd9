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
  type Reply,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { soundParams, type Params, type Sound } from "../../schemas/sound.js";
import { partsOf, type Flaw } from "./flaw.js";

export const ELICIT = "elicitation/create";

const isUrlMode = ({ mode }: JsonObject): boolean => mode === "url";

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
  return demandsIn(message).map((demand) => ({ ...demand, declared }));
}

/** The requests inside a result. Their params are as they came, since a forbidden one still tells what is asked for. */
export function demandsIn({ result }: Reply): (Omit<Ask, "declared"> & { key: string })[] {
  return Object.entries(objectOr(result?.inputRequests)).flatMap(([key, asked]) => {
    const { method, params } = objectOr(asked);
    return typeof method === "string" ? { key, method, params: objectOr(params) } : [];
  });
}

/** Error -32042 asks for the elicitations that it lists. */
export function elicitationsIn(message: Message): Omit<Ask, "declared">[] {
  const listed = message.kind === "reply" && message.error?.code === -32042 && dig(message.error.data, "elicitations");
  return objectsIn(listed).map((params) => ({ method: ELICIT, params }));
}

type Judge<Asked> = (asked: Asked) => Flaw | false | undefined;

/** Listeners that judge the parameters of each such ask. A fault reads on after "The server asked for <method>". */
function watchAsks(
  context: MonitorContext<Clause>,
  method: string,
  applies: (params: JsonObject) => boolean,
  faultOf: Judge<JsonObject>,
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

export type Sampling = Sound<Params["sampling/createMessage"]>;

export function watchSampling(context: MonitorContext<Clause>, faultOf: Judge<Sampling>): Listeners {
  const method = "sampling/createMessage";
  return watchAsks(
    context,
    method,
    () => true,
    (params) => faultOf(soundParams(context.protocol, method, { method, params })),
  );
}

export function watchUrls(context: MonitorContext<Clause>, faultOf: Judge<string>): Listeners {
  return watchAsks(context, ELICIT, isUrlMode, ({ url }) => typeof url === "string" && faultOf(url));
}

export interface Form {
  readonly message: string;
  /** `labels` are its title and description. */
  readonly fields: readonly { name: string; schema: JsonObject; labels: string[] }[];
}

/** A field that the revision forbids, such as one with the format `password`, still tells what the form is after. */
export function watchForms(context: MonitorContext<Clause>, faultOf: Judge<Form>): Listeners {
  const texts = (...values: unknown[]): string[] => values.filter((value) => typeof value === "string");
  return watchAsks(
    context,
    ELICIT,
    (params) => !isUrlMode(params),
    ({ message, requestedSchema }) => {
      const fields = Object.entries(objectOr(dig(requestedSchema, "properties"))).map(([name, field]) => {
        const schema = objectOr(field);
        return { name, schema, labels: texts(schema.title, schema.description) };
      });
      return faultOf({ message: texts(message).join(), fields });
    },
  );
}
