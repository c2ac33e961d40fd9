import * as oauth from "oauth4webapi";
import { dig } from "../basics/json.js";
import type { HeaderChanges, HttpExchange } from "../wire/frame.js";
import { isSuccess, withChanges } from "../wire/http.js";
import type { Visitor } from "./visitor.js";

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

/** An issuer's token endpoint, with a record of all that was asked of it. */
export class TokenEndpoint {
  readonly calls: TokenCall[] = [];
  readonly #visitor: Visitor;
  readonly #url: URL;
  readonly #resource: string;

  constructor(visitor: Visitor, url: URL, resource: string) {
    this.#visitor = visitor;
    this.#url = url;
    this.#resource = resource;
  }

  /** The library writes the request. Its reading of the response would stop at the first fault, so that is ours. */
  async ask(client: OAuthClient, grant: GrantType, params: HeaderChanges, flaw?: string): Promise<TokenCall> {
    const { vault } = this.#visitor;
    const inBody = client.secret ? oauth.ClientSecretPost(client.secret) : oauth.None();
    let exchange: HttpExchange | undefined;
    await oauth.genericTokenEndpointRequest(
      { issuer: this.#url.origin, token_endpoint: this.#url.href },
      { client_id: client.id },
      client.secret && client.sendsSecretIn === "header" ? this.#basic(client.id, client.secret) : inBody,
      grant,
      withChanges({ resource: this.#resource }, params),
      {
        // The guard has decided where plain HTTP may go.
        [oauth.allowInsecureRequests]: true,
        [oauth.customFetch]: async (_url, { headers: { "user-agent": _agent, ...headers }, body }) => {
          exchange = await this.#visitor.ask({
            method: "POST",
            url: this.#url,
            headers,
            body: body.toString(),
            oneOff: true,
          });
          return new Response();
        },
      },
    );
    if (!exchange) throw new Error("no token request was sent");
    const call = { grant, client, flaw, exchange, tokens: tokensIn(exchange) };
    vault.keep("ACCESS_TOKEN", call.tokens?.access);
    vault.keep("REFRESH_TOKEN", call.tokens?.refresh);
    vault.keep("CODE_VERIFIER", params.code_verifier);
    this.calls.push(call);
    return call;
  }

  /** The library's own also escapes `-` and `_`, which the many issuers that decode nothing would then refuse. */
  #basic(id: string, secret: string): oauth.ClientAuth {
    const login = btoa([id, secret].map(encodeURIComponent).join(":"));
    this.#visitor.vault.keep("CLIENT_LOGIN", login);
    return (_issuer, _client, _body, headers) => headers.set("authorization", `Basic ${login}`);
  }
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
