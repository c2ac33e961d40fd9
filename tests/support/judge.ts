import { DEFAULT_SETTINGS, type RunSettings } from "../../harness/basics/settings.js";
import { isAboutNamed } from "../../harness/rules/rule.js";
import { runCheck } from "../../harness/run/start.js";
import { maskReport } from "../../harness/secrets/index.js";
import { HttpTarget } from "../../harness/transports/http/target.js";
import { stdioTarget } from "../../harness/transports/stdio/target.js";
import type { Target } from "../../harness/transports/target.js";
import { withHostVerdicts } from "../../hosts/verdicts.js";
import type { AccessOptions } from "../../library/access-options.js";
import { accessOf } from "../../library/access.js";
import { callsOf } from "../../library/calls.js";
import type { CheckOptions } from "../../library/options.js";
import { isKnownFault } from "../../library/sdks.js";
import { chooseRules, hostsNamed } from "../../library/selection.js";
import type { Report, Transport } from "../../reports/report.js";
import type { Revision } from "../../schemas/revisions.js";
import { RULES } from "../../suites/index.js";
import { TRUSTED_ISSUERS } from "../reference/http/verifier.js";
import { referenceProcess, referenceSite, type Plant } from "../reference/index.js";
import { vacantUrl } from "./http.js";

/** The reference server answers from memory, so a short timeout only shortens the tests of silence. */
const QUICK = { ...DEFAULT_SETTINGS, timeoutMs: 1500, startupTimeoutMs: 3000 };

export interface Setup
  extends
    Partial<RunSettings>,
    Pick<
      CheckOptions,
      "call" | "callReadOnly" | "fuzz" | "seed" | "fuzzTime" | "answer" | "env" | "hosts" | "rule" | "skip"
    >,
    Omit<AccessOptions, "testIssuer"> {
  /** Serves a test issuer on a free port, and has the reference site trust it. */
  testIssuer?: boolean;
  transport?: Transport;
  /** As from `--header`. */
  headers?: Record<string, string>;
  /** Has the rules take the loopback socket for a remote server. */
  remote?: boolean;
  /** As `spec`, but one that is not spoken is no failure. */
  only?: Revision[] | undefined;
}

/** Runs the default rules on the reference server, with these plants: in memory for stdio, on a loopback socket for HTTP. */
export async function judge(plant: Plant | Plant[] = [], setup: Setup = {}): Promise<Report> {
  const { transport = "stdio", headers = {}, ...settings } = setup;
  const plants = [plant].flat();
  if (transport === "stdio") {
    const target = stdioTarget({ run: "reference", env: setup.env ?? {}, cwd: undefined }, referenceProcess(...plants));
    return judgeTarget(target, settings);
  }
  const site = await referenceSite(plants);
  return judgeUrl(transport === "http+sse" ? site.sseUrl : site.url, { headers, ...settings }).finally(() =>
    site.close(),
  );
}

export function judgeUrl(url: string, { headers = {}, remote, ...settings }: Setup = {}): Promise<Report> {
  const target = new HttpTarget({ url: new URL(url), headers, timeoutMs: settings.timeoutMs ?? 3000 });
  if (remote) Object.defineProperty(target.origin, "isLoopback", { value: false });
  return judgeTarget(target, { timeoutMs: 3000, ...settings });
}

async function judgeTarget(target: Target, { only, ...setup }: Setup): Promise<Report> {
  const { all, chosen } = chooseRules(RULES, setup);
  const rules = { all, chosen: chosen.filter((rule) => !only || !isAboutNamed(rule)), isKnownFault };
  const chosenHosts = hostsNamed(setup.hosts);
  const settings = { ...QUICK, chosenHosts, calls: callsOf(setup), ...(only && { spec: only }), ...setup };
  const access = await accessFor(target, settings);
  const amend = (bare, survey) => withHostVerdicts(bare, survey, chosenHosts);
  const report = await runCheck(target, settings, () => ({ rules, access, amend }));
  maskReport(report, target.secrets);
  return report;
}

async function accessFor(target: Target, settings: Setup & RunSettings, tries = 3): ReturnType<typeof accessOf> {
  const testIssuer = settings.testIssuer ? new URL(await vacantUrl()).origin : undefined;
  if (testIssuer) TRUSTED_ISSUERS.set(target.site?.origin.url.origin ?? "", testIssuer);
  // Another test may have taken the port since.
  return accessOf({ ...settings, testIssuer }, target.site, settings).catch((error: unknown) =>
    tries > 1 ? accessFor(target, settings, tries - 1) : Promise.reject(error),
  );
}

/** Each failed rule with the revisions that it failed under. */
export function failuresOf(report: Report): Record<string, string[]> {
  const failures: Record<string, string[]> = {};
  for (const { rule, revision, status } of report.results)
    if (status === "fail") (failures[rule] ??= []).push(revision);
  return failures;
}
