import { describeConformance } from "../library/vitest/describe.js";
import { serverFromEnvironment } from "../library/vitest/environment.js";

describeConformance({ ...serverFromEnvironment(), spec: "2025-11-25" });
