import { Failure } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { callUnknownTool, claimsSuccess } from "../shared/unknown-tool.js";

export default probe({
  id: "tools/unknown-tool",
  title: "Calling a tool that does not exist is reported as an error",
  fix: "Look the name up before running anything, and answer an unknown one with error -32602.",
  needs: { capability: "tools" },
  // The pages describe the error without a keyword. On a success, the host tells the model that the call worked.
  clauses: [{ level: "COMPAT", at: "server/tools#error-handling" }],
  async check({ client }) {
    const reply = await callUnknownTool(client);
    if (claimsSuccess(reply))
      throw new Failure("Calling a tool that does not exist got a result without isError.", reply);
  },
});
