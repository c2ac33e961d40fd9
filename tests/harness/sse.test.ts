import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it } from "vitest";
import { editEvent } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";
import { pollsFor } from "../support/streams.js";

async function diagnosisWith(edit) {
  const plant = editEvent((text, { event }) => (event === "endpoint" ? edit(text) : text));
  const report = await judge(plant, { transport: "http+sse" });
  expect(report.results.filter(({ status }) => status === "pass")).toEqual([]);
  return report.diagnosis?.message;
}

describe.concurrent("an HTTP+SSE server that no client can use gets one diagnosis", () => {
  it("when its endpoint is not routed", async () => {
    const message = await diagnosisWith((text) => text.replace("/messages", "/elsewhere"));
    expect(message).toMatch(/names \/elsewhere, but a POST there got HTTP 404/);
  });

  it("when it sends no endpoint event", async () => {
    expect(await diagnosisWith(() => ": hello\n\n")).toMatch(/sent no endpoint event/);
  });

  it("when its endpoint is on another origin, which is never contacted", async () => {
    let connections = 0;
    const other = createServer((_request, response) => response.end()).on("connection", () => connections++);
    await once(other.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
    const message = await diagnosisWith((text) => text.replace("/messages", `${origin}/messages`)).finally(() =>
      other.close(),
    );
    expect(message).toMatch(/not on the origin of --url/);
    expect(connections).toBe(0);
  });
});

it("follows a server that closes after priming and responds on the resumed GET", async () => {
  const report = await judge(pollsFor("tools/list", ["2025-11-25"]), { transport: "streamable-http" });
  const statusOf = (id) =>
    report.results.find(({ rule, revision }) => rule === id && revision === "2025-11-25")?.status;
  expect(failuresOf(report)).toEqual({});
  expect(report.results.filter(({ status }) => status === "blocked")).toEqual([]);
  expect(["tools/list-shape", "streams/retry-before-close"].map(statusOf)).toEqual(["pass", "pass"]);
});
