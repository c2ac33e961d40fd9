import { textResult } from "../../reference/index.js";
import { onlyTools } from "../../reference/calls.js";
import { CALLS_ASK, asksFor } from "../../reference/asking.js";
import { cases, onlyUnder } from "../../support/cases.js";

const USE = { role: "assistant", content: [{ type: "tool_use", id: "u1", name: "f", input: {} }] };
const RESULT = { type: "tool_result", toolUseId: "u1", content: [] };
const TOOL = { name: "f", inputSchema: { type: "object" } };
const TEXT = { type: "text", text: "Go on" };
const following = (...content) => ({
  plant: asksFor("sampling/createMessage", { maxTokens: 9, messages: [USE, { role: "user", content }] }, "2025-11-25"),
  settings: CALLS_ASK,
});

export default cases({
  passes: following(RESULT),
  fails: {
    "a loop that answers only the model's first tool use": {
      plant: onlyTools({
        async run(_, { peer, request }) {
          const sample = (...messages) =>
            peer.request("sampling/createMessage", { maxTokens: 9, messages, tools: [TOOL] }, request);
          if (!peer.clientCapabilities.sampling?.tools) return textResult("Did without");
          const { content } = (await sample({ role: "user", content: TEXT })).result;
          await sample(
            { role: "assistant", content },
            { role: "user", content: { ...RESULT, toolUseId: content[0].id } },
          );
          return textResult("Done");
        },
      }),
      ...onlyUnder("2025-11-25", { callReadOnly: true }),
      says: /does not answer/,
    },
    "text beside the result": { ...following(RESULT, TEXT), says: /mixed in messages\[1]/ },
    "no result": { ...following(TEXT), says: /does not answer/ },
    "a result for another use": { ...following({ ...RESULT, toolUseId: "u2" }), says: /answers no tool use/ },
    "results in the assistant's message": {
      plant: asksFor("sampling/createMessage", {
        maxTokens: 9,
        messages: [USE, { role: "assistant", content: RESULT }],
      }),
      ...onlyUnder("2026-07-28", CALLS_ASK),
      says: /not the user's/,
    },
  },
});
