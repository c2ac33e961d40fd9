import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { check } from "../../library/check.js";
import type { Report } from "../../reports/report.js";
import type { ProvedServer } from "../measured.js";
import { programOf } from "./install.js";
import { launch, type Host } from "./launch.js";
import type { OfferedTool } from "./model-apis.js";
import { QUIET, type PublishedServer } from "./published-servers.js";
import type { Endpoint } from "./recipes.js";

const SERVERS_PER_LAUNCH = 7;
const WAIT_MS = 180_000;

interface Checked {
  /** The name that the hosts know it by. */
  readonly name: string;
  readonly endpoint: Endpoint;
  readonly report: Report;
  readonly entry: ProvedServer;
}

/** Checks each published server, shows it to each host, and compares `lost` with what the model was offered. */
export async function provePrediction(
  published: readonly PublishedServer[],
  hosts: readonly Host[],
  scratch: string,
): Promise<ProvedServer[]> {
  const proved: ProvedServer[] = [];
  for (let start = 0; start < published.length; start += SERVERS_PER_LAUNCH) {
    const home = await mkdtemp(join(scratch, "servers-"));
    const checking = published.slice(start, start + SERVERS_PER_LAUNCH).map(async (server, index) => {
      const name = `z${index}z`;
      await mkdir(join(home, name));
      const endpoint = await endpointOf(server, scratch, join(home, name));
      const report = await checkOf(endpoint);
      if (report.diagnosis) console.error(`${server.packages[0]}: ${report.diagnosis.message}`);
      const entry: ProvedServer = { package: server.packages[0], tools: report.server.tools.length, hosts: {} };
      return { name, endpoint, report, entry };
    });
    const servers = await Promise.all(checking);
    for (const host of hosts) {
      const together = await offeredBy(host, servers);
      for (const server of servers) {
        // A server that is lost whole may only have started too slowly beside the others.
        const own = together(server);
        const offered = own.length > 0 ? own : (await offeredBy(host, [server]))(server);
        const { entry, report } = server;
        const { lost, wrong } = compare(report, host, offered);
        entry.hosts[host.id] = { lost: lost.length, wrong: wrong.length };
        const errors = wrong.length > 0 ? `; predicted wrongly: ${wrong.join(", ")}` : "";
        console.log(`${entry.package} in ${host.id}: ${lost.length} of ${entry.tools} tools lost${errors}`);
      }
    }
    proved.push(...servers.map(({ entry }) => entry));
    await rm(home, { recursive: true, force: true });
  }
  return proved;
}

async function offeredBy(host: Host, servers: readonly Checked[]): Promise<(server: Checked) => OfferedTool[]> {
  const endpoints = Object.fromEntries(servers.map(({ name, endpoint }) => [name, endpoint]));
  const { tools } = await launch(host, endpoints, { waitMs: WAIT_MS });
  return ({ name }) => tools.filter((tool) => new RegExp(`^(mcp_+)?${name}`).test(tool.namespace ?? tool.name));
}

/** With nothing of the host's environment, or this process's. */
async function endpointOf(
  server: PublishedServer,
  scratch: string,
  home: string,
): Promise<Endpoint & { transport: "stdio" }> {
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, TMPDIR: home, ...QUIET, ...server.env };
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const args = ["-i", "-C", home, ...assignments, programOf(scratch, server), ...server.argv.slice(1)];
  // As arguments, the made-up keys would be masked in the report, and with them parts of the tools' names.
  const script = join(home, "start.sh");
  await writeFile(script, `exec env ${args.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")}`);
  return { transport: "stdio", command: "sh", args: [script] };
}

function checkOf({ command, args }: Endpoint & { transport: "stdio" }): Promise<Report> {
  const timeout = `${WAIT_MS}ms`;
  return check({
    server: [command, ...args],
    spec: "latest",
    rule: "hosts/connects",
    jobs: 1,
    timeout,
    startupTimeout: timeout,
  });
}

/** A tool is known by its name less punctuation or, since hosts cut names, by the start of its description. */
function compare(report: Report, host: Host, offered: readonly OfferedTool[]): { lost: string[]; wrong: string[] } {
  const letters = (name: string): string => name.replaceAll(/[^a-z\d]/gi, "");
  const left = new Map(offered.map((tool) => [letters(tool.name).replace(/^(mcp)?z\dz/, ""), tool]));
  const isCut = (name: string, description: unknown): boolean =>
    [...left].some(
      ([key, tool]) =>
        key.startsWith(letters(name).slice(0, 15)) &&
        tool.description.includes(String(description).slice(0, 200)) &&
        left.delete(key),
    );
  const lost = report.server.tools
    .filter(({ name }) => !left.delete(letters(String(name))))
    .filter(({ name, description }) => !isCut(String(name), description))
    .map(({ name }) => String(name));
  const verdict = report.hosts?.find(({ id }) => id === host.id);
  const wrong = report.server.tools
    .map(({ name }) => String(name))
    .filter((name) => verdict?.connects === null || lost.includes(name) !== verdict?.lost.includes(name));
  return { lost, wrong };
}
