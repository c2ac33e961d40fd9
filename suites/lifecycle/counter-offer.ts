import { answered, errorIn, review, Skip } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { describeAnswer } from "../shared/negotiation.js";

export default review({
  id: "lifecycle/counter-offer",
  title: "An unsupported version gets a counter-offer, not an error",
  fix: "Answer with a result that names the newest version that the server supports. The client decides whether to go on.",
  // The text demands a counter-offer, yet the same page shows this error as an example.
  clauses: [{ ...LEGACY, level: "SHOULD", at: "basic/lifecycle#version-negotiation" }],
  check({ survey: { handshakes }, fail }) {
    const offers = new Set(handshakes.map(({ offered }) => offered));
    // Refusing a version that it offers itself breaks lifecycle/supported-version.
    const unsupported = handshakes.filter(({ asked }) => !offers.has(asked));
    if (unsupported.length === 0) throw new Skip("the server agreed to every version that was asked for");
    for (const { asked, answer } of unsupported) {
      if (!errorIn(answer)) continue;
      fail(
        answered(asked, answer),
        `initialize with ${asked} got ${describeAnswer(answer)} instead of a counter-offer.`,
        answer,
      );
    }
  },
});
