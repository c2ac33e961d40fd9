import { probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { VALIDATION } from "../traffic/mirrored.js";
import { NEEDS_PARAM_CALL, workingArguments } from "./support/param-calls.js";
import { expectAccepted } from "./support/param-faults.js";

export default probe({
  id: "headers/param-numeric",
  title: "An integer in an Mcp-Param header is compared as a number",
  fix: "Parse the header of an integer argument before comparing it, so that 42.0 matches 42.",
  needs: NEEDS_PARAM_CALL,
  uses: { working: workingArguments },
  clauses: [{ ...MODERN, level: "SHOULD", at: VALIDATION }],
  async check(context) {
    const integer = context.working.find(({ value }) => typeof value === "number");
    if (!integer) throw new Skip("no allowed call has an integer argument with x-mcp-header");
    const { call, header, value } = integer;
    await expectAccepted(context, call, `with ${header}: ${value}.0 for the argument ${value}`, {
      [header]: `${value}.0`,
    });
  },
});
