// node measure.ts <rounds> <Node 22>. It runs inside the network namespace that run.ts makes.
import { availableParallelism, cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import type { Command } from "../interop/toolchains.js";
import { bytesUnder, PATHS } from "./setup.js";
import { median, runJob, sideBySide, type Job } from "./timing.js";

const [rounds, node22 = "node"] = [Number(process.argv[2]), process.argv[3]];
const node = process.execPath;
const PORT = "38917";
const FILESYSTEM = [PATHS.filesystem, PATHS.work];
const VERDICT = /^(?:Passed|Failed) .*\d+ rules passed/m;

const checker = (...args: string[]): Job => ({ command: [node, PATHS.checker, ...args], says: VERDICT });
const bare = (launches: number): Job => ({ command: [node, PATHS.bareClient, String(launches), ...FILESYSTEM] });

function report(work: string, figures: string, value: number, unit: string, most?: number): void {
  const holds = most === undefined || value <= most;
  if (!holds) process.exitCode = 1;
  const result = `${Number(value.toFixed(unit === "×" ? 2 : 1))}${unit}`;
  const target = most === undefined ? "" : `${most}${unit}${holds ? "" : ", missed"}`;
  console.log(`| ${work} | ${figures} | ${result} | ${target} |`);
}

function compare(work: string, ours: Job, other: Job, most?: number): void {
  const [ms, otherMs] = sideBySide(ours, other, rounds);
  report(work, `${Math.round(ms)} ms against ${Math.round(otherMs)} ms`, ms / otherMs, "×", most);
}

async function compareOverHttp(work: string, [program, ...args]: Command, most?: number): Promise<void> {
  const url = `http://127.0.0.1:${PORT}/mcp`;
  const server = execa(program, args, { env: { PORT }, stdio: "ignore", reject: false });
  try {
    while (!(await fetch(url, { method: "HEAD" }).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(`${program} exited before it listened.`);
      await sleep(100);
    }
    const official: Job = { command: [node22, PATHS.official, "server", "--url", url], says: /Total: [1-9]\d* passed/ };
    compare(work, checker("--url", url), official, most);
  } finally {
    server.kill("SIGKILL");
    await server;
  }
}

function peakMegabytes(): number {
  const command = [node, "--import", PATHS.peakMemory, PATHS.checker, "--", node, ...FILESYSTEM] as const;
  const { stderr } = runJob({ command, says: VERDICT });
  return (Number(/^peak (\d+) KiB$/m.exec(stderr)?.[1]) * 1024) / 1e6;
}

function requestsOfRun(): number {
  const command = [node, ...process.execArgv, PATHS.countRequests, PATHS.checker] as const;
  return Number(runJob({ command, says: /^\d+$/m }).stdout);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${rounds} rounds\n`);
console.log("| Work | Medians | Result | At most |\n|---|---|---|---|");
compare("One revision", checker("--spec", "2025-11-25", "--", node, ...FILESYSTEM), bare(1), 1.8);
compare("Every revision", checker("--", node, ...FILESYSTEM), bare(6), 1.25);
await compareOverHttp("Every revision over HTTP, Go SDK", [PATHS.goServer, PORT], 0.7);
// This server's own work sets the pace, so it shows the worst case and has no target.
await compareOverHttp("Every revision over HTTP, server-everything", [node, PATHS.everything, "streamableHttp"]);
report("HTTP requests, five-revision reference server", "", requestsOfRun(), "", 400);
const tools = (count: number): Job => checker("--", node, PATHS.manyTools, String(count));
compare("10,000 tools", tools(10_000), tools(1000), 10);
report("Peak memory", "", median(Array.from({ length: rounds }, peakMegabytes)), " MB", 90);
report("Installed size", "", (await bytesUnder(PATHS.installed)) / 1e6, " MB", 10);
