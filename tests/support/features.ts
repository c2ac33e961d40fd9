import { configure, editResult, finish, onRequest, rpcError } from "../reference/index.js";

/** Every request for the method gets this error. */
export const failing = (method, code, message?, data?) =>
  onRequest(method, () => Promise.reject(rpcError(code, message, data)));

export const unrouted = (method) => failing(method, -32601);

/** Replaces the method's errors with what `answer` returns or throws. */
export const insteadOfError = (method, answer, when = (_params) => true) =>
  onRequest(method, (request, peer, next) =>
    next().catch(async (error) => {
      if (!when(request.params ?? {})) throw error;
      // It throws the error for a faulty _meta again.
      finish({}, request, peer);
      return finish(await answer(request, peer), request, peer);
    }),
  );

export const refuse = (code, message?) => () => Promise.reject(rpcError(code, message));

export const withResource = (fields) => configure(({ resources }) => resources.push({ name: "extra", ...fields }));

export const withTemplates = (...uris) =>
  configure(({ resourceTemplates }) =>
    resourceTemplates.push(...uris.map((uriTemplate) => ({ name: "extra", uriTemplate }))),
  );

/** Every prompt holds these blocks. */
export const promptHolds = (...blocks) =>
  editResult("prompts/get", (result) => void (result.messages = blocks.map((content) => ({ role: "user", content }))));

export const without = (capability) => configure(({ capabilities }) => delete capabilities[capability]);

export const sendLog = (peer) => peer.notify("notifications/message", { level: "error", data: "busy" });
