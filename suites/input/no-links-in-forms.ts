import { allTraffic, dig, monitor, objectOr, quote } from "../../harness/api.js";
import { isFormMode, watchAsks } from "../shared/asks.js";

const INVITATION = /\]\(https?:|\b(?:click|visit|open|go to|sign in at|log in at)\b[^\n.]{0,40}https?:\/\//i;

export default monitor({
  id: "input/no-links-in-forms",
  title: "A form holds no link for the user to follow",
  fix: "Send the user to a page through URL mode, where the client shows the address and asks first.",
  idle: "the server asked for no form",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "client/elicitation#safe-url-handling" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      (params) => {
        const fields = Object.values(objectOr(dig(params, "requestedSchema", "properties")));
        const texts = [params.message, ...fields.flatMap((field) => [dig(field, "title"), dig(field, "description")])];
        const invitation = texts.find((text) => typeof text === "string" && INVITATION.test(text));
        return invitation !== undefined && `with a form that says ${quote(invitation)}`;
      },
      isFormMode,
    ),
});
