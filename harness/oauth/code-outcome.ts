import type { Evidence } from "../../reports/report.js";
import { quote } from "../basics/json.js";
import type { HttpExchange } from "../wire/frame.js";
import type { Issuer } from "./issuer.js";

export interface CodeRequest {
  readonly url: URL;
  readonly redirectUri: string;
  readonly state: string;
  readonly verifier: string;
}

/** How far an authorization request got. */
export interface CodeOutcome {
  readonly request: CodeRequest;
  /** `back`: it reached the redirect URI. `page`: it takes a person. `refused`: it ended in an error elsewhere. */
  readonly end: "back" | "page" | "refused" | "off-limits";
  /** The parameters of the URL at which it ended. */
  readonly params: URLSearchParams;
  readonly throughBrowser?: true;
  /** The last request that the checker made itself. */
  readonly last: HttpExchange;
  readonly exhibits: readonly (HttpExchange | Evidence)[];
}

export function codeIn({ end, params }: CodeOutcome): string | undefined {
  return (end === "back" && params.get("code")) || undefined;
}

/** Why a host must discard the response. The library's own check would stop at the first, and quote nothing. */
export function faultsIn({ end, params, request }: CodeOutcome, issuer: Issuer): { field: string; message: string }[] {
  if (end !== "back") return [];
  const promised = issuer.metadata.authorization_response_iss_parameter_supported === true;
  const wanted = { state: request.state, ...((promised || params.has("iss")) && { iss: issuer.id }) };
  return Object.entries(wanted).flatMap(([field, value]) => {
    const got = params.getAll(field);
    if (got.length === 1 && got[0] === value) return [];
    const has = got.length === 0 ? `no ${field}` : `the ${field} ${got.map((one) => quote(one, 200)).join(" and ")}`;
    const due = field === "state" ? "the one that was sent" : quote(value, 200);
    return { field, message: `The authorization response has ${has}, where ${due} is due.` };
  });
}
