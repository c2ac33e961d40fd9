import { expect, it } from "vitest";
import { editOutput, editResult } from "../reference/index.js";
import { judge } from "../support/judge.js";

const PRIVATE = "Salary of Ada";
const uri = "a:b";
const reads = (result) => editResult("resources/read", () => result);
const holdsIt = reads({ contents: [{ uri, text: PRIVATE }] });
const whenPrivate = (edit) => (text) => (String(text).includes(PRIVATE) ? edit(String(text)) : text);

it.each([
  ["a resource without its URI", "resources/read-shape", reads({ contents: [{ text: PRIVATE }] })],
  ["a long one", "resources/read-shape", reads({ contents: [{ text: PRIVATE.repeat(9000) }] })],
  ["text in place of the list", "resources/read-shape", reads({ contents: PRIVATE })],
  ["text under another key", "resources/read-shape", reads({ data: PRIVATE })],
  ["text in place of the result", "jsonrpc/result-object", reads(PRIVATE)],
  ["a blob that is no base64", "resources/blob-base64", reads({ contents: [{ uri, blob: PRIVATE }] })],
  [
    "a prompt",
    "prompts/get-shape",
    editResult("prompts/get", () => ({ messages: [{ role: "system", content: PRIVATE }] })),
  ],
  [
    "a tool's result",
    "tools/call-shape",
    editResult("tools/call", () => ({ content: [{ text: PRIVATE }] })),
    { call: "echo" },
  ],
  ["a broken line", "stdio/clean-stdout", [holdsIt, editOutput(whenPrivate((line) => `log: ${line}${line}`))]],
  ["an HTTP body", "resources/read-shape", reads({ contents: [{ text: PRIVATE }] }), { transport: "streamable-http" }],
])("a report keeps the shape of content and not its text: %s", async (_name, rule, plant, setup = {}) => {
  const report = await judge(plant, { spec: ["2025-11-25"], ...setup });
  const failure = report.results.find((result) => result.rule === rule && result.status === "fail");
  expect(JSON.stringify(failure.evidence)).toContain("[left out]");
  expect(JSON.stringify(report)).not.toContain("Salary");
});

it("a report keeps a field that is the fault", async () => {
  const plant = reads({ contents: [{ uri, mimeType: "markdown", text: PRIVATE }] });
  const { results } = await judge(plant, { spec: ["2025-11-25"] });
  const { evidence } = results.find(({ rule }) => rule === "fields/mime-type");
  expect(evidence.at(-1).text).toContain('"mimeType":"markdown","text":"[left out]"');
});
