import { allTraffic, dig, listOr, monitor } from "../../harness/api.js";

const URL_ELICITATION_REQUIRED = -32042;

export default monitor({
  id: "input/url-required-error",
  title: "Error -32042 lists the URL elicitations that it requires",
  fix: 'Use this code only with data.elicitations, each with mode "url", a url, a message and an elicitationId.',
  idle: "no error required an elicitation",
  uses: { allTraffic },
  clauses: [
    {
      since: "2025-11-25",
      until: "2025-11-25",
      level: "MUST",
      at: "client/elicitation#url-elicitation-required-error",
    },
  ],
  watch: ({ pass, fail }) => ({
    message(reply) {
      if (reply.kind !== "reply" || reply.error?.code !== URL_ELICITATION_REQUIRED) return;
      const listed = listOr(dig(reply.error.data, "elicitations"));
      const complete = (item: unknown): boolean =>
        dig(item, "mode") === "url" &&
        ["url", "message", "elicitationId"].every((field) => typeof dig(item, field) === "string");
      if (listed.length > 0 && listed.every(complete)) return pass();
      const fault =
        listed.length === 0 ? "lists no elicitations" : "lists an elicitation that is not a whole one in URL mode";
      fail(reply.request.method, `The error -32042 for ${reply.request.method} ${fault}.`, reply);
    },
  }),
});
