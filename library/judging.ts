// What a check needs only once the server answers. On stdio it loads while the server starts.
import type { Command, RunSettings } from "../harness/basics/settings.js";
import type { Judging } from "../harness/run/check.js";
import { withHostVerdicts } from "../hosts/verdicts.js";
import { RULES } from "../suites/index.js";
import { withLocations } from "./locate.js";
import { listedBy } from "./manifests.js";
import { isKnownFault, withOwners } from "./sdks.js";
import { chooseRules, type Selection } from "./selection.js";

export function judgingOf(selection: Selection, { chosenHosts }: RunSettings, command?: Command): Judging {
  return {
    rules: { ...chooseRules(RULES, selection), isKnownFault },
    listed: listedBy(command),
    amend: (report, survey) => withLocations(withOwners(withHostVerdicts(report, survey, chosenHosts)), "."),
  };
}
