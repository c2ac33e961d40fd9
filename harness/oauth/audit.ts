import { randomBytes } from "node:crypto";
import type { HttpExchange } from "../wire/frame.js";
import { NO_SUCH_NAME } from "../wire/names.js";
import { codeIn, type CodeOutcome } from "./code-outcome.js";
import type { Grant } from "./grant.js";
import type { Issuer } from "./issuer.js";
import type { Registrar, Registration } from "./registration.js";
import type { TokenCall } from "./token-endpoint.js";

/** What a sign-in showed. Whatever it did not get to is absent. */
export interface SignInRecord {
  issuer?: Issuer;
  /** The first is the one that hosts send. */
  registrations: readonly Registration[];
  /** The authorization request that hosts send. */
  authorization?: CodeOutcome;
  /** Every token request, in order. */
  calls: readonly TokenCall[];
  /** The opening with the first token, and with a refreshed one. */
  use?: HttpExchange;
  useAfterRefresh?: HttpExchange;
  withOtherPort?: CodeOutcome;
  withUnregistered: { readonly flaw: string; readonly outcome: CodeOutcome }[];
}

/** The token requests that must be refused. Each reads on after "a request with". */
export const FLAW = {
  wrongVerifier: "a wrong code_verifier",
  noVerifier: "no code_verifier",
  noChallenge: "a code that was asked for without PKCE",
  usedCode: "a code that was used before",
  otherClient: "another client's code",
  wrongSecret: "a wrong client secret",
  unknownClientCode: "an unknown client and a code",
  unknownClientRefresh: "an unknown client and a refresh token",
  madeUpRefresh: "a made-up refresh token",
  oldRefresh: "a refresh token that was replaced twice",
} as const;

export interface AuditContext {
  readonly grant: Grant;
  readonly registrar: Registrar | undefined;
  /** Opens the MCP server with a token. */
  readonly use: (token: string) => Promise<HttpExchange>;
  /** Asks the browser that signed in for another code. */
  readonly askBrowser: () => Promise<CodeOutcome | undefined>;
}

/** Sends the issuer what hosts send later on, and what it must refuse. A new grant may end the old, so refresh is first. */
export async function audit(record: SignInRecord, context: AuditContext): Promise<void> {
  const { grant } = context;
  await tryRefresh(record, context);
  if (grant.unattended === "client_credentials")
    await grant.askAsClient({ ...grant.client, secret: madeUp() }, FLAW.wrongSecret);
  if (!grant.route || !record.authorization) return;
  if (grant.tokens) await tryCodes(record, record.authorization, context);
  const stranger = { id: NO_SUCH_NAME };
  await grant.redeem(record.authorization, FLAW.unknownClientCode, { code: NO_SUCH_NAME }, stranger);
  if (record.calls.some(({ tokens }) => tokens?.refresh)) {
    await grant.askToRefresh(NO_SUCH_NAME, FLAW.unknownClientRefresh, stranger);
    await grant.askToRefresh(NO_SUCH_NAME, FLAW.madeUpRefresh);
  }
  await tryRedirects(record, grant, grant.route.redirect, context.registrar !== undefined);
}

async function tryRefresh(record: SignInRecord, { grant, use }: AuditContext): Promise<void> {
  const oldest = grant.tokens?.refresh;
  const first = (await grant.refresh())?.tokens;
  if (!first) return;
  record.useAfterRefresh = await use(first.access);
  // Many issuers let the previous token live until its successor is used, in case a response was lost.
  const second = (await grant.refresh())?.tokens;
  const { client, tokens } = grant;
  // A client that has a secret needs no rotation.
  if (client.secret && tokens?.refresh)
    await grant.askToRefresh(tokens.refresh, FLAW.wrongSecret, { ...client, secret: madeUp() });
  else if (!client.secret && new Set([oldest, first.refresh ?? oldest, second?.refresh ?? oldest]).size === 3)
    await grant.askToRefresh(oldest, FLAW.oldRefresh);
}

/** A refusal may use up the code, so each flaw gets a fresh one. */
async function tryCodes(record: SignInRecord, first: CodeOutcome, context: AuditContext): Promise<void> {
  const { grant, registrar, askBrowser } = context;
  const withCode = async (use: (outcome: CodeOutcome) => Promise<unknown>): Promise<void> => {
    const outcome = grant.unattended ? await grant.authorize() : await askBrowser();
    if (outcome && codeIn(outcome)) await use(outcome);
  };
  await withCode((code) => grant.redeem(code, FLAW.wrongVerifier, { code_verifier: madeUp() }));
  if (!grant.unattended) return void (await grant.redeem(first, FLAW.usedCode));

  await withCode(async (code) => (await grant.redeem(code)).tokens && grant.redeem(code, FLAW.usedCode));
  await withCode((code) => grant.redeem(code, FLAW.noVerifier, { code_verifier: undefined }));
  const asked = record.registrations.findLast(({ client }) => client)?.asked;
  const other = (asked && (await registrar?.send(asked))?.client) ?? { id: NO_SUCH_NAME };
  if (other.id !== grant.client.id) await withCode((code) => grant.redeem(code, FLAW.otherClient, {}, other));
  if (grant.client.secret)
    return withCode((code) => grant.redeem(code, FLAW.wrongSecret, {}, { ...grant.client, secret: madeUp() }));
  const bare = await grant.authorize({ code_challenge: undefined, code_challenge_method: undefined });
  if (codeIn(bare)) await grant.redeem(bare, FLAW.noChallenge, { code_verifier: undefined });
}

async function tryRedirects(record: SignInRecord, grant: Grant, redirect: URL, isOwnClient: boolean): Promise<void> {
  // A client with a secret that somebody else registered may be a web application, whose port is fixed.
  if (redirect.hostname !== "localhost" && (isOwnClient || !grant.client.secret)) {
    const port = Number(redirect.port) + (redirect.port === "65535" ? -1 : 1);
    record.withOtherPort = await grant.authorize({ redirect_uri: Object.assign(new URL(redirect), { port }).href });
  }
  const unregistered = {
    "another host": `https://unregistered.example${redirect.pathname}`,
    "a longer path": `${redirect.origin}${redirect.pathname.replace(/\/$/, "")}/unregistered`,
  };
  for (const [flaw, uri] of Object.entries(unregistered))
    record.withUnregistered.push({ flaw, outcome: await grant.authorize({ redirect_uri: uri }) });
}

/** As long as a code verifier has to be. */
function madeUp(): string {
  return randomBytes(32).toString("base64url");
}
