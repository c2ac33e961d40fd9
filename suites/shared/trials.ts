import { quote, type Trial } from "../../harness/api.js";

export const NEEDS_FUZZ = "only --fuzz makes such calls";

export function toolIn({ step }: Trial): string {
  return `tool ${quote(step.name, 200)}`;
}

export function argumentsIn({ step, hadForm }: Trial): string {
  const shown = quote(step.instead ?? step.arguments, 200);
  if (step.answer === "fail") return `${shown} with an error for an answer to its request`;
  const form = step.answer === "cancel" ? "cancelled" : step.answer ? "accepted" : "declined";
  return `${shown}${hadForm ? ` with its form ${form}` : ""}`;
}

export function callIn(trial: Trial): string {
  return `a call of ${toolIn(trial)} with ${argumentsIn(trial)}${trial.step.fault ? ", which is invalid" : ""}`;
}
