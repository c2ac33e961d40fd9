import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../../library/check.js";
import { UsageError } from "../../library/usage.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { scratchDirectory } from "../cli/run.js";
import { oauth, SIGNED_IN } from "../reference/http/oauth.js";
import { editHead, editMessage, editOutput, onInput } from "../reference/index.js";
import { judge } from "../support/judge.js";
import { anyEdit, edited, holds, textOf } from "./fuzzing.js";
import { SERVERS } from "./servers.js";
import { expectSoundReport } from "./soundness.js";

/** No verdict is asserted, so a timeout that a busy machine meets does no harm. */
const HASTY = { timeoutMs: 250, startupTimeoutMs: 1000, hosts: true };
const METHODS = `initialize server/discover ping tools/list tools/list tools/list tools/call tools/call prompts/list
  prompts/get resources/list resources/read resources/templates/list completion/complete subscriptions/listen tasks/get
  tasks/list tasks/result tasks/cancel elicitation/create sampling/createMessage notifications/`.split(/\s+/);

const revision = fc.constantFrom(...REVISIONS.toReversed(), "2025-11-25", "2026-07-28");
/** A broken envelope hides the rest of its message, so it is the rarer change. */
const messageEdit = fc.record({
  method: fc.constantFrom(...METHODS),
  envelope: fc.noBias(fc.nat(19)).map((lot) => lot === 19),
  edit: anyEdit,
});
const manyOf = (arbitrary, maxLength) => fc.noBias(fc.array(arbitrary, { maxLength, size: "max" }));

function garbled(message, changes) {
  return changes.reduce((current, { envelope, edit }) => {
    if (envelope) return edited(current, [edit]);
    const part = ["result", "error", "params"].find((key) => Object.hasOwn(current, key));
    return part ? { ...current, [part]: edited(current[part], [edit]) } : current;
  }, message);
}

function garbles(changes) {
  return editMessage((message, _peer, request) => {
    const about = message.method ?? request?.method;
    const own = changes.filter(({ method }) => typeof about === "string" && about.startsWith(method));
    return garbled(message, own);
  });
}

describe("a run ends in a sound report", () => {
  const server = fc.constantFrom(...Object.keys(SERVERS));

  test("whatever the messages hold", () =>
    holds(
      fc.asyncProperty(server, revision, manyOf(messageEdit, 60), async (name, spec, changes) => {
        const { plants, calls } = SERVERS[name];
        await expectSoundReport(await judge([...plants, garbles(changes)], { ...HASTY, ...calls, spec: [spec] }));
      }),
      3,
    ));

  const headerEdit = fc.tuple(
    fc.constantFrom("mcp-session-id", "www-authenticate", "content-type", "retry-after", "allow"),
    textOf([...Array.from(' ,;="\\/%é'), "Bearer ", "resource_metadata=", "scope=", "application/json", "constructor"]),
  );
  const garblesHttp = (headers, edits) =>
    editHead((head, { url }) => {
      for (const [name, value] of headers) head.headers[name] = value.replace(/[^ -~é]/g, "");
      if (url.pathname.startsWith("/.well-known/") && head.status === 200)
        head.body = JSON.stringify(edited(JSON.parse(head.body), edits));
    });

  test("whatever HTTP headers and authorization metadata hold", () =>
    holds(
      fc.asyncProperty(
        revision,
        manyOf(messageEdit, 20),
        manyOf(headerEdit, 1),
        manyOf(anyEdit, 4),
        async (spec, changes, headers, edits) => {
          const { plants, calls } = SERVERS.paged;
          const setup = { ...HASTY, ...calls, ...SIGNED_IN, transport: "streamable-http", spec: [spec] };
          const faults = [garbles(changes), garblesHttp(headers, edits)];
          await expectSoundReport(await judge([oauth(), ...plants, ...faults], setup));
        },
      ),
      1,
    ));
});

describe("a trace", () => {
  const recordings = [];

  /** The longest launch of a run, as its messages in order. */
  async function record({ plants, calls }, spec) {
    const launches = new Map();
    const note = (peer, from, line) => {
      if (!launches.has(peer)) launches.set(peer, []);
      launches.get(peer).push({ from, message: JSON.parse(line) });
    };
    const taps = [
      onInput((line, peer, next) => (note(peer, "client", line), next())),
      editOutput((line, peer) => (note(peer, "server", line), line)),
    ];
    await judge([...plants, ...taps], { ...calls, spec: [spec], skip: "stdio,cancellation,jsonrpc" });
    return [...launches.values()].sort((a, b) => b.length - a.length)[0];
  }

  beforeAll(async () => {
    for (const name of ["paged", "tasks", "form"])
      for (const spec of ["2025-11-25", "2026-07-28"]) recordings.push(await record(SERVERS[name], spec));
  });

  const recordsOf = (entries) =>
    [
      { formatVersion: 1 },
      ...entries.map(({ from, message }) => ({ from, text: `${JSON.stringify(message)}\n` })),
      { exit: { code: 0, signal: null } },
    ].map((entry) => ({ launch: "a", ...entry }));
  const save = (path, records) => writeFileSync(path, records.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  const place = fc.noBias(fc.nat(9999));

  test("gives a sound report whatever either side sent", async () => {
    const trace = join(scratchDirectory(), "trace.jsonl");
    const property = fc.asyncProperty(place, manyOf(fc.tuple(place, messageEdit), 200), async (which, changes) => {
      const entries = recordings[which % recordings.length].map(({ from, message }, index, { length }) => {
        const own = changes.filter(([at]) => at % length === index).map(([, change]) => change);
        return { from, message: garbled(message, own) };
      });
      save(trace, recordsOf(entries));
      await expectSoundReport(await check({ trace, hosts: true }));
    });
    await holds(property, 10);
  });

  test("with damaged records gives a sound report, or a usage error that names the line", async () => {
    const trace = join(scratchDirectory(), "trace.jsonl");
    const property = fc.asyncProperty(manyOf(anyEdit, 3), async (edits) => {
      save(trace, edited(recordsOf(recordings[0].slice(0, 6)), edits));
      await check({ trace }).then(expectSoundReport, (error) => {
        if (!(error instanceof UsageError)) throw error;
        expect(error.message).toMatch(/line \d+ /);
      });
    });
    await holds(property, 30);
  });
});
