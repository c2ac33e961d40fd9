export type { Progress } from "./harness/basics/settings.js";
export { check } from "./library/check.js";
export { compare, type CompareOptions, type Side } from "./library/compare.js";
export type { CallEntry } from "./library/calls.js";
export type { CheckOptions } from "./library/options.js";
export { UsageError } from "./library/usage.js";
export type { Change, Comparison, ConformanceChange } from "./reports/compare/comparison.js";
export type {
  Diagnosis,
  Evidence,
  Finding,
  Level,
  Report,
  Result,
  Revision,
  ServerProfile,
  Status,
  Transport,
} from "./reports/report.js";
