import type { ToolCall } from "../../reports/report.js";
import type { Caller } from "../tools/caller.js";
import type { Sighting } from "../tools/eras.js";
import type { RevisionRun } from "./revision-run.js";

/** One revision, as the work on the tools sees it. */
export interface ExaminedRun {
  readonly run: RevisionRun;
  readonly caller: Caller;
  readonly sightings: Map<string, Sighting>;
  /** By tool and outcome. */
  readonly generated: Map<string, ToolCall>;
}
