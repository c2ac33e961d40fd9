import { describe, expect, it } from "vitest";
import { LEGACY, revisionsIn } from "../../schemas/revisions.js";
import { servesHttp, speaks } from "../reference/index.js";
import type { RuleCases } from "../support/cases.js";
import { failuresOf, judge } from "../support/judge.js";

const CASES = import.meta.glob<RuleCases>("../rules/*/*.ts", { eager: true, import: "default" });

/** A monitor of envelopes, one of results, and two probes, each with its first planted fault. */
const SAMPLE = ["jsonrpc/response-id", "tools/list-shape", "resources/not-found", "jsonrpc/unknown-method"];

describe.concurrent.each([
  { name: "event streams", transport: "streamable-http", site: [] },
  { name: "JSON replies", transport: "streamable-http", site: [servesHttp({ replies: "json" })] },
  { name: "HTTP+SSE", transport: "http+sse", site: [speaks(...revisionsIn(LEGACY))] },
])("a fault gets the same verdict over $name as on stdio", ({ transport, site }) => {
  it.each(SAMPLE)("%s", async (id) => {
    const [{ plant = [], settings }] = Object.values(CASES[`../rules/${id}.ts`].fails);
    const plants = [...site, plant].flat();
    const setup = { spec: ["2025-11-25"], ...settings };
    const expected = failuresOf(await judge(plants, setup));
    expect(expected).toHaveProperty([id]);
    expect(failuresOf(await judge(plants, { ...setup, transport }))).toEqual(expected);
  });
});
