import {
  describeResponse,
  isRefusal,
  narrowed,
  review,
  showsOAuth,
  Skip,
  type Gate,
  type Gates,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { factsOf, mustSince, OPEN, OVER_HTTP, requireAnswer, UNCLEAR } from "./support/oauth.js";

function isClosed(gate: Gate | undefined): boolean {
  return gate !== undefined && isRefusal(gate.withoutToken.exchange) && !gate.withoutToken.unclear;
}

/**
 * A server may leave some methods open to all, but then it lets everyone initialize. That it refuses server/discover
 * says less: it may refuse whatever it does not know.
 */
function admitsNobody(legacy: Gates | undefined, own: Gates): boolean {
  const { served, unclear } = legacy?.opening.withoutToken ?? {};
  return isClosed(legacy?.opening) || (!served && !unclear && isClosed(own.opening));
}

function gateOf(era: Gates | undefined, name: string): Gate | undefined {
  return era?.inside.find((gate) => gate.name === name);
}

function guardsCalls(era: Gates | undefined): boolean {
  return isClosed(gateOf(era, "tools/call"));
}

/** A list that anyone gets without a session, while calls are refused, is published on purpose. */
function publishes(era: Gates | undefined, name: string): boolean {
  const list = name.endsWith("/list") ? gateOf(era, name)?.withoutToken : undefined;
  if (!list?.served || !guardsCalls(era)) return false;
  const { headers, url } = list.exchange.request;
  // On HTTP+SSE the session is in the URL.
  return !headers["Mcp-Session-Id"] && url.href === era?.opening.withoutToken.exchange.request.url.href;
}

export default review({
  id: "auth/every-request",
  title: "Every kind of request needs the token",
  fix: "Verify the token in front of the whole endpoint: on each POST, GET and DELETE, with or without a session, in both eras. A session id is no credential.",
  needs: OVER_HTTP,
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/authorization#token-handling" },
    ...mustSince("2025-06-18", "access-token-privilege-restriction", "security-considerations"),
  ],
  check({ survey, revision, fail }) {
    const facts = factsOf(survey);
    const { gates, withoutToken: refusal, withBadToken } = facts;
    const own = gates[eraOf(revision)];
    if (facts.unclear.includes(refusal)) throw new Skip(UNCLEAR);
    if (!isRefusal(refusal)) throw new Skip(OPEN);
    if (!own || own.inside.length === 0) throw new Skip("it takes a valid bearer token");
    const other = own === gates.legacy ? gates.modern : gates.legacy;
    const wants401 = showsOAuth(facts) && refusal.status === 401;
    let isUnclear = false;

    for (const gate of [own.opening, ...own.inside]) {
      const { name } = gate;
      const twin = gateOf(other, name);
      const mayBeOpen = gate === own.opening || publishes(own, name) || (publishes(other, name) && guardsCalls(own));
      const mustBeClosed = !mayBeOpen && (admitsNobody(gates.legacy, own) || isClosed(twin));
      const tries = [
        { ...gate.withoutToken, token: "no token", judged: mustBeClosed },
        { ...gate.withBadToken, token: "a made-up token", judged: isClosed(gate) && withBadToken.status === 401 },
      ];
      for (const { exchange, served, unclear, token } of tries.filter(({ judged }) => judged)) {
        const where = exchange.request.headers["Mcp-Session-Id"] ? " in a live session" : "";
        const asked = `With ${token}, ${name}${where}`;
        const { status = 0 } = exchange;
        if (unclear) isUnclear = true;
        else if (served)
          fail(narrowed(name, token), `${asked} was served, though other requests are refused.`, exchange);
        else if (wants401 && [200, 403, 500].includes(status))
          fail(narrowed(name, `${token}, not 401`), `${asked} got ${describeResponse(exchange)}, not 401.`, exchange);
      }
    }
    for (const { withoutToken } of own.inside) requireAnswer(withoutToken.exchange);
    if (isUnclear) throw new Skip(UNCLEAR);
  },
});
