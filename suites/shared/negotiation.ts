import {
  Blocked,
  describeReply,
  dig,
  ERROR,
  errorIn,
  IMPOSSIBLE_VERSION,
  listOr,
  quote,
  resultIn,
  Unanswered,
  type Answer,
  type Clause,
  type Survey,
} from "../../harness/api.js";
import { LEGACY, type Revision } from "../../schemas/revisions.js";

/** The duty to keep to the negotiated version and capabilities. */
export const OPERATION: readonly Clause[] = [
  { until: "2025-03-26", level: "SHOULD", at: "basic/lifecycle#operation" },
  { since: "2025-06-18", ...LEGACY, level: "MUST", at: "basic/lifecycle#operation" },
];

/** Reads on after "got". */
export function describeAnswer(answer: Answer): string {
  return answer instanceof Unanswered ? `no answer (the server ${answer.what})` : describeReply(answer);
}

/** What is wrong with the answer to a modern request for the future version. It reads on after "got". */
export function versionRefusalFault(answer: Answer, served: Revision): string | undefined {
  const error = errorIn(answer);
  const wanted = `error ${ERROR.unsupportedVersion}`;
  if (error && error.code === undefined) throw new Blocked("the error has no integer code: see jsonrpc/error-object");
  if (error?.code !== ERROR.unsupportedVersion) return `${describeAnswer(answer)} instead of ${wanted}`;
  const supported = dig(error.data, "supported");
  const versions = listOr(supported);
  if (!versions.includes(served) || versions.some((version) => typeof version !== "string")) {
    return `${wanted} with ${quote(supported)} as data.supported, which must be an array of strings that holds "${served}"`;
  }
  const requested = dig(error.data, "requested");
  if (requested === IMPOSSIBLE_VERSION.future) return undefined;
  return `${wanted} with ${quote(requested)} as data.requested, which must be the version that was asked for`;
}

/** How a fresh process answered the future version, unless it had another reason to refuse that request. */
export function firstVersionAnswer(survey: Survey, revision: Revision): Answer | undefined {
  const { supported, unsupported } = survey.discovery;
  return resultIn(supported) && !survey.refusedHostCapabilities.has(revision) ? unsupported : undefined;
}
