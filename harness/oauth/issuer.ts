import { dig, objectOr, quote, type JsonObject } from "../basics/json.js";
import type { HttpExchange } from "../wire/frame.js";
import { describeResponse, isLoopback } from "../wire/http.js";
import {
  covers,
  isResourceMetadata,
  isServerMetadata,
  resourceMetadataIn,
  webUrl,
  type Discovery,
} from "./discovery.js";
import { Broken } from "./steps.js";
import type { Fetcher } from "./fetcher.js";

/** The authorization server that a host would use. */
export interface Issuer {
  readonly id: string;
  readonly metadata: JsonObject;
  /** Where the metadata came from. Absent when the endpoints are the defaults of 2025-03-26. */
  readonly response: HttpExchange | undefined;
}

const SEE_FINDINGS = "Hosts stop here too. The auth findings say what to change.";

/** The protected resource metadata, or nothing from a server that offers none, as in 2025-03-26. */
export function usableMetadata(fetcher: Fetcher, found: Discovery, refusal: HttpExchange): HttpExchange | undefined {
  const { advertised, url } = found;
  if (advertised && !advertised.response)
    throw offLimits(fetcher, refusal) ?? new Broken("The challenge names no usable URL.", SEE_FINDINGS, refusal);
  const response = resourceMetadataIn(found);
  if (!response) return undefined;
  if (!isResourceMetadata(response)) {
    const got = `The resource metadata at ${quote(response.request.url.href, 200)} got ${describeResponse(response)}`;
    throw offLimits(fetcher, response) ?? new Broken(`${got}, and names no resource.`, SEE_FINDINGS, response);
  }
  const named = dig(response.json, "resource");
  const resource = webUrl(named);
  // Otherwise a server could get the user's token for another one. On this machine it may name its public URL.
  const isOwn = (it: URL): boolean =>
    [url, ...refusal.redirects].some((reached) => covers(it, reached)) || (isLoopback(url) && it.origin !== url.origin);
  if (resource && isOwn(resource)) return response;
  const fix = "Set resource to the URL at which clients reach the MCP endpoint. Hosts ask for no token for another.";
  throw new Broken(`The metadata's resource is ${quote(named, 200)}, not ${url.href}.`, fix, response);
}

export function chooseIssuer(fetcher: Fetcher, found: Discovery, metadata: HttpExchange | undefined): Issuer {
  const { url, rootServerMetadata: root, issuers } = found;
  if (!metadata) {
    const own = dig(root.json, "issuer");
    if (isServerMetadata(root))
      return { id: typeof own === "string" ? own : url.origin, metadata: objectOr(root.json), response: root };
    const defaults = {
      authorization_endpoint: `${url.origin}/authorize`,
      token_endpoint: `${url.origin}/token`,
      registration_endpoint: `${url.origin}/register`,
    };
    return { id: url.origin, metadata: defaults, response: undefined };
  }
  const first = issuers.find(({ responses }) => responses.some(isServerMetadata)) ?? issuers[0];
  if (!first)
    throw offLimits(fetcher, metadata) ?? new Broken("The metadata lists no issuer's URL.", SEE_FINDINGS, metadata);
  const response = first.responses.find(isServerMetadata);
  if (!response) {
    const reached = first.responses.some(({ status }) => status !== undefined);
    const broken = reached
      ? new Broken(`${quote(first.issuer, 200)} publishes no metadata.`, SEE_FINDINGS, ...first.responses)
      : new Broken(
          `The issuer ${quote(first.issuer, 200)} could not be reached.`,
          "Check that it runs, and that authorization_servers names its public URL.",
          ...first.responses.slice(0, 1),
        );
    throw offLimits(fetcher, ...first.responses) ?? broken;
  }
  const id = dig(response.json, "issuer");
  // A closing slash is a finding too, but hands nobody another issuer's endpoints.
  if (typeof id === "string" && id.replace(/\/$/, "") === first.issuer.replace(/\/$/, ""))
    return { id, metadata: objectOr(response.json), response };
  throw new Broken(`The metadata of ${quote(first.issuer, 200)} is that of ${quote(id, 200)}.`, SEE_FINDINGS, response);
}

/** An endpoint that the metadata names, once the guard has admitted it. */
export async function endpointOf(fetcher: Fetcher, issuer: Issuer, field: string): Promise<URL> {
  const url = webUrl(issuer.metadata[field]);
  const exhibits = issuer.response ? [issuer.response] : [];
  if (url && (await fetcher.admits(url, issuer.response?.request.url ?? fetcher.home.url))) return url;
  const unusable = new Broken(`The issuer's ${field} is ${quote(issuer.metadata[field])}.`, SEE_FINDINGS, ...exhibits);
  throw (url && offLimits(fetcher, ...exhibits)) ?? unusable;
}

/** The account of the last URL that the guard refused, if it refused one. */
export function offLimits({ declined }: Fetcher, ...exhibits: HttpExchange[]): Broken | undefined {
  const [url, why] = [...declined].at(-1) ?? [];
  if (url === undefined) return undefined;
  const fix = "Name public https:// URLs in the challenge, the metadata and every redirect.";
  return new Broken(`${quote(url, 200)} was not contacted: it ${why}.`, fix, ...exhibits);
}
