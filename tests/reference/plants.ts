import type { Revision } from "../../schemas/revisions.js";
import type { Hooks, Plant, ServerDefinition } from "./definition.js";
import { type Fields, isObject, type Request } from "./jsonrpc.js";

type Hook<Name extends keyof Hooks> = Hooks[Name][number];

function matches(pattern: string, { method }: { method: string }): boolean {
  return pattern === "*" || pattern === method;
}

export function configure(change: Plant): Plant {
  return change;
}

export function speaks(...revisions: Revision[]): Plant {
  return (server) => void (server.revisions = [...revisions]);
}

/**
 * Middleware, outermost and before validation. `await next()` gives the normal result, or throws the normal error.
 * What the hook returns is sent as it stands: pass a result of your own through `finish` to add the modern fields.
 */
export function onRequest(method: string, hook: Hook<"request">): Plant {
  return ({ hooks }) =>
    hooks.request.push((request, peer, next) => (matches(method, request) ? hook(request, peer, next) : next()));
}

export function onNotification(method: string, hook: Hook<"notification">): Plant {
  return ({ hooks }) =>
    hooks.notification.push((notification, peer) => matches(method, notification) && hook(notification, peer));
}

/** Edits a deep copy of the finished result. Anything returned but undefined replaces it. */
export function editResult(method: string, edit: Hook<"result">): Plant {
  return ({ hooks }) =>
    hooks.result.push((result, request, peer) => (matches(method, request) ? edit(result, request, peer) : undefined));
}

/** Edits in place the results that a later plant gives, which `editResult` does not see. */
export function editAnswer(method: string, edit: (result: Fields, request: Request) => unknown): Plant {
  return onRequest(method, async (request, _peer, next) => {
    const result = await next();
    if (isObject(result)) edit(result, request);
    return result;
  });
}

/** Edits every outgoing object, in a batch too. Anything returned but undefined replaces it; `NO_REPLY` drops it. */
export function editMessage(edit: Hook<"message">): Plant {
  return ({ hooks }) => hooks.message.push(edit);
}

/** Gives the stdio bytes for each outgoing line, newline included. `peer.writeStdout` bypasses it. */
export function editOutput(edit: Hook<"output">): Plant {
  return ({ hooks }) => hooks.output.push(edit);
}

/** Edits what each read of stdin gave, before it is cut into lines. */
export function editChunk(edit: Hook<"chunk">): Plant {
  return ({ hooks }) => hooks.chunk.push(edit);
}

/** Sees each stdio line before parsing, without its "\n" but with any "\r". `next(line?)` passes it on. */
export function onInput(hook: Hook<"input">): Plant {
  return ({ hooks }) => hooks.input.push(hook);
}

export function onStart(hook: Hook<"start">): Plant {
  return ({ hooks }) => hooks.start.push(hook);
}

/** Runs once: after `notifications/initialized`, or after the first modern request gets a result. */
export function onReady(hook: Hook<"ready">): Plant {
  return ({ hooks }) => hooks.ready.push(hook);
}

/** Not calling `next` keeps the server alive. */
export function onEndOfInput(hook: Hook<"endOfInput">): Plant {
  return ({ hooks }) => hooks.endOfInput.push(hook);
}

/** Not calling `next` keeps the server alive. */
export function onSigterm(hook: Hook<"sigterm">): Plant {
  return ({ hooks }) => hooks.sigterm.push(hook);
}

export function servesHttp(manner: Partial<ServerDefinition["http"]>): Plant {
  return (server) => void Object.assign(server.http, manner);
}

/** Middleware for every HTTP request. Call `next()`, or answer with `exchange.reply`. */
export function onHttp(hook: Hook<"http">): Plant {
  return ({ hooks }) => hooks.http.push(hook);
}

/** Edits the status, headers and body of each HTTP response in place, before it is written. */
export function editHead(edit: Hook<"head">): Plant {
  return ({ hooks }) => hooks.head.push(edit);
}

/** Gives the bytes for each event of a stream, blank line included, or undefined to leave it as it is. */
export function editEvent(edit: Hook<"event">): Plant {
  return ({ hooks }) => hooks.event.push(edit);
}
