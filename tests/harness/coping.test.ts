import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { REVISIONS } from "../../schemas/revisions.js";
import { configure, onEndOfInput, onInput, onReady, onRequest, onStart, rpcError, speaks } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

/** A lock that one process holds until its input ends. `whenTaken` is what the others do. */
function holdsLock(whenTaken) {
  let holder;
  return [
    onStart((peer) => void (holder ??= peer)),
    whenTaken((peer) => holder !== peer),
    onEndOfInput((peer, next) => {
      if (holder === peer) holder = undefined;
      next();
    }),
  ];
}

it("a server that is only slow to answer the early ping is not opened again", async () => {
  const stalls = onInput((line, peer, next) => {
    peer.state.queue = Promise.resolve(peer.state.queue)
      .then(() => !peer.state.stalled && line.includes('"ping"') && (peer.state.stalled = sleep(1500)))
      .then(() => next());
  });
  const { run, server } = await judge([speaks("2025-11-25"), stalls], { spec: ["2025-11-25"], timeoutMs: 20_000 });
  expect(server.observations).toEqual([]);
  expect(run.launches).toBe(2);
});

describe.concurrent("a legal but awkward server passes every revision", () => {
  it.each([
    ["exits at start when its lock is taken", holdsLock((taken) => onStart((peer) => taken(peer) && peer.exit(1)))],
    ["hangs at start when its lock is taken", holdsLock((taken) => onStart((peer) => taken(peer) && peer.hang()))],
    [
      "exits after the opening when its port is taken",
      holdsLock((taken) => onReady((peer) => taken(peer) && peer.exit(1))),
    ],
    [
      "answers with errors when its lock is taken",
      holdsLock((taken) =>
        onRequest("*", (_request, peer, next) =>
          taken(peer) ? Promise.reject(rpcError(-32603, "database is locked")) : next(),
        ),
      ),
    ],
    [
      "starts more slowly than the reply timeout",
      onInput((_line, peer, next) => {
        peer.state.ready = (peer.state.ready ?? sleep(1800)).then(() => next());
      }),
    ],
    [
      "works through its queue one by one, for longer than the timeout in all",
      onInput((_line, peer, next) => {
        peer.state.queue = Promise.resolve(peer.state.queue)
          .then(() => sleep(80))
          .then(() => next());
      }),
    ],
    [
      "answers out of order",
      onRequest("*", async (_request, peer, next) => {
        peer.state.turn = (peer.state.turn ?? 0) + 1;
        await sleep(peer.state.turn % 2 ? 30 : 0);
        return next();
      }),
    ],
    [
      "stops reading after a ping that comes before notifications/initialized",
      [
        onReady((peer) => void (peer.state.ready = true)),
        onRequest("ping", (_request, peer, next) =>
          peer.era === "legacy" && !peer.state.ready ? peer.hang() : next(),
        ),
      ],
    ],
    ["declares nothing", configure((server) => void (server.capabilities = {}))],
  ])("it %s", async (_name, plants) => {
    const report = await judge(plants, { startupTimeoutMs: 20_000 });
    expect(report.judged).toEqual(REVISIONS);
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ status }) => status === "blocked")).toEqual([]);
  });
});

describe.concurrent("the scheduler", () => {
  it("keeps to one process at a time with --jobs 1", async () => {
    let [running, most] = [0, 0];
    const counts = [
      onStart(() => void (most = Math.max(most, ++running))),
      onEndOfInput((_peer, next) => {
        running--;
        next();
      }),
    ];
    expect((await judge(counts, { jobs: 1 })).judged).toEqual(REVISIONS);
    expect(most).toBe(1);
  });

  it("gives one finding for a server that dies after every handshake, and blocks the rest", async () => {
    const report = await judge([speaks("2025-11-25"), onReady((peer) => peer.exit(7))]);
    expect(failuresOf(report)).toEqual({ "jsonrpc/request-answered": ["2025-11-25"] });
    const failure = report.results.find(({ status }) => status === "fail");
    expect(failure.message).toBe("The server exited with code 7 after notifications/initialized.");
    expect(report.results.find(({ rule }) => rule === "resources/not-found")).toMatchObject({
      status: "blocked",
      message: failure.message,
    });
  });

  it("does not pass a server that dies and does not start again", async () => {
    let crashed = false;
    const report = await judge([
      speaks("2025-11-25"),
      onStart((peer) => crashed && peer.exit(2)),
      onRequest("prompts/list", (_request, peer) => {
        crashed = true;
        peer.exit(1);
      }),
    ]);
    expect(report.diagnosis).toMatchObject({ cause: "incomplete", message: expect.stringMatching(/started again/) });
    expect(failuresOf(report)).toEqual({ "jsonrpc/answers-every-time": ["2025-11-25"] });
  });

  it("does not count the time in which the checker itself was held up", async () => {
    const stalls = onRequest("prompts/get", async (_request, { state }, next) => {
      state.stalled ??= Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1700);
      await sleep(60);
      return next();
    });
    let asked = 0;
    const counts = onRequest("prompts/get", (_request, _peer, next) => (asked++, next()));
    await judge([speaks("2025-11-25"), counts]);
    const usual = asked;
    await judge([speaks("2025-11-25"), counts, stalls]);
    // A timeout would have made the scheduler ask again.
    expect(asked).toBe(2 * usual);
  });

  it("stops when asked to", async () => {
    const controller = new AbortController();
    const aborts = onRequest("tools/list", () => controller.abort(new Error("enough")));
    await expect(judge(aborts, { signal: controller.signal })).rejects.toThrow("enough");
  });
});
