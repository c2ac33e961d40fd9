import type { Call } from "./definition.js";
import { ICONS } from "./icons.js";
import { type Fields, INVALID_PARAMS, requireObject, requireString, rpcError } from "./jsonrpc.js";
import { page } from "./pagination.js";
import { shape } from "./shape.js";

export interface Prompt extends Fields {
  name: string;
  arguments?: (Fields & { name: string; required?: boolean })[];
  /** What completion offers, by argument. It is not listed. */
  suggestions?: Record<string, string[]>;
  /** The text of its one message. */
  render?: (args: Fields) => string;
}

export function defaultPrompts(): Prompt[] {
  return [
    {
      name: "greet",
      title: "Greet",
      description: "Asks for a greeting.",
      icons: structuredClone(ICONS),
      render: () => "Say “grüß dich”.",
    },
    {
      name: "translate",
      title: "Translate",
      description: "Asks for a translation.",
      arguments: [
        { name: "language", title: "Language", description: "The language to translate into", required: true },
        { name: "text", title: "Text", description: "What to translate", required: false },
      ],
      suggestions: { language: ["English", "Español", "French"] },
      render: ({ language, text = "hello" }) => `Translate into ${String(language)}: ${String(text)}`,
    },
    {
      name: "summarize",
      title: "Summarize",
      description: "Asks for a summary.",
      arguments: [{ name: "style", title: "Style", description: "How the summary should read" }],
      suggestions: { style: ["brief", "detailed"] },
      render: ({ style = "brief" }) => `Give a ${String(style)} summary.`,
    },
  ];
}

export function listPrompts(call: Call): Fields {
  const prompts = call.server.prompts.map(({ suggestions: _suggestions, ...prompt }) => ({
    ...shape("item", prompt, call.revision),
    ...(Array.isArray(prompt.arguments) && {
      arguments: prompt.arguments.map((argument) => shape("item", argument, call.revision)),
    }),
  }));
  return page(call, "prompts", prompts);
}

export function findPrompt({ server }: Call, name: string): Prompt {
  const prompt = server.prompts.find((candidate) => candidate.name === name);
  if (!prompt) throw rpcError(INVALID_PARAMS, `Unknown prompt: ${name}`);
  return prompt;
}

export function getPrompt(call: Call): Fields {
  const { params } = call;
  const prompt = findPrompt(call, requireString(params.name, "name"));
  const args = params.arguments === undefined ? {} : requireObject(params.arguments, "arguments");
  for (const [name, value] of Object.entries(args)) requireString(value, `Argument ${name}`);
  const missing = prompt.arguments?.find(({ name, required }) => required && !Object.hasOwn(args, name));
  if (missing) throw rpcError(INVALID_PARAMS, `Missing argument: ${missing.name}`);
  const text = prompt.render?.(args) ?? prompt.name;
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
