import { eraOf, LEGACY, type Revision } from "../../schemas/revisions.js";
import type { Site } from "../transports/http/channel.js";
import type { HttpExchange } from "../wire/frame.js";
import { isRefusal } from "../wire/http.js";
import type { Access } from "./access.js";
import type { SignInRecord } from "./audit.js";
import { discover, showsOAuth, type Discovery } from "./discovery.js";
import { tryInside, tryOpening, type Gates } from "./gates.js";
import { Fetcher, type Timeouts } from "./fetcher.js";

/** What clients with no valid credentials get to see, and what the sign-in showed. */
export interface Authorization extends Discovery {
  readonly userSentAuthorization: boolean;
  /** The first request that needs a token, or else the opening: with no credentials, and with a made-up token. */
  readonly withoutToken: HttpExchange;
  readonly withBadToken: HttpExchange;
  /** Those of the two that may have been refused for lack of another header of the user's. */
  readonly unclear: readonly HttpExchange[];
  readonly gates: Partial<Record<ReturnType<typeof eraOf>, Gates>>;
  /** Valid requests that got 403 in spite of the user's token. */
  readonly forbidden: readonly HttpExchange[];
  /** With `--test-issuer`. A server may mirror its metadata, which says nothing about the real one. */
  readonly testIssuer: string | undefined;
  /** With `--oauth`. */
  readonly signIn: SignInRecord | undefined;
}

/** `judged` is oldest first, and empty for a server that let nobody in. */
export async function gatherAuthorization(
  site: Site,
  judged: readonly Revision[],
  timeouts: Timeouts,
  access: Access | undefined,
): Promise<Authorization> {
  const fetcher = access?.fetcher ?? new Fetcher(site, timeouts);
  const { userHeaders, refusals } = site.origin;
  const sent = Object.entries(userHeaders).find(([name]) => name.toLowerCase() === "authorization")?.[1];
  const hasToken = /^bearer /i.test(sent ?? "");
  const newest = judged.at(-1) ?? LEGACY.until;
  const opening = await tryOpening(fetcher, newest);
  let found = await discover(fetcher, [opening.withoutToken.exchange, opening.withBadToken.exchange]);

  const gates: Authorization["gates"] = { [eraOf(newest)]: { opening, inside: [] } };
  // Any other kind of credential is the server's own affair, and so is where it asks for it.
  if (judged.length > 0 && (hasToken || showsOAuth(found) || refusals.has(401))) {
    const forgeries = await access?.forgeries?.();
    const legacy = judged.findLast((revision) => eraOf(revision) === "legacy") ?? LEGACY.until;
    for (const revision of new Set([newest, legacy])) {
      const own = revision === newest ? opening : await tryOpening(fetcher, revision);
      const rest = judged.includes(revision) ? await tryInside(fetcher, revision, own, forgeries) : { inside: [] };
      gates[eraOf(revision)] = { opening: own, ...rest };
    }
  }
  const eras = Object.values(gates);
  const candidates = [...eras.map((era) => era.opening), ...eras.flatMap(({ inside }) => inside)];
  const closed = candidates.find(({ withoutToken }) => isRefusal(withoutToken.exchange) && !withoutToken.unclear);
  const front = ((opening.withoutToken.served || opening.withoutToken.unclear) && closed) || opening;
  const [withoutToken, withBadToken] = [front.withoutToken.exchange, front.withBadToken.exchange];
  if (front !== opening) found = await discover(fetcher, [withoutToken, withBadToken]);
  if (!access) fetcher.close();

  return {
    ...found,
    userSentAuthorization: sent !== undefined,
    withoutToken,
    withBadToken,
    unclear: [front.withoutToken, front.withBadToken].filter(({ unclear }) => unclear).map(({ exchange }) => exchange),
    gates,
    forbidden: (hasToken && refusals.get(403)) || [],
    testIssuer: access?.ownIssuer,
    signIn: await access?.audit?.(),
  };
}
