import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { withSdkFailures } from "../../library/sdks.js";
import { FORMATS } from "../../reports/formats.js";
import { onInput, onRequest, rpcError } from "../reference/index.js";
import { judge } from "../support/judge.js";

const { sdks } = JSON.parse(readFileSync(new URL("../../interop/matrix.json", import.meta.url), "utf8"));
const { version } = sdks.find(({ id }) => id === "typescript-1");
const dropsBatches = onInput((line, _peer, next) => line.startsWith("[") || next());
const refusesPing = onRequest("ping", () => Promise.reject(rpcError(-32601)));
const judged = judge([dropsBatches, refusesPing], { spec: ["2025-03-26"] });

function notesIn({ results }) {
  return Object.fromEntries(results.flatMap(({ rule, sdks }) => (sdks ? [[rule, sdks]] : [])));
}

it("names the SDKs on the failure that they share, and on no other result", async () => {
  const report = withSdkFailures(await judged);
  expect(report.results.filter(({ status }) => status === "fail")).toHaveLength(2);
  expect(notesIn(report)).toEqual({
    "jsonrpc/accepts-batch": expect.arrayContaining([{ name: "TypeScript SDK", version, reason: expect.any(String) }]),
  });
});

it("goes by the transport", async () => {
  const report = await judged;
  const over = (transport) => notesIn(withSdkFailures({ ...report, server: { ...report.server, transport } }));
  expect(over("streamable-http")["jsonrpc/accepts-batch"].map(({ name }) => name)).not.toContain("TypeScript SDK");
  expect(over("http+sse")).toEqual({});
});

it.each(Object.keys(FORMATS).filter((name) => name !== "json"))("%s says so in words", async (name) => {
  const render = await FORMATS[name]();
  const text = render([{ report: withSdkFailures(await judged) }], { failOn: "must", width: Infinity, verbose: true });
  expect(text.replaceAll("\\", "")).toMatch(/A minimal server on TypeScript SDK 1\.\d+, .* fails this too\./);
});
