import * as oauth from "oauth4webapi";
import type { HttpExchange } from "../wire/frame.js";
import { isLoopback, withChanges } from "../wire/http.js";
import type { CodeOutcome, CodeRequest } from "./code-outcome.js";
import { redirectOf, type Fetcher } from "./fetcher.js";

const MOST_HOPS = 10;

/** A parameter set to undefined is left out. */
export async function codeRequest(
  endpoint: URL,
  params: Readonly<Record<string, string | undefined>> & { redirect_uri: string },
): Promise<CodeRequest> {
  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const challenge = await oauth.calculatePKCECodeChallenge(verifier);
  const usual = { response_type: "code", state, code_challenge: challenge, code_challenge_method: "S256" };
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(withChanges(usual, params))) url.searchParams.set(name, value);
  return { url, redirectUri: params.redirect_uri, state, verifier };
}

/** Follows redirects as a browser with no user would. The redirect URI is only recognised, and never contacted. */
export async function follow(fetcher: Fetcher, request: CodeRequest): Promise<CodeOutcome> {
  const back = new URL(request.redirectUri);
  const jar = new Map<string, Map<string, string>>();
  let first: HttpExchange | undefined;
  for (let url = request.url, hops = 1; ; hops++) {
    const cookies = jar.get(url.origin) ?? new Map<string, string>();
    const headers = { Accept: "text/html, */*" };
    const last = await fetcher.ask({ method: "GET", url, headers, oneOff: true }, [...cookies.values()].join("; "));
    // The lines of the header were joined with commas, which a date holds too.
    for (const [, pair = "", name = ""] of last.headers["set-cookie"]?.matchAll(/(?:^|, )(([^\s;,=]+)=[^;,]*)/g) ?? [])
      jar.set(url.origin, cookies.set(name, pair));
    first ??= last;
    const next = redirectOf(last);
    const end = next ? await endAt(next, url, back, fetcher) : endOf(last);
    if (end || !next || hops === MOST_HOPS) {
      const params = next?.searchParams ?? new URLSearchParams();
      return { request, end: end ?? "page", params, last, exhibits: [...new Set([first, last])] };
    }
    url = next;
  }
}

async function endAt(next: URL, from: URL, back: URL, fetcher: Fetcher): Promise<CodeOutcome["end"] | undefined> {
  if (next.origin === back.origin && next.pathname === back.pathname) return "back";
  if (next.searchParams.has("error")) return "refused";
  // A response that went to another redirect URI than the one asked for.
  if (next.searchParams.has("code") && !fetcher.guard?.knows(next)) return "refused";
  if (!(await fetcher.mayContact(next, from))) return "off-limits";
  // A third party's login is for the user's browser alone.
  const goesOn = fetcher.guard?.knows(next) || (isLoopback(next) && (await fetcher.admits(next, from)));
  return goesOn ? undefined : "page";
}

/** A wall in front of a login page, against robots or for a password, is no answer from the issuer. */
function endOf({ status = 500, json }: HttpExchange): CodeOutcome["end"] {
  return status < 400 || ((status === 401 || status === 403) && json === undefined) ? "page" : "refused";
}
