import { configure, finish, onRequest } from "../reference/index.js";

/** Adds a tool with these fields to the last page. */
export const withTool = (fields) =>
  configure(({ tools }) => tools.push({ name: "planted", inputSchema: { type: "object" }, ...fields }));

export const withInput = (keywords) => withTool({ inputSchema: { type: "object", ...keywords } });

export const withProperty = (schema, keywords = {}) => withInput({ properties: { value: schema }, ...keywords });

/** Answers the calls that name no listed tool. */
export const onUnknownTool = (result) =>
  onRequest("tools/call", (request, peer, next) =>
    peer.server.tools.some(({ name }) => name === request.params.name) ? next() : finish(result, request, peer),
  );

/** Rewrites the cursor of each list request. */
export const readsCursor = (method, read) =>
  onRequest(method, (request, peer, next) => {
    const cursor = request.params?.cursor;
    return cursor === undefined
      ? next()
      : next({ ...request, params: { ...request.params, cursor: read(cursor, peer) } });
  });

export const isMadeUp = (cursor) => cursor.includes("nonexistent");

/** How often this connection has come here, from 1. */
export const count = ({ state }, name) => (state[name] = (state[name] ?? 0) + 1);
