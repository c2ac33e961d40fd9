import { allTraffic, monitor, narrowed } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

const MAY_NEED_INPUT = ["tools/call", "prompts/get", "resources/read"];

export default monitor({
  id: "meta/input-required",
  title: "input_required answers only a call, a prompt or a read, and says what it needs",
  fix: "Use input_required only for tools/call, prompts/get and resources/read, with inputRequests, requestState or both.",
  idle: "no result asked for input",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/mrtr#supported-requests" }],
  watch: ({ pass, fail }) => ({
    result(reply) {
      const { resultType, inputRequests, requestState } = reply.result;
      if (resultType !== "input_required") return;
      pass();
      const { method } = reply.request;
      if (!MAY_NEED_INPUT.includes(method)) {
        fail(
          narrowed(method, "not allowed"),
          `${method} got an input_required result, which that method may not have.`,
          reply,
        );
      } else if (inputRequests === undefined && requestState === undefined) {
        fail(
          narrowed(method, "asks for nothing"),
          `${method} got an input_required result with neither inputRequests nor requestState.`,
          reply,
        );
      }
    },
  }),
});
