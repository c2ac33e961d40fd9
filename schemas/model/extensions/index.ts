import type { ExtensionName } from "../../extensions.js";
import type { Shape } from "../builders.js";
import * as apps from "./apps.js";
import * as skills from "./skills.js";
import * as tasks from "./tasks.js";

/** Each is compiled apart from the revisions, so that only a server which uses the extension has it loaded. */
export const EXTENSION_MODELS: Record<ExtensionName, Record<string, Shape>> = { apps, tasks, skills };
