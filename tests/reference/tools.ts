import type { Call } from "./definition.js";
import { ICONS, PNG } from "./icons.js";
import { type Fields, INVALID_PARAMS, isObject, requireObject, requireString, rpcError } from "./jsonrpc.js";
import { log, reportProgress } from "./notices.js";
import { page } from "./pagination.js";
import { shape } from "./shape.js";

export interface Tool extends Fields {
  name: string;
  inputSchema: Fields;
  /** Gets checked arguments and gives the call's result. Without it, the tool answers with a line of text. */
  run?: (args: Fields, call: Call) => Fields | Promise<Fields>;
}

export function textResult(text: string): Fields {
  return { content: [{ type: "text", text }] };
}

function objectSchema(properties: Record<string, Fields>): Fields {
  const required = Object.keys(properties);
  return { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

export function defaultTools(): Tool[] {
  const readOnly = () => ({ readOnlyHint: true, openWorldHint: false });
  return [
    {
      name: "echo",
      title: "Echo",
      description: "Repeats the text it is given, such as “héllo, 世界”.",
      icons: structuredClone(ICONS),
      inputSchema: objectSchema({ text: { type: "string", description: "What to repeat" } }),
      annotations: readOnly(),
      run: ({ text }) => textResult(String(text)),
    },
    {
      name: "add",
      title: "Add",
      description: "Adds two numbers.",
      inputSchema: objectSchema({
        a: { type: "number", description: "The first number" },
        b: { type: "number", description: "The second number" },
      }),
      outputSchema: objectSchema({ sum: { type: "number", description: "Their sum" } }),
      annotations: readOnly(),
      run({ a, b }) {
        const structuredContent = { sum: Number(a) + Number(b) };
        return { ...textResult(JSON.stringify(structuredContent)), structuredContent };
      },
    },
    {
      name: "count",
      title: "Count",
      description: "Counts to three, reporting progress and logging on the way.",
      inputSchema: objectSchema({}),
      annotations: readOnly(),
      run(_, call) {
        log(call, "info", "Counting to three");
        for (const progress of [1, 2, 3]) reportProgress(call, { progress, total: 3, message: `At ${progress}` });
        return textResult("1, 2, 3");
      },
    },
    {
      name: "get_pixel",
      title: "Get a pixel",
      description: "Gives a picture of one pixel.",
      inputSchema: objectSchema({}),
      annotations: readOnly(),
      run: () => ({ content: [{ type: "image", data: PNG, mimeType: "image/png" }] }),
    },
    {
      name: "save_note",
      title: "Save a note",
      description: "Replaces the saved note.",
      inputSchema: objectSchema({ text: { type: "string", description: "The new note" } }),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
      run({ text }, { peer }) {
        peer.state.note = text;
        return textResult("Saved");
      },
    },
  ];
}

export function listTools(call: Call): Fields {
  const tools = call.server.tools.map((tool) => shape("tool", tool, call.revision));
  return page(call, "tools", tools);
}

export async function callTool(call: Call): Promise<Fields> {
  const { params, server, revision } = call;
  const name = requireString(params.name, "name");
  const args = params.arguments === undefined ? {} : requireObject(params.arguments, "arguments");
  const tool = server.tools.find((candidate) => candidate.name === name);
  if (!tool) throw rpcError(INVALID_PARAMS, `Unknown tool: ${name}`);
  const problem = argumentProblem(tool.inputSchema, args);
  if (problem === undefined) return shape("toolResult", (await tool.run?.(args, call)) ?? textResult("Done"), revision);
  // From 2025-11-25 bad arguments are a tool error, so that the model can correct them.
  if (revision >= "2025-11-25") return { ...textResult(problem), isError: true };
  throw rpcError(INVALID_PARAMS, problem);
}

/** Checks top-level names and types only. A full validator would throw on the broken schemas that tests plant. */
function argumentProblem(schema: Fields, args: Fields): string | undefined {
  const properties = isObject(schema.properties) ? schema.properties : {};
  const required = Array.isArray(schema.required) ? schema.required.map(String) : [];
  const missing = required.find((name) => !Object.hasOwn(args, name));
  if (missing !== undefined) return `Missing argument: ${missing}`;
  for (const [name, value] of Object.entries(args)) {
    if (!Object.hasOwn(properties, name) && schema.additionalProperties === false) return `Unknown argument: ${name}`;
    const property = properties[name];
    const type = isObject(property) ? property.type : undefined;
    if (typeof type === "string" && !hasType(value, type)) return `Argument ${name} must be of type ${type}`;
  }
  return undefined;
}

function hasType(value: unknown, type: string): boolean {
  if (value === null) return type === "null";
  if (Array.isArray(value)) return type === "array";
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}
