import {
  HEADER,
  IMPOSSIBLE_VERSION,
  isSuccess,
  META,
  traffic,
  trafficFor,
  wrapInBase64,
  type Client,
  type HeaderChanges,
  type HttpExchange,
} from "../../harness/api.js";
import { methodsFor } from "./methods.js";
import { answeredAlike, codeIn, namedRequests, plainRequests, sendWith, type TriedRequest } from "./mirrored.js";
import { orNone } from "./samples.js";
import { LISTEN, listenRequests } from "./subscriptions.js";

interface HeaderFault {
  readonly request: TriedRequest;
  /** Reads on after the method. */
  readonly how: string;
  readonly headers: HeaderChanges;
  /** One of the two versions is one that the server may not have, so -32022 is as good an answer. */
  readonly mayBeUnsupported?: true;
  /** A dual-era server may take the request for legacy traffic, and refuse it in that era's way. */
  readonly looksLegacy?: true;
}

export interface Trial extends HeaderFault {
  readonly asked: string;
  readonly exchange: HttpExchange;
  /** The fault was noticed, whether or not the refusal has the right form. */
  readonly refused: boolean;
}

export const FAULT_KINDS = [
  "no version",
  "other version",
  "no method",
  "other method",
  "no name",
  "other name",
  "encoded name",
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number] | "invalid name";

const { future } = IMPOSSIBLE_VERSION;
const LEGACY_VERSION = "2025-11-25";

function set(
  request: TriedRequest,
  header: string,
  value: string | undefined,
  what = `${header}: ${value}`,
): HeaderFault {
  return { request, how: value === undefined ? `without ${header}` : `with ${what}`, headers: { [header]: value } };
}

function renamed(request: TriedRequest, name: string): TriedRequest {
  return { ...request, params: { ...request.params, name } };
}

function plainFaults(kind: FaultKind, request: TriedRequest, { revision }: Client): HeaderFault[] {
  const discovers = request.method === "server/discover";
  switch (kind) {
    case "no version":
      return [{ ...set(request, HEADER.version, undefined), looksLegacy: true }];
    case "other version": {
      const ahead = { ...request, params: { ...request.params, _meta: { [META.protocolVersion]: future } } };
      const faults: HeaderFault[] = [
        {
          ...set(request, HEADER.version, future, `${future} in the header and ${revision} in _meta`),
          looksLegacy: true,
        },
        set(ahead, HEADER.version, revision, `${revision} in the header and ${future} in _meta`),
      ];
      // No legacy revision has discovery, so a result shows that the body was believed.
      if (discovers) {
        const what = `${LEGACY_VERSION} in the header and ${revision} in _meta`;
        faults.push({ ...set(request, HEADER.version, LEGACY_VERSION, what), looksLegacy: true });
      }
      return faults.map((fault) => ({ ...fault, mayBeUnsupported: true }));
    }
    case "no method":
      return [set(request, HEADER.method, undefined)];
    default:
      return [discovers ? "tools/list" : "server/discover", request.method.toUpperCase()].map((method) =>
        set(request, HEADER.method, method),
      );
  }
}

function nameFaults(kind: FaultKind, request: Required<TriedRequest>): HeaderFault[] {
  const { name } = request;
  const wrapped = wrapInBase64(name);
  const named = (value: string, what: string, on: TriedRequest = request): HeaderFault =>
    set(on, HEADER.name, value, what);
  // A URI cannot hold every character that a name can.
  const ifFreeText = (fault: HeaderFault): HeaderFault[] => ("name" in request.params ? [fault] : []);
  switch (kind) {
    case "no name":
      return [set(request, HEADER.name, undefined)];
    case "other name":
      return [
        named(`${name}-other`, "a different Mcp-Name"),
        named(
          name.replace(/nonexistent/, (word) => word.toUpperCase()),
          "an Mcp-Name in another letter case",
        ),
      ];
    case "encoded name":
      return [
        named(wrapInBase64(`${name}-other`), "an Mcp-Name that decodes to a different value"),
        named(wrapped.replace("base64", "BASE64"), "an Mcp-Name marked =?BASE64?, which is no encoding"),
        ...ifFreeText(named(wrapped, "an Mcp-Name that matches only before it is decoded", renamed(request, wrapped))),
      ];
    default:
      return [
        named(wrapped.replace("base64?", "base64?!!!!"), "characters outside base64 in an encoded Mcp-Name"),
        ...ifFreeText(named(`${name}é`, "unencoded non-ASCII text in Mcp-Name", renamed(request, `${name}é`))),
      ];
  }
}

/** The finer faults show in code that all methods share, so each is tried on one method, the plainest on every one. */
function inTurns(byMethod: HeaderFault[][], hasPlainOne: boolean): HeaderFault[] {
  return byMethod.flatMap((faults, turn) =>
    faults.filter((_fault, index) => (hasPlainOne && index === 0) || turn === 0),
  );
}

/** Sends each fault of a kind on a request of its own. */
export const headerTrials = trafficFor((kind: FaultKind) =>
  traffic({
    name: `requests with ${kind} in their headers`,
    uses: { plain: () => plainRequests, named: () => namedRequests, listens: () => listenRequests },
    async run(context) {
      const { client, plain, named, listens } = context;
      const everyMethod = async (): Promise<TriedRequest[]> => {
        const listening = (await orNone(listens())).flatMap(({ post: usual, ...listen }) =>
          usual ? { ...listen, usual } : [],
        );
        const all = [...(await plain()), ...listening, ...(await named())];
        if (kind === "no method" || kind === "other method" || kind === "other version")
          return methodsFor(kind, all, context);
        return context.hasRoom() ? all : all.slice(0, 1);
      };
      const faults = kind.endsWith("name")
        ? inTurns(
            (await named()).map((request) => nameFaults(kind, request)),
            kind === "no name" || kind === "other name",
          )
        : inTurns(
            (await everyMethod()).map((request) => plainFaults(kind, request, client)),
            true,
          );
      const trials: Trial[] = [];
      for (const fault of faults) {
        const exchange = await sendWith(client, fault.request, fault.headers);
        const complains = !isSuccess(exchange) || codeIn(exchange) !== undefined;
        const refused = complains && (fault.request.method === LISTEN || !answeredAlike(exchange, fault.request.usual));
        trials.push({ ...fault, asked: `${fault.request.method} ${fault.how}`, exchange, refused });
      }
      return trials;
    },
  }),
);
