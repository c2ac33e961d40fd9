import { describeAnswer, isObject, isSuccess, JSON_TYPE, narrowed, quote, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, crashed, isPassing, notReached, signInOf } from "./support/sign-in.js";

const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
const FIELDS: Record<string, [wanted: string, fits: (value: unknown) => boolean]> = {
  access_token: ["a string", isText],
  token_type: ['"Bearer"', (value) => typeof value === "string" && value.toLowerCase() === "bearer"],
  expires_in: ["a number", (value) => value === undefined || typeof value === "number"],
  refresh_token: ["a string", (value) => value === undefined || typeof value === "string"],
  scope: ["a string", (value) => value === undefined || typeof value === "string"],
};

export default review({
  id: "auth/token-response",
  title: "The token endpoint answers with a token response or an OAuth error",
  fix: 'Answer 200 with JSON that has access_token and token_type "Bearer", and with Cache-Control: no-store. Refuse with 400 and JSON that has an error code.',
  needs: OVER_HTTP,
  clauses: byOAuth(),
  check({ survey, fail }) {
    const record = signInOf(survey);
    // Before a client has got anywhere, an error page may just mean that this is no token endpoint.
    const calls = record.calls.filter(
      ({ exchange }) => !isPassing(exchange) && (record.issuer?.response ?? record.use),
    );
    if (calls.length === 0) throw notReached(record, "");
    for (const { grant, flaw, exchange } of calls) {
      const { status, mediaType, json, headers } = exchange;
      const got = `A token request with ${flaw ?? `the ${grant} grant`} got ${describeAnswer(exchange)}`;
      const wrong = (subject: string, message: string): void => fail(subject, message, exchange);
      if (crashed(exchange)) wrong(narrowed(flaw ?? grant, "a server error"), `${got}.`);
      else if (!isObject(json) || mediaType !== JSON_TYPE)
        wrong(narrowed("", isSuccess(exchange) ? "no JSON" : "no JSON error"), `${got}, not a JSON object.`);
      else if (!isSuccess(exchange)) {
        if (!isText(json.error)) wrong("error", `${got}, with no error code.`);
      } else if (json.error && !json.access_token) wrong(narrowed("", "an error with 200"), `${got}, not 400.`);
      else {
        if (status !== 200) wrong(narrowed("", "not 200"), `${got}, not 200.`);
        if (!/\bno-store\b/i.test(headers["cache-control"] ?? ""))
          wrong("Cache-Control", "A response with a token lacks Cache-Control: no-store.");
        for (const [field, [wanted, fits]] of Object.entries(FIELDS))
          if (!fits(json[field]))
            wrong(field, `The token response's ${field} is ${quote(json[field])}, not ${wanted}.`);
      }
    }
  },
});
