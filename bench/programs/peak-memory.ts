// Preloaded into the checker alone, so that its servers do not count.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(2, `\npeak ${process.resourceUsage().maxRSS} KiB\n`));
