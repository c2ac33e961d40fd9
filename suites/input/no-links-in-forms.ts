import { allTraffic, monitor, quote } from "../../harness/api.js";
import { watchForms } from "../shared/asks.js";

const INVITATION = /\]\(https?:|\b(?:click|visit|open|go to|sign in at|log in at)\b[^\n.]{0,40}https?:\/\//i;

export default monitor({
  id: "input/no-links-in-forms",
  title: "A form holds no link for the user to follow",
  fix: "Send the user to a page through URL mode, where the client shows the address and asks first.",
  idle: "the server asked for no form",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "client/elicitation#safe-url-handling" }],
  watch: (context) =>
    watchForms(context, ({ message, fields }) => {
      const invitation = [message, ...fields.flatMap(({ labels }) => labels)].find((text) => INVITATION.test(text));
      return invitation !== undefined && `with a form that says ${quote(invitation)}`;
    }),
});
