import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { generatedSchemaFiles } from "./schemas/emit.js";
import { coveragePage } from "./docs/coverage.js";
import { hostsPage } from "./docs/hosts.js";
import { sdksPage } from "./docs/sdks.js";
import { Config } from "../library/config-schema.js";
import { reportSchema } from "./report-schema.js";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });

async function sync(files: Iterable<[path: string, content: string]>): Promise<void> {
  for (const [path, content] of files) {
    if (content === (await readFile(path, "utf8").catch(() => undefined))) continue;
    if (values.check) {
      console.error(`${path} is stale. Run "npm run generate".`);
      process.exitCode = 1;
    } else {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
      console.log(`Wrote ${path}`);
    }
  }
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await sync(await generatedSchemaFiles());
// The rules import the schemas, so they are loaded only once those are current.
const { rulesPage } = await import("./docs/rules.js");
const { ruleOrder } = await import("./rule-order.js");
await sync([
  ["library/rule-order.json", ruleOrder()],
  ["schemas/report.schema.json", reportSchema()],
  ["docs/rules.md", rulesPage()],
  ["schemas/config.schema.json", `${JSON.stringify(Config, undefined, 2)}\n`],
  ["docs/coverage.md", coveragePage()],
  ["docs/hosts.md", hostsPage()],
  ["docs/sdks.md", sdksPage()],
]);
