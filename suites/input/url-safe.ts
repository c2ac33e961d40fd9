import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { isUrlMode, watchAsks } from "../shared/asks.js";

const CREDENTIAL = /^(?:password|api[_-]?key|access[_-]?token|client[_-]?secret)$/i;

export default monitor({
  id: "input/url-safe",
  title: "An elicitation's URL is valid and carries no credentials",
  fix: "Give an absolute URL that is safe to show to anyone, and have the user sign in on that page.",
  idle: "the server asked to open no URL",
  clauses: [{ since: "2025-11-25", level: "MUST", at: "client/elicitation#url-mode-elicitation-requests" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      ({ url }) => {
        if (typeof url !== "string") return undefined;
        if (!URL.canParse(url)) return `with ${quote(url)}, which is no valid URL`;
        const { password, searchParams } = new URL(url);
        const credential = password
          ? "password"
          : [...searchParams].find(([name, value]) => value && CREDENTIAL.test(name))?.[0];
        return credential && `with a URL that carries a credential (${credential})`;
      },
      isUrlMode,
    ),
});
