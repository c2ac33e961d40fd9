import { cut, review, Skip } from "../../harness/api.js";
import { argumentsIn, toolIn } from "../shared/trials.js";
import { isDeliberate } from "./support/refusals.js";

export default review({
  id: "defects/era",
  title: "A tool that works under one era works under the other",
  fix: "Look for what the handler takes from the connection. Under 2026-07-28 it can send no request of its own: return input_required, and read the client's capabilities from each request. If the tool is meant for one era, name the protocol version in its refusal.",
  needs: { call: true },
  clauses: [{ level: "DEFECT", at: "server/tools#calling-tools" }],
  check({ record, fail }) {
    if (!record.eraGaps) throw new Skip("calls are compared under the newest revision of each of two eras");
    for (const { trial, exhibits, worksUnder } of record.eraGaps) {
      if (isDeliberate(trial)) continue;
      const subject = toolIn(trial);
      const how =
        trial.complaint === undefined ? "gets no reply" : `fails with ${JSON.stringify(cut(trial.complaint, 160))}`;
      fail(subject, `The ${subject} works under ${worksUnder}, but here ${argumentsIn(trial)} ${how}.`, ...exhibits);
    }
  },
});
