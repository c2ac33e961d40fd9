import { answered, Blocked, ERROR, probe, type JsonObject } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { exchangeWith, STREAMABLE } from "../shared/http.js";
import { codeIn, describeOutcome } from "../traffic/mirrored.js";
import { FOREIGN_URI } from "../traffic/missing-resource.js";
import { unknownMethod } from "../traffic/unknown-method.js";

const REMOVED: Record<string, JsonObject> = {
  ping: {},
  "logging/setLevel": { level: "debug" },
  "resources/subscribe": { uri: FOREIGN_URI },
  "resources/unsubscribe": { uri: FOREIGN_URI },
};

export default probe({
  id: "http/modern-removed-methods",
  title: "A method that the revision removed gets HTTP 404 and error -32601",
  fix: "Under this revision, answer ping, logging/setLevel, resources/subscribe and resources/unsubscribe as you answer an unknown method.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { unknown: unknownMethod },
  // The duty is about a method that the server does not implement, and no sentence forbids it to keep one.
  clauses: [
    {
      ...MODERN,
      level: "SHOULD",
      at: "basic/transports/streamable-http#protocol-version-header",
      basis: "conflicting-texts",
    },
  ],
  async check({ client, unknown, hasRoom, fail }) {
    if (unknown.error?.code !== ERROR.methodNotFound || unknown.frame.http?.status !== 404)
      throw new Blocked("an unknown method gets no such answer either: see http/modern-unknown-method");
    for (const [method, params] of Object.entries(REMOVED).slice(0, hasRoom() ? undefined : 1)) {
      const body = client.compose({ id: client.connection.nextId(), method, params, faulty: "a removed method" });
      const exchange = await exchangeWith(client, { method: "POST", body });
      if (exchange.status === 404 && codeIn(exchange) === ERROR.methodNotFound) continue;
      const got = describeOutcome(exchange);
      fail(answered(method, exchange), `${method}, which ${client.revision} does not have, got ${got}.`, exchange);
    }
  },
});
