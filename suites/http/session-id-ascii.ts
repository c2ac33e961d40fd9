import { HEADER, monitor, quote } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { NO_SESSION, WITH_SESSIONS } from "./support/statuses.js";

export default monitor({
  id: "http/session-id-ascii",
  title: "A session id holds only visible ASCII",
  fix: "Send one Mcp-Session-Id header, made of the characters 0x21 to 0x7E, such as a random UUID.",
  needs: { transports: STREAMABLE },
  uses: {},
  clauses: [{ ...WITH_SESSIONS, level: "MUST", at: "basic/transports#session-management" }],
  idle: NO_SESSION,
  watch: ({ pass, fail }) => ({
    result({ request }) {
      const exchange = request.method === "initialize" ? request.frame.http : undefined;
      const id = exchange?.headers[HEADER.session.toLowerCase()];
      if (!exchange || !id) return;
      const code = /[^!-~]/.exec(id)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
      if (code) fail("", `The session id ${quote(id)} holds the byte 0x${code}, which is not visible ASCII.`, exchange);
      else pass();
    },
  }),
});
