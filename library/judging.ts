// What a check needs only once the server answers. It loads while the server starts.
export { withHostVerdicts } from "../hosts/verdicts.js";
export { RULES } from "../suites/index.js";
export { withLocations } from "./locate.js";
export { isKnownFault, withOwners } from "./sdks.js";
