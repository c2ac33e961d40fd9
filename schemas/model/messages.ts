import { Type } from "@sinclair/typebox";
import { METHODS, type Method, type MethodName } from "../methods.js";
import { LEGACY, MODERN, revisionsIn, type Span } from "../revisions.js";
import {
  changing,
  choice,
  define,
  during,
  literal,
  namedDuring,
  object,
  optional,
  partial,
  string,
  union,
  type Fields,
  type Shape,
} from "./builders.js";
import { ClientCapabilities } from "./capabilities.js";
import { Implementation, LoggingLevel, MetaObject, ProgressToken, RequestId } from "./common.js";

/** Here each message gains the JSON-RPC envelope, and its params gain a name and `_meta`. */
const SELF_CONTAINED = { since: "2025-11-25" } as const satisfies Span;

export const version = { jsonrpc: literal("2.0") };
export const envelope = { jsonrpc: during(SELF_CONTAINED, version.jsonrpc), id: during(SELF_CONTAINED, RequestId) };

const progressToken = { progressToken: optional(ProgressToken) };
const RequestMetaObject = define(
  "RequestMetaObject",
  object({
    "io.modelcontextprotocol/protocolVersion": string,
    "io.modelcontextprotocol/clientCapabilities": ClientCapabilities,
    "io.modelcontextprotocol/clientInfo": optional(Implementation),
    "io.modelcontextprotocol/logLevel": optional(LoggingLevel),
    ...progressToken,
  }),
);
const NotificationMetaObject = define(
  "NotificationMetaObject",
  partial({ "io.modelcontextprotocol/subscriptionId": RequestId }),
);
export const serverInfo = { "io.modelcontextprotocol/serverInfo": optional(Implementation) };
const ResultMetaObject = define("ResultMetaObject", object(serverInfo));

export const requestMeta = changing(optional(object(progressToken)), { "2026-07-28": RequestMetaObject });
const notificationMeta = optional(changing(MetaObject, { "2026-07-28": NotificationMetaObject }));
const resultMeta = optional(changing(MetaObject, { "2026-07-28": ResultMetaObject }));

export const RequestParams = namedDuring(SELF_CONTAINED, "RequestParams", object({ _meta: requestMeta }));
export const NotificationParams = namedDuring(
  SELF_CONTAINED,
  "NotificationParams",
  object({ _meta: notificationMeta }),
);

export function requestParams(name: string, fields: Fields): Shape {
  return namedDuring(SELF_CONTAINED, name, object({ _meta: during(SELF_CONTAINED, requestMeta), ...fields }));
}

/** The revisions in which either side may send the method. */
function lifetimeOf(method: MethodName): Span {
  const { client, server }: Method = METHODS[method];
  const revisions = [client, server].flatMap((span) => (span ? revisionsIn(span) : [])).toSorted();
  return { since: revisions[0], until: revisions.at(-1) };
}

export function requestWith(method: MethodName, params: Shape): Shape {
  return define(METHODS[method].call, object({ ...envelope, method: literal(method), params }), lifetimeOf(method));
}

export function request(method: MethodName, fields: Fields): Shape {
  return requestWith(method, requestParams(`${METHODS[method].call}Params`, fields));
}

export function notificationWith(method: MethodName, params: Shape): Shape {
  const shape = object({ jsonrpc: envelope.jsonrpc, method: literal(method), params });
  return define(METHODS[method].call, shape, lifetimeOf(method));
}

export function notification(method: MethodName, fields?: Fields): Shape {
  if (!fields) return notificationWith(method, optional(NotificationParams));
  const params = object({ _meta: during(SELF_CONTAINED, notificationMeta), ...fields });
  return notificationWith(method, namedDuring(SELF_CONTAINED, `${METHODS[method].call}Params`, params));
}

/** What a server asks of a client: a request in legacy revisions, and a bare part of a result in modern ones. */
export function inputRequest(method: MethodName, params: Shape): Shape {
  const shape = object({
    jsonrpc: during(LEGACY, envelope.jsonrpc),
    id: during(LEGACY, envelope.id),
    method: literal(method),
    params,
  });
  return define(METHODS[method].call, shape, { since: lifetimeOf(method).since });
}

export function inputRequestParams(name: string, fields: Fields): Shape {
  return requestParams(name, { _meta: during({ ...SELF_CONTAINED, ...LEGACY }, requestMeta), ...fields });
}

export function result(name: string, fields: Fields, span?: Span): Shape {
  return define(name, object({ _meta: resultMeta, resultType: during(MODERN, string), ...fields }), span);
}

/** A client's answer to an input request, which is a result only in legacy revisions. */
export function inputResponse(name: string, fields: Fields, span?: Span): Shape {
  return define(name, object({ _meta: during(LEGACY, resultMeta), ...fields }), span);
}

export const Result = result("Result", {});
export const EmptyResult = define("EmptyResult", Result);
export const ResultType = define("ResultType", string, MODERN);

export const cacheable = {
  ttlMs: during(MODERN, Type.Integer({ minimum: 0 })),
  cacheScope: during(MODERN, choice("public", "private")),
};
export const CacheableResult = result("CacheableResult", cacheable, MODERN);

const PaginatedRequestParams = requestParams("PaginatedRequestParams", { cursor: optional(string) });
const pageParams = changing(optional(PaginatedRequestParams), { "2026-07-28": PaginatedRequestParams });
const paginated = { nextCursor: optional(string) };
export const PaginatedRequest = define("PaginatedRequest", object({ ...envelope, method: string, params: pageParams }));
export const PaginatedResult = result("PaginatedResult", paginated);

export function listRequest(method: MethodName): Shape {
  return requestWith(method, pageParams);
}

export function listResult(name: string, fields: Fields, span?: Span): Shape {
  return result(name, { ...fields, ...paginated, ...cacheable }, span);
}

/** Modern revisions also name the whole response that carries a result. */
export function response(name: string, ...results: Shape[]): Shape {
  return define(name, object({ ...envelope, result: union(...results) }), MODERN);
}
