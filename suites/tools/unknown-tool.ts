import { Failure, probe } from "../../harness/api.js";
import { claimsSuccess, unknownTool } from "../traffic/unknown-tool.js";

export default probe({
  id: "tools/unknown-tool",
  title: "Calling a tool that does not exist is reported as an error",
  fix: "Look the name up before running anything, and answer an unknown one with error -32602.",
  needs: { capability: "tools" },
  uses: { reply: unknownTool },
  // The pages describe the error without a keyword. On a success, the host tells the model that the call worked.
  clauses: [{ level: "COMPAT", at: "server/tools#error-handling" }],
  check({ reply }) {
    if (claimsSuccess(reply))
      throw new Failure("Calling a tool that does not exist got a result without isError.", reply);
  },
});
