import { TASKS } from "../methods.js";
import { LEGACY, MODERN } from "../revisions.js";
import { boolean, define, during, mapOf, partial, since, type Fields, type Shape } from "./builders.js";
import { settings } from "./common.js";

const extensible = { experimental: mapOf(settings), extensions: during(MODERN, mapOf(settings)) };

function tasks(requests: Fields): Shape {
  return during(TASKS, partial({ list: settings, cancel: settings, requests: partial(requests) }));
}

export const ClientCapabilities = define(
  "ClientCapabilities",
  partial({
    roots: partial({ listChanged: during(LEGACY, boolean) }),
    sampling: partial({ context: since("2025-11-25", settings), tools: since("2025-11-25", settings) }),
    elicitation: since(
      "2025-06-18",
      partial({ form: since("2025-11-25", settings), url: since("2025-11-25", settings) }),
    ),
    tasks: tasks({ sampling: partial({ createMessage: settings }), elicitation: partial({ create: settings }) }),
    ...extensible,
  }),
);

export const ServerCapabilities = define(
  "ServerCapabilities",
  partial({
    tools: partial({ listChanged: boolean }),
    prompts: partial({ listChanged: boolean }),
    resources: partial({ listChanged: boolean, subscribe: boolean }),
    logging: settings,
    completions: since("2025-03-26", settings),
    tasks: tasks({ tools: partial({ call: settings }) }),
    ...extensible,
  }),
);
