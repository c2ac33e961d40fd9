import { dig, listOr, type JsonObject } from "../basics/json.js";
import { NAME, VERSION } from "../basics/version.js";
import type { HttpExchange } from "../wire/frame.js";
import { isLoopback, isSuccess, JSON_TYPE } from "../wire/http.js";
import { webUrl } from "./discovery.js";
import type { OAuthClient } from "./token-endpoint.js";
import type { Fetcher } from "./fetcher.js";

export interface Registration {
  readonly asked: JsonObject & { redirect_uris: [string] };
  readonly exchange: HttpExchange;
  readonly client: OAuthClient | undefined;
}

/** Where the issuer takes a secret. By RFC 8414, one that lists no methods takes it in the header. */
export function placeForSecret(metadata: JsonObject): "header" | "body" {
  const methods = listOr(metadata.token_endpoint_auth_methods_supported);
  return methods.includes("client_secret_post") && !methods.includes("client_secret_basic") ? "body" : "header";
}

/** Dynamic client registration, with a record of each try. */
export class Registrar {
  readonly tries: Registration[] = [];
  readonly #fetcher: Fetcher;
  readonly #url: URL;
  readonly #metadata: JsonObject;

  constructor(fetcher: Fetcher, url: URL, metadata: JsonObject) {
    this.#fetcher = fetcher;
    this.#url = url;
    this.#metadata = metadata;
  }

  /** First asks for what desktop hosts ask for. On a refusal it gives way, so that the later steps can be judged. */
  async register(redirect: URL, scope: string | undefined): Promise<Registration> {
    const usual: Registration["asked"] = {
      client_name: NAME,
      software_version: VERSION,
      application_type: "native",
      redirect_uris: [redirect.href],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
      scope,
    };
    const byName = Object.assign(new URL(redirect), { hostname: "localhost" });
    const withSecret = placeForSecret(this.#metadata) === "body" ? "client_secret_post" : "client_secret_basic";
    const concessions: Partial<Registration["asked"]>[] = [
      { redirect_uris: [byName.href] },
      { token_endpoint_auth_method: withSecret },
      { grant_types: ["authorization_code"] },
    ];
    const first = await this.send(usual);
    if (first.exchange.status !== 400 && first.exchange.status !== 422) return first;
    for (const concession of concessions) {
      const registration = await this.send({ ...usual, ...concession });
      if (registration.client) return registration;
    }
    return first;
  }

  async send(asked: Registration["asked"]): Promise<Registration> {
    const headers = { "Content-Type": JSON_TYPE, Accept: JSON_TYPE };
    const exchange = await this.#fetcher.ask({ method: "POST", url: this.#url, headers, body: JSON.stringify(asked) });
    const registration = { asked, exchange, client: this.#clientIn(exchange) };
    this.tries.push(registration);
    return registration;
  }

  /** Deletes the clients again, where the issuer offers that (RFC 7592). */
  async cleanUp(): Promise<void> {
    for (const { exchange } of this.tries) {
      const url = webUrl(dig(exchange.json, "registration_client_uri"));
      const token = dig(exchange.json, "registration_access_token");
      if (url?.origin !== this.#url.origin || typeof token !== "string" || !/^[!-~]+$/.test(token)) continue;
      await this.#fetcher.ask({ method: "DELETE", url, headers: { Authorization: `Bearer ${token}` } });
    }
  }

  #clientIn(exchange: HttpExchange): OAuthClient | undefined {
    const [id, secret, method] = ["client_id", "client_secret", "token_endpoint_auth_method"].map((name) =>
      dig(exchange.json, name),
    );
    this.#fetcher.keepSecret("CLIENT_SECRET", secret);
    if (!isSuccess(exchange) || typeof id !== "string" || id === "") return undefined;
    if (typeof secret !== "string" || secret === "" || method === "none") return { id };
    const listed = method ? { token_endpoint_auth_methods_supported: [method] } : this.#metadata;
    return { id, secret, sendsSecretIn: placeForSecret(listed) };
  }
}

/** The redirect of a client ID metadata document at which the checker can listen. */
export async function redirectInDocument(fetcher: Fetcher, document: URL): Promise<URL | undefined> {
  fetcher.guard?.trust(document);
  const listed = listOr(dig((await fetcher.read(document)).json, "redirect_uris"));
  return listed.map(webUrl).find((url) => url?.protocol === "http:" && isLoopback(url));
}
