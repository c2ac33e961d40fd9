import type { JsonObject } from "../basics/json.js";

/** What a view did in the browser. */
export interface Rendering {
  /** The objects that it posted to the host. */
  readonly messages: readonly JsonObject[];
  /** It sent `ui/initialize`, and then said that it is initialized. */
  readonly initialized: boolean;
  /** Those that nothing caught, until it was stranded. */
  readonly errors: readonly string[];
  readonly blocked: readonly BlockedRequest[];
  /** It asked for a script or data that it did declare, which the checker refuses. */
  readonly stranded: boolean;
  /** It was too busy to be drawn within `--timeout`. */
  readonly hung: boolean;
}

/** It fails under every host. */
export interface BlockedRequest {
  readonly directive: string;
  /** An origin that the view did not declare, or a path of its own. */
  readonly target: string;
  /** It was for a script or data. */
  readonly isVital: boolean;
}
