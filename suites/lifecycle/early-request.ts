import { monitor, quote } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";

export default monitor({
  id: "lifecycle/early-request",
  title: "The server sends no request but ping before initialized",
  fix: "Send the request once notifications/initialized has arrived, not from the initialize handler.",
  uses: {},
  clauses: [{ ...LEGACY, level: "SHOULD", at: "basic/lifecycle#initialization" }],
  watch({ pass, fail }) {
    let initialized = false;
    return {
      clientMessage(message) {
        if (message.kind !== "notification" || message.method !== "notifications/initialized") return;
        initialized = true;
        pass();
      },
      message(message) {
        if (initialized || message.kind !== "request") return;
        const { method } = message;
        if (method === "ping" || method.startsWith("notifications/")) return;
        fail(quote(method), `The server sent the request ${quote(method)} before notifications/initialized.`, message);
      },
    };
  },
});
