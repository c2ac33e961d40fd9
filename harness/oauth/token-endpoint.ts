import * as oauth from "oauth4webapi";
import { dig } from "../basics/json.js";
import type { HttpExchange } from "../wire/frame.js";
import { isSuccess } from "../wire/http.js";
import type { Fetcher } from "./fetcher.js";

export interface OAuthClient {
  readonly id: string;
  /** Absent for a public client. */
  readonly secret?: string | undefined;
  readonly sendsSecretIn?: "header" | "body";
}

export interface Tokens {
  readonly access: string;
  readonly refresh: string | undefined;
  readonly lifetimeMs: number | undefined;
}

export type GrantType = "authorization_code" | "refresh_token" | "client_credentials";

export interface TokenCall {
  readonly grant: GrantType;
  readonly client: OAuthClient;
  /** What is wrong with it on purpose, as in "a code that was used before". */
  readonly flaw: string | undefined;
  readonly exchange: HttpExchange;
  readonly tokens: Tokens | undefined;
}

/** The library writes the request. Its reading of the response would stop at the first fault, so that is ours. */
export async function requestToken(
  fetcher: Fetcher,
  url: URL,
  client: OAuthClient,
  grant: GrantType,
  params: Record<string, string>,
): Promise<Pick<TokenCall, "exchange" | "tokens">> {
  const issuer = { issuer: url.origin, token_endpoint: url.href };
  let exchange: HttpExchange | undefined;
  await oauth.genericTokenEndpointRequest(issuer, { client_id: client.id }, loginOf(client, fetcher), grant, params, {
    // The guard has decided where plain HTTP may go.
    [oauth.allowInsecureRequests]: true,
    [oauth.customFetch]: async (_url, { headers: { "user-agent": _agent, ...headers }, body }) => {
      exchange = await fetcher.ask({ method: "POST", url, headers, body: body.toString(), oneOff: true });
      return new Response();
    },
  });
  if (!exchange) throw new Error("no token request was sent");
  const tokens = tokensIn(exchange);
  fetcher.keepSecret("ACCESS_TOKEN", tokens?.access);
  fetcher.keepSecret("REFRESH_TOKEN", tokens?.refresh);
  fetcher.keepSecret("CODE_VERIFIER", params.code_verifier);
  return { exchange, tokens };
}

function loginOf({ id, secret, sendsSecretIn }: OAuthClient, fetcher: Fetcher): oauth.ClientAuth {
  if (!secret) return oauth.None();
  if (sendsSecretIn !== "header") return oauth.ClientSecretPost(secret);
  // The library's own also escapes `-` and `_`, which the many issuers that decode nothing would then refuse.
  const login = btoa([id, secret].map(encodeURIComponent).join(":"));
  fetcher.keepSecret("CLIENT_LOGIN", login);
  return (_issuer, _client, _body, headers) => headers.set("authorization", `Basic ${login}`);
}

/** Takes whatever a lenient host could use. What no header could carry is no token. */
function tokensIn(exchange: HttpExchange): Tokens | undefined {
  const [access, refresh, seconds] = ["access_token", "refresh_token", "expires_in"].map((name) =>
    dig(exchange.json, name),
  );
  if (!isSuccess(exchange) || typeof access !== "string" || !/^[!-~][ -~]*$/.test(access)) return undefined;
  return {
    access,
    refresh: typeof refresh === "string" && refresh !== "" ? refresh : undefined,
    lifetimeMs: Number(seconds) > 0 ? Number(seconds) * 1000 : undefined,
  };
}
