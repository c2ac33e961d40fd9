import { expect, it } from "vitest";
import { onHttp, speaks } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

it.each([202, 400, 500])("reports a batch that gets only HTTP %i once", async (status) => {
  const plant = onHttp((exchange, next, sessions) => {
    const isAdmitted = !exchange.headers.origin && sessions.has(exchange.headers["mcp-session-id"]);
    return isAdmitted && Array.isArray(exchange.json) ? exchange.reply(status) : next();
  });
  const report = await judge([speaks("2025-03-26"), plant], { transport: "streamable-http" });
  expect(failuresOf(report)).toEqual({ "jsonrpc/accepts-batch": ["2025-03-26"] });
});
