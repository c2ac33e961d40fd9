import type { Rule } from "../../harness/api.js";
import completionId from "./completion-id.js";
import extraIgnored from "./extra-ignored.js";
import missingAskedAgain from "./missing-asked-again.js";
import noLinksInForms from "./no-links-in-forms.js";
import noSecretsInForms from "./no-secrets-in-forms.js";
import pingAnswered from "./ping-answered.js";
import responsesValidated from "./responses-validated.js";
import retryAccepted from "./retry-accepted.js";
import samplingToolResults from "./sampling-tool-results.js";
import uniqueKeys from "./unique-keys.js";
import stateBound from "./state-bound.js";
import stateVerified from "./state-verified.js";
import urlHttps from "./url-https.js";
import urlRequiredError from "./url-required-error.js";
import urlSafe from "./url-safe.js";

const rules: Rule[] = [
  completionId,
  extraIgnored,
  missingAskedAgain,
  noLinksInForms,
  noSecretsInForms,
  pingAnswered,
  responsesValidated,
  retryAccepted,
  samplingToolResults,
  uniqueKeys,
  stateVerified,
  stateBound,
  urlHttps,
  urlRequiredError,
  urlSafe,
];

export default rules;
