import { allTraffic, isObject, monitor, quote } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";
import { faultsOfCall } from "../../schemas/sound.js";
import { messageClauses, nameOf } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/call-shape",
  title: "Requests and notifications from the server match the schema",
  fix: "Give the method as a string and params as an object with this revision's fields, or leave params out.",
  uses: { allTraffic },
  clauses: messageClauses("MUST"),
  idle: "the server sent no request or notification",
  watch: ({ protocol, pass, fail }) => ({
    message(call) {
      if (!("method" in call)) return;
      pass();
      const name = nameOf(call);
      const { method, params } = call.body;
      if (typeof method !== "string")
        return fail(`${name} method`, `In ${name}, method is ${quote(method)}, not a string.`, call);
      if (params !== undefined && !isObject(params))
        return fail(`${name} params`, `In ${name}, params is ${quote(params)}, not an object.`, call);
      for (const { path, message } of faultsOfCall(protocol, method, call.body)) {
        const field = formatPath(path.filter((step) => typeof step === "string"));
        fail(`${name} ${field}`, `In ${name}, ${formatPath(path)} ${message}.`, call);
      }
    },
  }),
});
