export { describeConformance, type ConformanceOptions } from "./library/vitest/describe.js";
