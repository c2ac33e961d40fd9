import { Failure, review, Skip } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { describeAnswer } from "../shared/negotiation.js";

export default review({
  id: "lifecycle/discover-fallback",
  title: "A legacy server can still be initialized after server/discover",
  fix: "Answer an unknown request before initialize with an error, and go on waiting for initialize. Dual-era clients try server/discover first.",
  clauses: [{ ...LEGACY, level: "COMPAT", at: "basic/lifecycle#initialization" }],
  check({ survey: { era, failedFallback: answer } }) {
    if (era !== "legacy") throw new Skip("the server also speaks the modern revision");
    if (!answer) return;
    const { method } = answer.request;
    const asked = method === "initialize" ? "After server/discover, initialize" : method;
    throw new Failure(
      `${asked} got ${describeAnswer(answer)}, so a dual-era client cannot fall back on that connection.`,
      answer,
    );
  },
});
