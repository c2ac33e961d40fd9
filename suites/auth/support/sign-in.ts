import {
  Blocked,
  describeAnswer,
  describeError,
  isSuccess,
  Missed,
  Skip,
  type Clause,
  type CodeOutcome,
  type HttpExchange,
  type Judge,
  type SignInRecord,
  type Survey,
  type TokenCall,
} from "../../../harness/api.js";
import { mustSince, OPEN } from "./oauth.js";

const NEEDS_SIGN_IN = "it takes a sign-in: see --oauth";
export const NEEDS_LOGIN = "the issuer shows that only after a login";
export const NO_CODES = "the sign-in used no authorization code";

/** Every revision has the authorization server implement OAuth 2.1, and so brings in that text's own duties. */
export function byOAuth(level: Clause["level"] = "MUST"): Clause[] {
  return mustSince("2025-03-26", "overview", "index").map((clause) => ({ ...clause, level }));
}

export function signInOf({ authorization }: Survey): SignInRecord {
  if (!authorization) throw new Skip(OPEN);
  if (!authorization.signIn) throw new Skip(NEEDS_SIGN_IN);
  return authorization.signIn;
}

/** For a part of the sign-in that did not happen. */
export function notReached({ use }: SignInRecord, otherwise: string): Skip | Blocked {
  return use ? new Skip(otherwise) : new Blocked("the sign-in did not get that far");
}

/** Stops a rule on a response that is not the issuer's own. */
export function requireIssuer(exchange: HttpExchange): void {
  if (isPassing(exchange)) throw new Missed(`a request to the issuer got ${describeAnswer(exchange)}`);
}

export function isPassing({ status, failure }: HttpExchange): boolean {
  return status === undefined ? failure?.code !== "ECONNRESET" : [429, 502, 503, 504].includes(status);
}

export function crashed(exchange: HttpExchange): boolean {
  return !isPassing(exchange) && (exchange.status ?? 500) >= 500;
}

/** The token requests that had one of these flaws on purpose. */
export function callsWith(record: SignInRecord, flaws: readonly string[], otherwise: string): TokenCall[] {
  const calls = record.calls.filter(({ flaw }) => flaw !== undefined && flaws.includes(flaw));
  if (calls.length === 0) throw notReached(record, otherwise);
  return calls;
}

/** Fails each of the requests that got a token. How it was refused is for the rules about errors. */
export function expectNoTokens(calls: readonly TokenCall[], fail: Judge<Clause>["fail"]): void {
  for (const { flaw = "", tokens, exchange } of calls)
    if (tokens) fail(flaw, `A token request with ${flaw} got a token.`, exchange);
  for (const { exchange } of calls) requireIssuer(exchange);
}

export function isRefused({ end, params }: CodeOutcome): boolean {
  return end === "refused" || params.has("error");
}

/** Reads on after "got". */
export function describeRefusal({ params, last }: CodeOutcome): string {
  const error = params.get("error");
  return error === null ? describeAnswer(last) : describeError(error, params.get("error_description"));
}

/** The registration that hosts send. */
export function registrationOf(survey: Survey): SignInRecord["registrations"][number] {
  const record = signInOf(survey);
  const [first] = record.registrations;
  if (!first) throw record.issuer ? new Skip("no client was registered") : notReached(record, "");
  requireIssuer(first.exchange);
  return first;
}

/** Registration is optional. Without metadata its path is a guess, at which a site may have a page of its own. */
export function offersNoRegistration(survey: Survey): boolean {
  const { exchange } = registrationOf(survey);
  const isPage = isSuccess(exchange) && exchange.json === undefined;
  return exchange.status === 501 || (isPage && !signInOf(survey).issuer?.response);
}

/** The authorization request that hosts send, with the issuer that it went to. */
export function authorizationOf(survey: Survey): Required<Pick<SignInRecord, "authorization" | "issuer">> {
  const record = signInOf(survey);
  const { authorization, issuer } = record;
  if (!authorization || !issuer) throw notReached(record, NO_CODES);
  requireIssuer(authorization.last);
  return { authorization, issuer };
}

/** The valid uses of a refresh token. */
export function refreshesOf(survey: Survey): TokenCall[] {
  const record = signInOf(survey);
  const calls = record.calls.filter(({ grant, flaw }) => grant === "refresh_token" && !flaw);
  if (calls.length === 0) throw notReached(record, "the issuer gave no refresh token");
  return calls;
}
