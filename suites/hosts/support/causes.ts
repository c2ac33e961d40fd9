import type { Loss } from "../../../hosts/losses.js";
import type { Prediction } from "../../../hosts/predict.js";

/** The causes of lost tools that have a rule of their own, by the rig's name for each. */
export const CAUSES = {
  pages: ["pages"],
  nameLength: ["name length"],
  nameClash: ["duplicate name", "name clash"],
  booleanProperty: ["boolean parameter", "output boolean parameter"],
  parameterName: ["parameter name", "long parameter name"],
} as const;

export function lossesTo(causes: readonly string[]): (prediction: Prediction) => Loss[] {
  return ({ losses }) => losses.filter(({ cause }) => causes.includes(cause));
}
