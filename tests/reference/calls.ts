import type { Plant } from "./definition.js";
import type { Fields } from "./jsonrpc.js";
import { reportProgress } from "./notices.js";
import { editResult } from "./plants.js";
import { textResult, type Tool } from "./tools.js";

/** Adds a read-only tool called "extra". */
export function extraTool(tool: Partial<Tool>): Plant {
  const usual = { name: "extra", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } };
  return ({ tools }) => void tools.push({ ...usual, ...tool });
}

export function returnsBlock(block: Fields): Plant {
  return extraTool({ run: () => ({ content: [block] }) });
}

export function returnsStructured(outputSchema: Fields, structuredContent: unknown): Plant {
  return extraTool({
    outputSchema,
    run: () => ({ ...textResult(JSON.stringify(structuredContent)), structuredContent }),
  });
}

/** Edits the structured results of the tool "add". */
export function editSum(edit: (result: Fields) => void): Plant {
  return editResult("tools/call", (result) => void (result.structuredContent && edit(result)));
}

export function takes(properties: Fields, rest: Fields = {}): Plant {
  return extraTool({ inputSchema: { type: "object", properties, ...rest } });
}

export function reportsProgress(...values: number[]): Plant {
  return extraTool({
    run(_, call) {
      for (const progress of values) reportProgress(call, { progress });
      return textResult("Done");
    },
  });
}
