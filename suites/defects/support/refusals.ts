import { ERROR, type Trial } from "../../../harness/api.js";

/** A limit, a condition or a way forward. */
const STATES_POLICY =
  /\b(?:only|requir(?:es?|ed)|needs?|must|instead|upgrade|refus\w+|denied|forbidden|disabled|(?:turned|switched) off|deprecated|retired|no longer|un(?:available|supported)|can(?:not|'t) be (?:used|called|run))\b|(?:\bnot|n't) (?:\w+ )?(?:available|support|allow|permit|offer|enabled|implemented|work)/i;
/** What the checker did give, though each era has it in another place. */
const NAMES_PLUMBING =
  /elicit|sampling|\broots\b|logging\/|capabilit|\bclient.{0,20}(?:support|info)|back.?channel|server.(?:to.client|initiated)|input.?required|negotiated|\bcontext\b|_meta|\b(?:argument|param)/i;
const REPORTS_FAILURE = /failed to|went wrong|internal|could ?n.t|exception|unexpected|undefined|\bnull\b|validation/i;

/** Whether the author's own words turn the call down, so that no code broke. */
export function isDeliberate({ answered, complaint = "", step }: Trial): boolean {
  if (answered?.last.error?.code === ERROR.missingCapability) return false;
  // SDKs put the tool's name before its words.
  const words = complaint.replace(step.name, "");
  return STATES_POLICY.test(words) && !NAMES_PLUMBING.test(words) && !REPORTS_FAILURE.test(words);
}
