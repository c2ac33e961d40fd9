import { eraOf, type Revision } from "../../schemas/revisions.js";
import { dig } from "../basics/json.js";
import type { CallSpec } from "../wire/compose.js";
import type { HttpExchange } from "../wire/frame.js";
import { EVENT_STREAM, isRefusal, isSuccess, wasServed } from "../wire/http.js";
import { NO_SUCH_NAME } from "../wire/names.js";
import { PlainClient, IMPOSTOR, NOBODY, USER, type Answered, type Identity } from "./plain-client.js";
import type { WrongToken } from "./test-issuer.js";
import type { Fetcher } from "./fetcher.js";

export interface Try {
  readonly exchange: HttpExchange;
  /** It got what the user gets. */
  readonly served: boolean;
  /** It was served with the user's extras, which may be a credential. Without, it may have lacked just those. */
  readonly unclear?: true;
}

/** One kind of request, as it fares without a valid token. */
export interface Gate {
  /** A JSON-RPC method, `GET`, `DELETE` or `the opening`. */
  readonly name: string;
  readonly pass: (who: Identity) => Promise<Try>;
  readonly withoutToken: Try;
  readonly withBadToken: Try;
}

/** What only an issuer can make. */
export interface Forgeries {
  readonly wrong: readonly WrongToken[];
  readonly good: string;
  /** Absent if the server names no scopes. */
  readonly withoutScopes: string | undefined;
}

/** Which requests of one era need a token. */
export interface Gates {
  readonly opening: Gate;
  /** The requests that follow the user's own opening. Empty if that failed. */
  readonly inside: readonly Gate[];
  readonly forged?: Forged | undefined;
}

export interface Forged {
  readonly wrong: (Try & Omit<WrongToken, "token"> & { gate: Gate })[];
  readonly withoutScopes: Try[];
  readonly inQuery: Try | undefined;
}

const A_RESULT = "a result";

/** The requests that change nothing, by the capability that offers them. */
const HARMLESS: [string, CallSpec][] = [
  ["tools", { method: "tools/list" }],
  ["resources", { method: "resources/list" }],
  ["prompts", { method: "prompts/list" }],
  ["tools", { method: "tools/call", params: { name: NO_SUCH_NAME, arguments: {} } }],
];

/** A refusal other than 401 may be for lack of the user's extras, so the request goes again with them. */
export async function tryAnonymous(fetcher: Fetcher, pass: Gate["pass"], who: Identity): Promise<Try> {
  const bare = await pass(who);
  const { status } = bare.exchange;
  if (!fetcher.hasExtras || bare.served || status === 401 || status === 429) return bare;
  const again = await pass({ ...who, withExtras: true });
  if (who === NOBODY && again.exchange.status === 401) fetcher.statusWithoutExtras ??= status;
  if (again.served) return fetcher.statusWithoutExtras === undefined ? { ...bare, unclear: true } : again;
  return again.exchange.status === status ? bare : again;
}

async function tryGate(fetcher: Fetcher, name: string, pass: Gate["pass"]): Promise<Gate> {
  const withoutToken = await tryAnonymous(fetcher, pass, NOBODY);
  return { name, pass, withoutToken, withBadToken: await tryAnonymous(fetcher, pass, IMPOSTOR) };
}

export function tryOpening(fetcher: Fetcher, revision: Revision): Promise<Gate> {
  return tryGate(fetcher, "the opening", async (who) => {
    const exchange = await PlainClient.knock(fetcher, revision, who);
    return { exchange, served: wasServed(exchange) };
  });
}

/** Opens as the user, and then sends each kind of request as somebody else. */
export async function tryInside(
  fetcher: Fetcher,
  revision: Revision,
  opening: Gate,
  forgeries: Forgeries | undefined,
): Promise<Omit<Gates, "opening">> {
  const client = new PlainClient(fetcher, revision);
  const inside: Gate[] = [];
  const capabilities = await client.enter();
  const isLegacy = capabilities !== undefined && eraOf(revision) === "legacy";
  const calls = HARMLESS.filter(([capability]) => dig(capabilities, capability)).map(([, call]) => call);
  if (isLegacy && calls.length === 0) calls.push({ method: "ping" });
  for (const call of calls) {
    const own = await client.request(USER, call);
    const usual = isRefusal(own.exchange) ? A_RESULT : outcomeOf(own);
    const pass: Gate["pass"] = async (who) => {
      const answered = await client.request(who, call);
      return { exchange: answered.exchange, served: outcomeOf(answered) === usual };
    };
    if (usual !== undefined) inside.push(await tryGate(fetcher, call.method, pass));
  }
  const forged = forgeries && (await tryForgeries(fetcher, forgeries, [opening, ...inside]));

  if (isLegacy && fetcher.site.known === "streamable-http") {
    const listen: Gate["pass"] = async (who) => {
      const exchange = await client.listen(who);
      return { exchange, served: isSuccess(exchange) && exchange.mediaType === EVENT_STREAM };
    };
    inside.push(await tryGate(fetcher, "GET", listen));
  }
  let ended: HttpExchange | undefined;
  const end: Gate["pass"] = async (who) => {
    const exchange = ended ?? (await client.endSession(who));
    if (isSuccess(exchange)) ended = exchange;
    return { exchange, served: isSuccess(exchange) };
  };
  if (client.hasSession) inside.push(await tryGate(fetcher, "DELETE", end));
  if (!ended) await client.leave(USER);
  return { inside, forged };
}

/** The kind of answer that came from the MCP server proper, if one did. */
function outcomeOf({ exchange, reply }: Answered): string | undefined {
  if (!reply || isRefusal(exchange)) return undefined;
  // The words count too: a refusal may well have the same code as an unknown tool.
  const failure = dig(reply, "result", "isError") ? dig(reply, "result", "content") : dig(reply, "error");
  return failure === undefined ? A_RESULT : JSON.stringify(failure);
}

/** At the opening and at one request behind it, since many servers check less once a session is open. */
async function tryForgeries(
  fetcher: Fetcher,
  { wrong, good, withoutScopes }: Forgeries,
  gates: readonly Gate[],
): Promise<Forged> {
  const clear = gates.filter(({ withoutToken, withBadToken }) => !withoutToken.unclear && !withBadToken.unclear);
  const checking = clear.filter(({ withBadToken }) => !withBadToken.served);
  const candidates = checking.length > 0 ? checking : clear;
  const forged: Forged = { wrong: [], withoutScopes: [], inQuery: undefined };
  for (const gate of candidates.slice(0, candidates[0] === gates[0] ? 2 : 1)) {
    // If the user's other headers let any token in, they are a credential, and only a request without them tells.
    const mayBeKeyed = fetcher.hasExtras && !gate.withBadToken.served;
    const isKeyed = mayBeKeyed && (await gate.pass({ ...IMPOSTOR, withExtras: true })).served;
    const pass = (token: string): Promise<Try> => gate.pass(isKeyed ? { anonymous: true, token } : { token });
    for (const { token, ...fault } of wrong) forged.wrong.push({ ...fault, gate, ...(await pass(token)) });
    if (withoutScopes) forged.withoutScopes.push(await pass(withoutScopes));
  }
  const closed = clear.find(({ withoutToken }) => !withoutToken.served);
  const inQuery = closed && (await tryAnonymous(fetcher, closed.pass, { anonymous: true, tokenInQuery: good }));
  return { ...forged, inQuery };
}
