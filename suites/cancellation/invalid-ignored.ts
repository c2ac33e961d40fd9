import { NO_SUCH_NAME, probe } from "../../harness/api.js";
import { utilityClauses } from "../shared/progress.js";
import { expectSurvival } from "./support/survival.js";

export default probe({
  id: "cancellation/invalid-ignored",
  title: "Cancelling an unknown request does no harm",
  fix: "Look the id up among the running requests, and do nothing if it is missing or not there.",
  needs: { turn: "harmful" },
  clauses: utilityClauses("SHOULD", "cancellation#error-handling"),
  check: (context) => expectSurvival(context, { "an unknown request": NO_SUCH_NAME, "no request": undefined }),
});
