import {
  Blocked,
  Failure,
  isObject,
  keepUnanswered,
  listOr,
  LISTS,
  probe,
  Unanswered,
  type Probe,
} from "../../../harness/api.js";

/** Each feature's page states the same duty for its own capability. */
export function featureDeclared(feature: "tools" | "prompts" | "resources"): Probe {
  const { method } = LISTS[feature];
  return probe({
    id: `capabilities/${feature}-declared`,
    title: `A server that has ${feature} declares them`,
    fix: `Add "${feature}": {} to the server's capabilities. Without it, clients never ask for the list.`,
    // A client should not ask for what is not declared, so the server may be unprepared.
    needs: { turn: "harmful" },
    clauses: [{ level: "MUST", at: `server/${feature}#capabilities` }],
    async check({ client }) {
      if (client.declares(feature)) return;
      const capabilities = client.greeting.reply?.result?.capabilities;
      if (!isObject(capabilities) || feature in capabilities) {
        throw new Blocked("the server's capabilities could not be read");
      }
      const request = client.start(method, undefined, { faulty: `${method} without the capability` });
      const reply = await client.replyIfAny(request).catch(keepUnanswered);
      if (reply && !(reply instanceof Unanswered) && listOr(reply.result?.[feature]).length > 0) {
        throw new Failure(`${method} lists ${feature}, but the server does not declare that capability.`, reply);
      }
    },
  });
}
