import { expect, it } from "vitest";
import { LIMITS } from "../../harness/limits.js";
import { gate } from "../../reports/gate.js";
import { NO_REPLY, onRequest, speaks } from "../reference/index.js";
import { judge } from "../support/judge.js";

const NOTIFICATION = '{"jsonrpc":"2.0","method":"notifications/vendor"}\n';

it.each([
  { name: "a flood of notifications", text: () => NOTIFICATION.repeat(LIMITS.framesPerRun), says: /200,000 messages/ },
  { name: "an endless message", text: () => `{"id":"${"x".repeat(LIMITS.messageBytes)}`, says: /more than 32 MB/ },
  { name: "endless nesting", text: () => `{"result":${"[".repeat(200_000)}`, says: /500 levels/ },
])("$name stops the run with a diagnosis, and no verdict", async ({ text, says }) => {
  const runsAway = onRequest("prompts/get", (_request, peer) => {
    peer.writeStdout(text());
    return NO_REPLY;
  });
  const report = await judge([speaks("2025-11-25"), runsAway], { timeoutMs: 60_000 });
  expect(report.diagnosis).toMatchObject({ cause: "limit", message: expect.stringMatching(says) });
  expect(gate(report, "must").outcome).toBe("unjudged");
});
