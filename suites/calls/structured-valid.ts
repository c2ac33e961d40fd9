import { allTraffic, monitor, narrowed, objectOr, type JsonObject } from "../../harness/api.js";
import type { InstanceCheck } from "../../schemas/instances.js";
import { formatPath } from "../../schemas/protocol.js";
import { checkerFor } from "./support/instances.js";
import { otherChoices } from "./support/variations.js";
import { hasStructuredContent, watchOutputs } from "../shared/tool-results.js";

export default monitor({
  id: "calls/structured-valid",
  title: "A tool's structuredContent fits its outputSchema",
  fix: "Correct the named field or the schema. Clients that validate discard the whole result.",
  needs: { capability: "tools", call: true },
  idle: "no structured result could be checked against a schema",
  uses: { allTraffic, otherChoices },
  clauses: [{ since: "2025-06-18", level: "MUST", at: "server/tools#output-schema" }],
  watch({ revision, pass, fail }) {
    const checks = new WeakMap<JsonObject, Promise<InstanceCheck>>();
    return watchOutputs(async ({ reply, subject, outputSchema }) => {
      if (!outputSchema || !hasStructuredContent(reply.result, revision)) return;
      const check = checks.get(outputSchema) ?? checkerFor(outputSchema, revision);
      checks.set(outputSchema, check);
      const violations = (await check)(reply.result.structuredContent);
      if (violations) pass();
      for (const { path, message } of violations ?? []) {
        const field = formatPath(["structuredContent", ...path]);
        // Any other key may be data, which changes from run to run.
        const property = Object.keys(objectOr(outputSchema.properties)).find((name) => name === path[0]);
        fail(
          narrowed(subject, property),
          `The result of ${subject} breaks its outputSchema: ${field} ${message}.`,
          reply,
        );
      }
    });
  },
});
