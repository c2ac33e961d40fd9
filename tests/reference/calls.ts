import type { Call, Plant } from "./definition.js";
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

/** The server's only tools. */
export function onlyTools(...own: Partial<Tool>[]): Plant {
  return (server) => {
    server.tools = [];
    for (const tool of own) extraTool(tool)(server);
  };
}

/** One tool, "extra", with one required argument, "value". */
export function handles(
  schema: Fields,
  run: (value: never, call: Call) => Fields | undefined | Promise<Fields | undefined>,
): Plant {
  return onlyTools({
    inputSchema: { type: "object", properties: { value: schema }, required: ["value"] },
    async run({ value }, call) {
      const isListed = !Array.isArray(schema.enum) || schema.enum.includes(value);
      return isListed ? ((await run(value as never, call)) ?? textResult("Done")) : refusal("No such value");
    },
  });
}

export function refusal(text: string): Fields {
  return { ...textResult(text), isError: true };
}

export const FUZZ = { fuzz: true, spec: ["2025-11-25" as const] };
