import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { HOST_IDS } from "../../reports/report.js";

const program = new Command("npm run hosts --")
  .description("Install the hosts, and measure what each does with a server")
  .addArgument(new Argument("[id...]", "only these").choices(HOST_IDS))
  .option("--update", "rewrite hosts/data.json", false)
  .option("--published", "instead, hold the prediction against the hosts on published servers", false)
  .option("--scratch <folder>", "where to install", join(tmpdir(), "mcp-conformance-hosts"))
  .parse();

const { update, published, scratch } = program.opts<{ update: boolean; published: boolean; scratch: string }>();
const ids: readonly string[] = program.args.length > 0 ? program.args : HOST_IDS;

export const settings = { ids, update, published, scratch: resolve(scratch) };
