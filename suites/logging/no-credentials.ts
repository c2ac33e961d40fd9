import { allTraffic, monitor } from "../../harness/api.js";
import { isLog } from "./support/logs.js";

/** The last word says what a setting is: AUTH0_DOMAIN and TOKENIZER_MODEL hold no secret. */
const ENDS_AS_SECRET =
  /(?:key|token|secret|passw(?:or)?d|passphrase|pass|pwd|auth|authorization|credentials?|cookie|bearer|dsn|pat)[\W\d_]*$/i;
const LOOKUP_KEY = /(?:project|space|cache|partition|sort|primary|routing|object|site|publishable)[_-]?key$/i;
const KEY_FILE = /\.(?:json|pem|key|p12|ya?ml|txt)$/i;

export default monitor({
  id: "logging/no-credentials",
  title: "Log messages do not hold the credentials that the server was given",
  fix: "Leave keys, tokens and passwords out of log messages, also when logging a whole request or the environment.",
  idle: "the server was given no credentials, or sent no log message",
  uses: { allTraffic },
  clauses: [{ level: "MUST", at: "server/utilities/logging#security" }],
  watch({ credentials, pass, fail }) {
    const secrets = credentials.filter(
      ({ name, value }) => ENDS_AS_SECRET.test(name) && !LOOKUP_KEY.test(name) && !KEY_FILE.test(value),
    );
    return {
      message(message) {
        if (secrets.length === 0 || !isLog(message)) return;
        const text = JSON.stringify(message.body.params ?? {});
        const leaked = secrets.find(({ value }) => text.includes(JSON.stringify(value).slice(1, -1)));
        if (leaked) fail(leaked.name, `A log message holds the value of ${leaked.name}.`, message);
        else pass();
      },
    };
  },
});
