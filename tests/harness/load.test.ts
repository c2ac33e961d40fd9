import { expect, it } from "vitest";
import { REVISIONS } from "../../schemas/revisions.js";
import { configure, editMessage, onHttp, onInput, onRequest, onStart, rpcError, speaks } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

const OVER_HTTP = { transport: "streamable-http" };

const refusesLevel = onRequest("logging/setLevel", ({ params }, _peer, next) => {
  if (params.level === "alert") throw rpcError(-32602, "No such level");
  return next();
});

// On a busy machine a reply that is late costs a round trip more.
it("a default run sends a five-revision server 400 requests at most", { retry: 3 }, async () => {
  let requests = 0;
  const counts = onHttp((_exchange, next) => (requests++, next()));
  const report = await judge([configure((server) => void (server.pageSize = 100)), counts], OVER_HTTP);
  expect([report.judged, report.diagnosis]).toEqual([REVISIONS, undefined]);
  expect(requests).toBeLessThanOrEqual(400);
});

it.each([[REVISIONS.slice(0, 4)], [REVISIONS.slice(0, 2)]])(
  "a variant that fails under the newest of %s is tried under all",
  async (revisions) => {
    const report = await judge([speaks(...revisions), refusesLevel], OVER_HTTP);
    expect(failuresOf(report)).toEqual({ "logging/set-level-served": revisions });
  },
);

it("a server that crashes at start is launched twice", async () => {
  const report = await judge(onStart((peer) => peer.exit(1)));
  expect(report).toMatchObject({ diagnosis: { cause: "exited" }, run: { launches: 2 } });
});

it("an ignored batch is confirmed on a new process, unless the server's SDK is known to ignore batches", async () => {
  const ignoresBatches = onInput((line, _peer, next) => line.startsWith("[{") || next());
  const asTypeScriptSdk = editMessage(({ result, error, ...rest }) =>
    error
      ? { ...rest, error: { ...error, message: `MCP error ${error.code}: ${error.message}` } }
      : { result, ...rest },
  );
  const setup = { spec: ["2025-03-26"], rule: "jsonrpc/accepts-batch" };
  const plants = [speaks("2025-03-26"), ignoresBatches];
  const reports = await Promise.all([judge(plants, setup), judge([...plants, asTypeScriptSdk], setup)]);
  for (const report of reports) expect(failuresOf(report)).toEqual({ "jsonrpc/accepts-batch": ["2025-03-26"] });
  expect(reports.map(({ run }) => run.launches)).toEqual([3, 2]);
});

it("of several silences, only the first is waited out", async () => {
  const ignores = onInput(
    (line, _peer, next) => /nonexistent[^"]*\/method|"resources\/read","params":\{}/.test(line) || next(),
  );
  const { results } = await judge(ignores, { spec: ["2025-11-25"], timeoutMs: 2500 });
  const waits = results.flatMap(({ status, rule, message }) =>
    status === "fail" ? [[rule, /within (.*? s)/.exec(message)?.[1]]] : [],
  );
  expect(Object.fromEntries(waits)).toEqual({
    "jsonrpc/unknown-method": "5 s",
    "resources/uri-required": expect.stringMatching(/^[12]/),
  });
});
