import { describe, expect, it } from "vitest";
import { loadProtocol } from "../../schemas/protocol.js";
import { LEGACY, REVISIONS, revisionsIn } from "../../schemas/revisions.js";
import { compose } from "../../harness/wire/compose.js";
import { editResult, META, NO_REPLY, onInput, onRequest, rpcError, speaks } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

const [A, B, C, D, E] = REVISIONS;
const ALL_LEGACY = revisionsIn(LEGACY);
const legacyOnly = speaks(...ALL_LEGACY);

describe.concurrent("the survey", () => {
  it.each([
    { revisions: [...REVISIONS], era: "dual" },
    { revisions: ALL_LEGACY, era: "legacy" },
    { revisions: [E], era: "modern" },
    { revisions: [A], era: "legacy" },
    { revisions: [A, C], era: "legacy" },
    { revisions: [B, E], era: "dual" },
  ])("finds $revisions, and judges only those, in at most 8 launches", async ({ revisions, era }) => {
    const report = await judge(speaks(...revisions));
    expect(report.server).toMatchObject({ era, revisions, ceiling: revisions.at(-1), unasked: [] });
    expect([...new Set(report.results.map(({ revision }) => revision))]).toEqual(revisions);
    expect(failuresOf(report)).toEqual({});
    expect(report.run.launches).toBeLessThanOrEqual(revisions.includes(E) ? 8 : 7);
  });

  it.each([
    { revisions: [...REVISIONS], named: D, era: "dual" },
    { revisions: [...REVISIONS], named: B, era: "dual" },
    { revisions: [...REVISIONS], named: E, era: "dual" },
    { revisions: ALL_LEGACY, named: C, era: "legacy" },
    { revisions: [E], named: E, era: "modern" },
  ])(
    "takes 2 launches for $named of a $era server, and one to compare modern lists",
    async ({ revisions, named, era }) => {
      const report = await judge(speaks(...revisions), { spec: [named] });
      expect(report).toMatchObject({ judged: [named], server: { era }, run: { launches: named === E ? 3 : 2 } });
      expect(failuresOf(report)).toEqual({});
    },
  );

  it.each([
    { revisions: [...REVISIONS], judged: [D, E] },
    { revisions: [A, B], judged: [B] },
    { revisions: [E], judged: [E] },
  ])("takes $judged as the latest of $revisions", async ({ revisions, judged }) => {
    const report = await judge(speaks(...revisions), { spec: "latest" });
    expect(report.judged).toEqual(judged);
    expect(failuresOf(report)).toEqual({});
  });

  it("finds the latest revision of a server that makes no counter-offer", async () => {
    const refuses = onRequest("initialize", (request, _peer, next) =>
      request.params.protocolVersion === B ? next() : Promise.reject(rpcError(-32602, "Unsupported protocol version")),
    );
    expect((await judge([speaks(B), refuses], { spec: "latest" })).judged).toEqual([B]);
  });

  it("does not take a modern version in the initialize result as proof", async () => {
    const namesModern = editResult("initialize", (result, request) => {
      if (request.params.protocolVersion > E) result.protocolVersion = E;
    });
    expect((await judge([legacyOnly, namesModern])).server).toMatchObject({ era: "legacy", ceiling: D });
  });

  it("takes silence on server/discover for a legacy server", async () => {
    const report = await judge([legacyOnly, onRequest("server/discover", () => NO_REPLY)]);
    expect(report.server).toMatchObject({ era: "legacy", revisions: ALL_LEGACY });
    expect(report.server.observations.join()).toMatch(/ignores server\/discover/);
    expect(failuresOf(report)).toEqual({});
    expect(report.run.launches).toBe(6);
  });

  it("takes a discovery that lists only legacy revisions for a legacy server", async () => {
    const lists = onRequest("server/discover", () => ({
      resultType: "complete",
      supportedVersions: [D],
      capabilities: {},
    }));
    expect((await judge([legacyOnly, lists])).server.era).toBe("legacy");
  });

  it("judges every revision of a server that exits on server/discover", async () => {
    const report = await judge([legacyOnly, onRequest("server/discover", (_request, peer) => peer.exit(1))]);
    expect(report.judged).toEqual(ALL_LEGACY);
    expect(report.results.filter(({ status, level }) => status === "fail" && level !== "COMPAT")).toEqual([]);
  });

  it("opens a server that exits on a ping before initialized", async () => {
    const strict = onRequest("ping", (_request, peer, next) => (peer.initialized ? next() : peer.exit(1)));
    const report = await judge([legacyOnly, strict]);
    expect(report.judged).toEqual(ALL_LEGACY);
    expect(failuresOf(report)).toEqual({});
  });

  it("never sends a fresh process server/discover without _meta, nor a call to a real tool", async () => {
    const firstRequests = [];
    const calledTools = new Set<string | undefined>();
    await judge(
      onInput((line, peer, next) => {
        peer.state.first ??= firstRequests.push(JSON.parse(line));
        if (line.includes('"tools/call"')) calledTools.add(JSON.parse(line).params?.name);
        next();
      }),
    );
    const discoveries = firstRequests.filter(({ method }) => method === "server/discover");
    expect(discoveries).toHaveLength(2);
    for (const { params } of discoveries)
      expect(Object.keys(params._meta)).toEqual(
        expect.arrayContaining([META.protocolVersion, META.clientCapabilities]),
      );
    expect([...calledTools].filter((name) => name !== undefined && !name.includes("nonexistent"))).toEqual([]);
  });
});

describe("a probe", () => {
  it("is refused when its revision's schema does not allow it, unless it is faulty on purpose", () => {
    const protocol = loadProtocol(E);
    const call = { id: 1, method: "server/discover", params: { _meta: undefined } };
    expect(() => compose(protocol, {}, call)).toThrow(/server\/discover is not valid in 2026-07-28/);
    expect(JSON.parse(compose(protocol, {}, { ...call, faulty: "no _meta" })).params).toEqual({});
  });
});
