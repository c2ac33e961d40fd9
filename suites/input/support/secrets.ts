const VENDOR =
  "github|gitlab|slack|discord|telegram|notion|jira|linear|stripe|openai|anthropic|gemini|aws|azure|gcp|google|npm|hf|twilio|sendgrid";

/** Things that grant access or authorize a payment, whatever stands before them. */
const SECRETS = [
  "pass ?(?:word|wd|phrase|code)",
  `(?:api|private|secret|access|signing|encryption|master|service role|${VENDOR}) ?key`,
  `(?:access|auth|api|bearer|refresh|session|identity|bot|personal|secret|admin|${VENDOR}) ?token`,
  `(?:client|api|app|consumer|webhook|signing|shared|jwt|totp|${VENDOR}) ?secret`,
  `(?:${VENDOR}) pat`,
  "(?:seed|recovery|mnemonic) phrase",
  "(?:2 ?fa|mfa|two factor|t?otp|one time|recovery|card security) code|t?otp",
  "(?:credit|debit|payment|bank) ?card(?: ?(?:number|no))?|cc ?(?:number|num)|cvv|cvc",
  "(?:card|bank|atm|security|account) pin",
].join("|");

/** The last words say what a name stands for: "max_tokens" and "password_policy" are no secrets. */
const ENDS_AS_SECRET = new RegExp(
  `(?:(?:^| )(?:${SECRETS})|password|^card ?number)(?: (?:confirm(?:ation)?|again|value|input))?$`,
);
/** Words that make it a question about a secret, as in "path_to_private_key", or a key that is meant to be seen. */
const ABOUT_A_SECRET =
  /^(?:has|is|why|which|who|what|how|when|where)\b|\b(?:public|publishable|not?|never|without|whose|with|of|for|to|about|name|label|describe)\b/;

/** As in "github token" for `GitHubToken2`. */
export function wordsOf(name: string): string {
  return name
    .replace(/GitHub|GitLab|OpenAI|OAuth/g, (brand) => ` ${brand.toLowerCase()} `)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .replace(/[^a-z\d]+|\d+$/g, " ")
    .trim();
}

/** Whether a name or a short label stands for a secret itself. */
export function namesSecret(name: string): boolean {
  const words = wordsOf(name);
  return ENDS_AS_SECRET.test(words) && !isAboutSecret(words);
}

export function isAboutSecret(words: string): boolean {
  return ABOUT_A_SECRET.test(words);
}

/** The prefixes by which well-known services mark their secret keys and tokens. */
export const ISSUED_SECRET =
  /(?<![\w-])(?:gh[pousr]_\w{8}|github_pat_|glpat-|xox[abps]-|[sr]k_(?:live|test)_|sk-(?:proj|ant|live)-|sk-[A-Za-z\d]{20}|ya29\.)/;
