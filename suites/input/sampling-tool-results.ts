import { allTraffic, monitor } from "../../harness/api.js";
import { watchSampling, type Sampling } from "../shared/asks.js";
import type { Flaw } from "../shared/flaw.js";
import { narrowCalls, narrowFetches } from "../traffic/other-clients.js";

export default monitor({
  id: "input/sampling-tool-results",
  title: "In sampling, each tool use is followed by a message of exactly its results",
  fix: "After an assistant message with tool_use blocks, send one user message that holds a tool_result for each, and nothing else.",
  idle: "the server asked for no sampling",
  uses: { allTraffic, narrowCalls, narrowFetches },
  clauses: [{ since: "2025-11-25", level: "MUST", at: "client/sampling#message-content-constraints" }],
  watch: (context) => watchSampling(context, imbalanceIn),
});

function imbalanceIn({ messages = [] }: Sampling): Flaw | undefined {
  let open: unknown[] = [];
  for (const [index, { role, content = [] }] of messages.entries()) {
    const blocks = [content].flat();
    const answered = blocks.filter(({ type }) => type === "tool_result").map(({ toolUseId }) => toolUseId);
    if (answered.length > 0 && answered.length < blocks.length)
      return ["mixed content", `with tool results and other content mixed in messages[${index}]`];
    if (answered.length > 0 && role === "assistant")
      return ["a result from the assistant", `with tool results in messages[${index}], which is not the user's`];
    if (answered.some((id) => !open.includes(id)))
      return ["a result without a use", `with a tool result in messages[${index}] that answers no tool use before it`];
    if (open.some((id) => !answered.includes(id)))
      return ["a use without a result", `with a tool use that messages[${index}] does not answer`];
    open = blocks.filter(({ type }) => type === "tool_use").map(({ id }) => id);
  }
  return open.length > 0
    ? ["a use without a result", "with a tool use in its last message, which nothing answers"]
    : undefined;
}
