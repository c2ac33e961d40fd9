import {
  askedForInput,
  NO_SUCH_NAME,
  probe,
  quote,
  readList,
  Skip,
  type Listing,
  type Reply,
} from "../../harness/api.js";
import type { Protocol } from "../../schemas/protocol.js";
import { blocksOf } from "../shared/content.js";
import { isUnrouted } from "../shared/served.js";
import { unknownTool } from "../traffic/unknown-tool.js";

const SAYS_UNKNOWN = /unknown|not (?:found|implemented|registered)|no such|no handler|does not exist|unrecogni[sz]ed/i;

/** The words of a failure in either channel. */
function complaintIn(protocol: Protocol, reply: Reply): string | undefined {
  if (reply.result?.isError !== true) return reply.error?.message;
  const [first] = blocksOf(protocol, reply);
  return first?.type === "text" ? first.text : undefined;
}

export default probe({
  id: "calls/listed-callable",
  title: "A listed tool is known to tools/call",
  fix: "Route tools/call for every name that tools/list gives, or take the tool off the list.",
  needs: { capability: "tools", call: true },
  uses: { unknownTool },
  clauses: [{ level: "COMPAT", at: "server/tools#calling-tools" }],
  async check({ client, fail, unknownTool, calls }) {
    // A tool that must run as a task refuses a plain call with -32601.
    const outcomes = calls.filter(({ call }) => call.taskSupport !== "required");
    if (outcomes.length === 0) throw new Skip("no call was answered");
    let stillListed: Promise<Listing> | undefined;
    for (const outcome of outcomes) {
      const { call, last } = outcome;
      const complaint = complaintIn(client.protocol, last);
      if (complaint === undefined || askedForInput(outcome)) continue;
      if (!isUnrouted(last) && !SAYS_UNKNOWN.test(complaint)) continue;
      // "Not found" may be about an argument. It is about the tool if a made-up name gets the same words.
      if (complaintIn(client.protocol, unknownTool)?.split(NO_SUCH_NAME).join(call.name) !== complaint) continue;
      const { items } = await (stillListed ??= readList(client, "tools"));
      if (!items.some(({ name }) => name === call.name)) continue;
      const subject = `tool ${quote(call.name, 200)}`;
      fail(
        subject,
        `The ${subject} is listed, but is refused like one that does not exist: ${quote(complaint)}.`,
        last,
      );
    }
  },
});
