import { allTraffic, methodOf, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { RECEIVING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { tokenOf } from "../shared/progress.js";

const CHANGE = /^notifications\/(?:(?:tools|prompts|resources)\/list_changed|resources\/updated)$/;

export default monitor({
  id: "streams/related-notifications",
  title: "Notifications on a request's stream relate to that request",
  fix: "Send progress on the stream of the request that gave the token, and changes on a subscriptions/listen stream.",
  needs: { transports: STREAMABLE },
  idle: "the server sent no notification on a request's stream",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: RECEIVING }],
  watch({ pass, fail }) {
    const tokens = new Set<unknown>();
    return {
      clientMessage: (message) => void tokens.add(tokenOf(message)),
      message(message) {
        const request = message.frame.http?.carries;
        const asked = methodOf(request);
        if (message.kind !== "notification" || asked === undefined || asked === "subscriptions/listen") return;
        const { method, params } = message;
        // A token that nobody gave is progress/known-token's finding.
        const foreignProgress =
          method === "notifications/progress" &&
          params.progressToken !== undefined &&
          tokens.has(params.progressToken) &&
          params.progressToken !== tokenOf({ body: request?.value });
        // A tool may itself have caused the change that it announces.
        const foreignChange = CHANGE.test(method) && asked !== "tools/call";
        if (foreignProgress || foreignChange)
          fail(method, `The stream for ${quote(asked)} carried ${method}, which is not about that request.`, message);
        else pass();
      },
    };
  },
});
