import { allTraffic, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchMeta } from "../shared/fields.js";

const TRACEPARENT = /^(?!ff)(?<version>[\da-f]{2})-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}(?<more>-.*)?$/;
/** One member of each comma-separated list, by W3C Trace Context and W3C Baggage. */
const MEMBER = new Map([
  ["tracestate", /^(?:[a-z\d][a-z\d_*/@-]*=[ -+\--<>-~]+)?$/],
  ["baggage", /^[\w!#$%&'*+.^`|~-]+[ \t]*=[ \t]*(?:[!#-+\--:<-[\]-~]+[ \t]*)?(?:;.*)?$/],
]);

export default monitor({
  id: "meta/trace-context",
  title: "Trace context in _meta has the W3C formats",
  fix: "Copy traceparent, tracestate and baggage as a W3C propagator writes them, or leave them out.",
  idle: "no message carried trace context",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  watch: (context) =>
    watchMeta(
      context,
      (key, value) => !isWellFormed(key, value) && `has the value ${quote(value)}, which is not in its W3C format`,
      (key) => key === "traceparent" || MEMBER.has(key),
    ),
});

function isWellFormed(key: string, value: unknown): boolean {
  if (typeof value !== "string") return false;
  const member = MEMBER.get(key);
  if (member) return value === "" || value.split(",").every((text) => member.test(text.trim()));
  const { version, more } = TRACEPARENT.exec(value)?.groups ?? {};
  return version !== undefined && (version !== "00" || more === undefined);
}
