import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { applyBaseline, EMPTY_BASELINE, updateBaseline, type Subject } from "../../reports/baseline.js";
import { FAIL_ON, gate, outcomeOfAll, type FailOn } from "../../reports/gate.js";
import type { NamedReport, Report } from "../../reports/report.js";
import { baselineText } from "../baseline-format.js";
import { checkServers } from "../check-servers.js";
import { addressOf } from "../config.js";
import { fileError, proveWritable } from "../files.js";
import { CONFIG_NAMES, findConfig, formsOf, withConfig } from "../find-config.js";
import type { CheckOptions } from "../options.js";
import { UsageError } from "../usage.js";
import { findCandidates } from "./candidates.js";
import { configFor, refuseSecretsInAddress } from "./config.js";
import { workflowFor } from "./workflow.js";

const BASELINE = "mcp-baseline.json";
/** For a guess that may be no MCP server at all, and may only be waiting for its port. */
const GUESS_TIMEOUT = "30s";

export interface Initialised {
  /** As a bare run would now report them. */
  readonly servers: readonly NamedReport[];
  readonly failOn: FailOn;
  /** What was found, written and kept, and what is left to do: one sentence each. */
  readonly notes: readonly string[];
  /** False when the server could not be judged, so that nothing was written. */
  readonly isDone: boolean;
}

/** Finds the server of the project in the working directory, checks it, and writes those files of a gate that are missing. */
export async function init(flags: CheckOptions): Promise<Initialised> {
  const existing = findConfig();
  const configured = (await formsOf(flags, existing ?? false)).map(
    ({ failOn: _failOn, format: _format, ...form }) => form,
  );
  const [given = flags] = configured;
  const isNamed = (given.server ?? given.url ?? given.from) !== undefined;
  const baselinePath = existing ? given.baseline : BASELINE;
  const hasBaseline = baselinePath !== undefined && exists(baselinePath);
  const baseline = hasBaseline ? baselinePath : undefined;
  if (!existing) {
    await proveWritable(CONFIG_NAMES[0]);
    refuseSecretsInAddress(given);
  }
  const notes: string[] = [];
  const { options, servers } = isNamed
    ? { options: given, servers: await checkServers(configured.map((form) => ({ ...form, baseline }))) }
    : await firstThatStarts({ ...given, baseline }, notes);
  if (!servers.every(isJudged)) {
    notes.push("Nothing was written, since the server could not be judged.");
    return { servers, failOn: "must", notes, isDone: false };
  }

  const config = existing ? undefined : configFor(options, BASELINE);
  const workflow = await workflowFor(options, config?.variables ?? []);
  const subjects = servers.map(({ name, report }) => ({ report, server: options.from && (name ?? options.name) }));
  const accepted = subjects.map(onlyTheSdks).reduce((old, subject) => updateBaseline(subject, old), EMPTY_BASELINE);
  const rules = new Set(accepted.failures.map(({ rule }) => rule)).size;
  const what =
    rules > 0
      ? `which accepts only the SDK's faults, in ${rules} of the rules`
      : "which accepts nothing, since no fault is known to be the SDK's";
  notes.push(
    await create(existing ?? CONFIG_NAMES[0], config?.text ?? "", "which names the server"),
    baselinePath === undefined
      ? `Wrote no baseline, since ${existing} names none for this server. Add "baseline": "${BASELINE}" and run init again.`
      : await create(baselinePath, baselineText(accepted), what),
    await create(workflow.path, workflow.text, "which runs the gate on GitHub"),
  );
  if (config?.variables.length)
    notes.push(
      `The config holds no secret. It reads ${config.variables.join(", ")}: set that here, and as a repository secret.`,
    );
  const gated = servers.map((named, index) => {
    const subject = subjects[index];
    return subject && baselinePath && !hasBaseline
      ? { ...named, report: applyBaseline(subject, accepted, baselinePath) }
      : named;
  });
  const bare = await withConfig({}, existing ?? false);
  const namesAnother = existing && addressOf(bare) !== addressOf(options);
  const failOn = FAIL_ON.find((level) => level === bare.failOn) ?? "must";
  const state = outcomeOfAll(gated, failOn) === "passed" ? "It passes today." : "It fails until you fix what is above.";
  notes.push(
    namesAnother
      ? `${existing} does not name this server. Put it there, or remove that file and run init again.`
      : `Commit these files. "npx mcp-conformance" is now the gate. ${state}`,
  );
  return { servers: gated, failOn, notes, isDone: true };
}

async function firstThatStarts(
  given: CheckOptions,
  notes: string[],
): Promise<{ options: CheckOptions; servers: NamedReport[] }> {
  const candidates = await findCandidates();
  const failed: { options: CheckOptions; servers: NamedReport[] }[] = [];
  for (const { source, target, obstacle } of candidates) {
    if (obstacle) continue;
    const options = { ...given, ...target, startupTimeout: given.startupTimeout ?? target.startupTimeout };
    const servers = await checkServers([{ ...options, startupTimeout: options.startupTimeout ?? GUESS_TIMEOUT }]);
    const isFound = servers.every(({ report }) => report.server.era !== null);
    const label = servers[0]?.report.target;
    notes.push(
      isFound ? `Found the server in ${source}: ${label}` : `Tried ${label} from ${source}, which did not answer.`,
    );
    if (isFound) return { options, servers };
    failed.push({ options, servers });
  }
  const advice = 'Name it: init --server "<command>", or init --url <url>.';
  const blocked = candidates.find(({ obstacle }) => obstacle);
  if (!failed[0])
    throw new UsageError(
      `${blocked ? `${blocked.source} names a server, but ${blocked.obstacle} Or else:` : "No start command was found in a package.json, pyproject.toml, go.mod, Cargo.toml, server.json or host config here."} ${advice}`,
    );
  notes.push(...(blocked?.obstacle ? [blocked.obstacle] : []), `Does it start in another way? ${advice}`);
  return failed[0];
}

function isJudged({ report }: NamedReport): boolean {
  return !report.diagnosis && gate(report, "never").outcome === "passed";
}

/** What is the author's, or nobody's for sure, has to stay red. */
function onlyTheSdks(subject: Subject): Subject {
  const results: Report["results"] = subject.report.results.map((result) => ({
    ...result,
    findings: result.findings?.filter(({ owner }) => owner === "sdk"),
  }));
  return { ...subject, report: { ...subject.report, results } };
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

async function create(path: string, text: string, what: string): Promise<string> {
  try {
    if (exists(path)) return `Kept ${path} as it was.`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
    return `Wrote ${path}, ${what}.`;
  } catch (error) {
    throw fileError(`Cannot write "${path}"`, error);
  }
}
