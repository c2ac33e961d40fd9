import { describe, expect, test } from "vitest";
import { about } from "../hosts/features.js";
import { effectOf, MEASURED } from "../hosts/measured.js";
import { FEATURES } from "../hosts/rig/features/index.js";
import { trialOf, triedIn } from "../hosts/rig/measure/effects.js";
import { RECIPES } from "../hosts/rig/recipes.js";
import { plantsOf } from "../hosts/rig/trial.js";
import { hostLines } from "../reports/notes/hosts.js";
import { RULES } from "../suites/index.js";
import { configure, editResult, onRequest, onStart, rpcError, speaks } from "./reference/index.js";
import { judge } from "./support/judge.js";
import { withProperty, withTool } from "./support/lists.js";

const onePage = configure((server) => (server.pageSize = 100));
const QUICK = { rule: "hosts/tools-offered", spec: "latest" };
const verdicts = ({ hosts }) => Object.fromEntries(hosts.map((host) => [host.id, host]));
const lines = (report) => hostLines(report, { failOn: "must" }).lines;

test("the data is of the pinned hosts and today's features, and names only rules that exist", () => {
  const versions = (hosts) => hosts.map(({ id, version }) => [id, version]);
  expect(versions(MEASURED.hosts)).toEqual(versions(RECIPES));
  expect(MEASURED.features).toEqual(FEATURES.map(({ id }) => id));
  const ids = RULES.map(({ id }) => id);
  expect(MEASURED.features.flatMap((id) => about(id).rules).filter((rule) => !ids.includes(rule))).toEqual([]);
});

describe("on the server that the rig showed the hosts, the verdict is what they did", () => {
  const FATES = { "tool-lost": "tool-lost", "all-lost": "all-lost", "no-connection": "no-connection" };
  for (const feature of FEATURES) {
    // The modern era where a host does otherwise in it, or the feature has no other.
    const differs = MEASURED.hosts.some(
      (host) =>
        triedIn(host, "modern").includes(feature) &&
        effectOf(host, "modern", feature.id) !== effectOf(host, "legacy", feature.id),
    );
    for (const era of feature.era ? [feature.era] : differs ? ["legacy", "modern"] : ["legacy"]) {
      test(`${feature.id}, ${era}`, async () => {
        const trial = trialOf([feature], era);
        const report = await judge(plantsOf(trial, "srv"), { ...QUICK, transport: trial.transport });
        for (const host of MEASURED.hosts.filter((one) => triedIn(one, era).includes(feature))) {
          const { connects, lost, altered } = verdicts(report)[host.id];
          const effect = effectOf(host, era, feature.id);
          // The fault is planted in one era, so after a fallback all is well, unless it is in the framing.
          if (effect === "falls-back" && connects === false) continue;
          const fate = connects === false ? "no-connection" : [undefined, "tool-lost", "all-lost"][lost.length];
          expect([host.id, connects === null ? "unknown" : fate]).toEqual([host.id, FATES[effect]]);
          if (["narrowed", "loosened", "described"].includes(effect)) expect(altered, host.id).toHaveLength(1);
        }
      });
    }
  }
});

test("a sound server works in all five, whichever rules run", async () => {
  const report = await judge(onePage, { rule: "lifecycle/ping" });
  expect(report.hosts).toEqual(
    MEASURED.hosts.map(({ id, version }) => ({ id, version, connects: true, lost: [], altered: [] })),
  );
  expect(lines(report)).toEqual(["Works in all five hosts"]);
});

test("later pages are lost to a host that reads one, and a fault on them never reaches it", async () => {
  const report = await judge(withProperty(true), QUICK);
  expect(verdicts(report)["gemini-cli"].lost).toEqual(["count", "get_pixel", "save_note", "planted"]);
  expect(lines(report)).toEqual([
    "Gemini CLI loses 4 of 6 tools: it reads only the first page",
    expect.stringMatching(/^opencode loses 6 of 6 tools: tool "planted" has true or false/),
    "Works in Claude Code, Codex and Copilot CLI. Codex alters 1 tool",
  ]);
});

test("each host is judged under the revision that it uses", async () => {
  const spoilt = editResult(
    "tools/list",
    (result, _, { era }) => void (era === "legacy" && (result.tools[0].title = 1)),
  );
  const lost = async (transport) =>
    (await judge([onePage, spoilt], { rule: "lifecycle/ping", transport })).hosts.map((host) => host.lost.length);
  expect(await lost("stdio")).toEqual([0, 0, 5, 0, 5]);
  expect(await lost("streamable-http")).toEqual([0, 5, 5, 0, 5]);
});

test("alterations are named for each tool", async () => {
  const tool = withTool({
    name: "a.b",
    description: "x".repeat(4097),
    inputSchema: { type: "object", properties: { n: { type: "number", minimum: 1, description: "y".repeat(5000) } } },
  });
  const { hosts } = await judge([onePage, tool], QUICK);
  expect(hosts.map(({ altered }) => altered.map(({ message }) => message).join())).toEqual([
    'Its description is cut to 4096 characters. Its name becomes "a_b".',
    'Its parameters lose their descriptions, since the schema has over 5000 bytes. Its schema loses minimum. Its name becomes "a_b".',
    "",
    'Its schema has only prose for minimum. Its name becomes "a-b".',
    'Its name becomes "a_b".',
  ]);
});

test("a failure says which hosts it breaks, or that it breaks none", async () => {
  const nullCursor = editResult("tools/list", (result) => ({ ...result, nextCursor: null }));
  const banner = onStart((peer) => peer.writeStdout("Started\n"));
  const noPing = onRequest("ping", () => Promise.reject(rpcError(-32601)));
  const { results } = await judge([onePage, speaks("2025-11-25"), nullCursor, banner, noPing]);
  const failures = results.filter(({ status }) => status === "fail");
  expect(Object.fromEntries(failures.map(({ rule, breaks }) => [rule, breaks]))).toEqual({
    "stdio/clean-stdout": [],
    "lifecycle/ping": undefined,
    "tools/list-shape": ["gemini-cli", "opencode"],
  });
});

test("a log line costs the tools only while the lists are read", async () => {
  const logsOn = (method) => onRequest(method, (_, peer, next) => (peer.writeStdout("Handled\n"), next()));
  const lost = async (method) =>
    verdicts(await judge([onePage, logsOn(method)], { spec: ["2025-11-25"] }))["gemini-cli"].lost;
  expect(await lost("tools/list")).toHaveLength(5);
  expect(await lost("initialize")).toEqual([]);
  expect(await lost("resources/read")).toEqual([]);
});

test("a tool that needs a capability is lost to the hosts without it, and fails no rule", async () => {
  const bySampling = editResult("tools/list", ({ tools }, _, { clientCapabilities }) => {
    if (clientCapabilities.sampling)
      tools.push({ name: "ask", description: "Uses sampling.", inputSchema: { type: "object" } });
  });
  const { hosts, results } = await judge([onePage, speaks("2025-11-25"), bySampling], { rule: "hosts" });
  expect(hosts.map(({ lost }) => lost)).toEqual([["ask"], ["ask"], ["ask"], [], ["ask"]]);
  expect(results.filter(({ status }) => status === "fail")).toEqual([]);
});

test("a list that was not read gives no verdict, and a dead server no connection", async () => {
  const unread = await judge(
    onRequest("tools/list", () => Promise.reject(rpcError(-32603))),
    QUICK,
  );
  expect(unread.hosts.map(({ connects }) => connects)).toEqual([null, null, null, null, null]);
  expect(lines(unread)).toEqual(["No verdict for any host: the tool list was not read to its end"]);
  const dead = await judge(
    onStart((peer) => peer.exit(1)),
    QUICK,
  );
  expect(dead.hosts.map(({ connects }) => connects)).toEqual([false, false, false, false, false]);
  expect(lines(dead)).toEqual([]);
});

test("a server without tools loses none", async () => {
  const report = await judge(
    configure((server) => delete server.capabilities.tools),
    { hosts: true, spec: "latest" },
  );
  expect(lines(report)).toEqual(["Works in all five hosts"]);
  expect(report.results.filter(({ status }) => status === "fail")).toEqual([]);
});
