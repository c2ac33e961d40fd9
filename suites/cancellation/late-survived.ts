import { probe } from "../../harness/api.js";
import { utilityClauses } from "../shared/progress.js";
import { onThisConnection, usualReply } from "../traffic/mishap.js";
import { expectSurvival } from "./support/survival.js";

export default probe({
  id: "cancellation/late-survived",
  title: "A cancellation that comes after the response does no harm",
  fix: "Do nothing if the request is no longer running. A client's cancellation can always cross your response.",
  needs: { turn: "harmful" },
  uses: { usualReply },
  clauses: utilityClauses("MUST", "cancellation#timing-considerations"),
  async check(context) {
    const { request } = await onThisConnection(context.client, context.usualReply);
    await expectSurvival(context, { "a finished request": request.body.id });
  },
});
