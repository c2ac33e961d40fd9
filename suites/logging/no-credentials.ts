import { allTraffic, monitor } from "../../harness/api.js";
import { loggedCalls } from "./support/logged-calls.js";
import { isLog, logRequests } from "./support/logs.js";

/** The last word says what a setting is: AUTH0_DOMAIN and TOKENIZER_MODEL hold no secret. */
const ENDS_AS_SECRET =
  /(?:key|token|secret|passw(?:or)?d|passphrase|pass|pwd|auth|authorization|credentials?|cookie|bearer|dsn|pat)[\W\d_]*$/i;
const LOOKUP_KEY = /(?:project|space|cache|partition|sort|primary|routing|object|site|publishable)[_-]?key$/i;
const KEY_FILE = /\.(?:json|pem|key|p12|ya?ml|txt)$/i;

/** Secrets that the server found elsewhere, and whose form leaves no doubt. */
const EVIDENT = {
  "a private key": /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/,
  "an API token":
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[bp]-|sk-|sk_live_)(?=[\w-]{0,60}\d)(?=[\w-]{0,60}[A-Z])[\w-]{20}/,
  "a bearer token": /\bBearer eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{16}/,
  "a URL with a password": /:\/\/[\w.-]{1,64}:(?=[\w!.-]{0,64}\d)[\w!.-]{6,64}@/,
  "a password or key":
    /(?:password|client[_-]?secret|api[_-]?key|access[_-]?token)\\?"?\s?[=:]\s?\\?"?(?=[\w-]{0,64}\d)(?=[\w-]{0,64}[a-z])[\w-]{12,200}(?![\w*\u2026-]|\.\.)/i,
};

export default monitor({
  id: "logging/no-credentials",
  title: "Log messages hold no credentials",
  fix: "Leave keys, tokens and passwords out of log messages, also when logging a whole request or the environment.",
  idle: "the server sent no log message",
  uses: { allTraffic, logRequests, loggedCalls },
  clauses: [{ level: "MUST", at: "server/utilities/logging#security" }],
  watch({ credentials, pass, fail }) {
    const secrets = credentials.filter(
      ({ name, value }) => ENDS_AS_SECRET.test(name) && !LOOKUP_KEY.test(name) && !KEY_FILE.test(value),
    );
    return {
      message(message) {
        if (!isLog(message)) return;
        const text = JSON.stringify(message.body.params ?? {});
        const leaked = secrets.find(({ value }) => text.includes(JSON.stringify(value).slice(1, -1)));
        const [evident] = Object.entries(EVIDENT).find(([, form]) => form.test(text)) ?? [];
        if (leaked) fail(leaked.name, `A log message holds the value of ${leaked.name}.`, message);
        else if (evident) {
          // Nothing masks a secret that the checker was not given, so the message is not shown.
          const event = { kind: "event", text: `the server logged ${evident}, which is not shown here` } as const;
          fail(evident, `A log message holds ${evident}.`, event);
        } else pass();
      },
    };
  },
});
