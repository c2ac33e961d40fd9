import { callTool } from "../../harness/calls.js";
import { NO_SUCH_NAME } from "../../harness/expect.js";
import { quote } from "../../harness/json.js";
import { Blocked, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { isFailure } from "../shared/retries.js";

export default probe({
  id: "calls/name-case",
  title: "Tool names are case-sensitive",
  fix: "Look tools up by their exact name, without folding its case.",
  needs: { capability: "tools", call: true },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "server/tools#tool-names" }],
  async check({ client, fail }) {
    const { items } = await client.list("tools");
    // A server that folds case could run another tool of nearly the same name, which the user did not allow.
    const isOnlyOfItsName = (name: string): boolean =>
      items.filter((tool) => typeof tool.name === "string" && tool.name.toLowerCase() === name.toLowerCase()).length ===
      1;
    const call = client.calls.find(
      ({ call: { name }, last }) => !isFailure(last) && otherCase(name) !== name && isOnlyOfItsName(name),
    )?.call;
    if (!call) throw new Skip("no tool call succeeded");
    const { last } = await callTool(client, call, { params: { name: otherCase(call.name) } });
    if (isFailure(last)) return;
    if (!isFailure(await client.request("tools/call", { name: NO_SUCH_NAME, arguments: {} }))) {
      throw new Blocked("any name gets a result: see tools/unknown-tool");
    }
    fail(
      "",
      `A call of ${quote(otherCase(call.name), 200)} succeeded, though only ${quote(call.name, 200)} is listed.`,
      last,
    );
  },
});

function otherCase(name: string): string {
  return name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase();
}
