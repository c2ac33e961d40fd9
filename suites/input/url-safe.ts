import { allTraffic, monitor, quote, type Secret } from "../../harness/api.js";
import { isUrlMode, watchAsks } from "../shared/asks.js";

const CREDENTIAL = /^(?:password|access[_-]?token|client[_-]?secret)$/i;
/** Some sign-in pages take the application's public id as `api_key`, so there the value must show that it is secret. */
const API_KEY = { name: /^api[_-]?key$/i, secretValue: /^sk[_-]|secret/i };

export default monitor({
  id: "input/url-safe",
  title: "An elicitation's URL is valid and carries no credentials",
  fix: "Give an absolute URL that is safe to show to anyone, and have the user sign in on that page.",
  idle: "the server asked to open no URL",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "MUST", at: "client/elicitation#url-mode-elicitation-requests" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      ({ url }) => {
        if (typeof url !== "string") return undefined;
        if (!URL.canParse(url)) return ["no URL", `with ${quote(url)}, which is no valid URL`];
        const { password, searchParams } = new URL(url);
        const credential = password
          ? "password"
          : [...searchParams].find(([name, value]) => value && isSecret(name, value, context.credentials))?.[0];
        return credential && [`credential ${credential}`, `with a URL that carries a credential (${credential})`];
      },
      isUrlMode,
    ),
});

function isSecret(name: string, value: string, given: readonly Secret[]): boolean {
  if (CREDENTIAL.test(name)) return true;
  return API_KEY.name.test(name) && (API_KEY.secretValue.test(value) || given.some((secret) => secret.value === value));
}
