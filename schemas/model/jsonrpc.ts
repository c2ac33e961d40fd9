import { Type } from "@sinclair/typebox";
import { MODERN, type Span } from "../revisions.js";
import {
  anyObject,
  anything,
  arrayOf,
  changing,
  define,
  during,
  integer,
  intersection,
  namedDuring,
  object,
  optional,
  string,
  union,
  type Fields,
  type Shape,
} from "./builders.js";
import { ClientCapabilities } from "./capabilities.js";
import { RequestId } from "./common.js";
import { ElicitRequestURLParams } from "./elicitation.js";
import { NotificationParams, RequestParams, Result, version } from "./messages.js";

const BATCHING = { since: "2025-03-26", until: "2025-03-26" } as const satisfies Span;

function call(params: Shape): Fields {
  return { method: string, params: optional(changing(params, { "2025-11-25": anyObject })) };
}

export const Request = define("Request", object(call(RequestParams)));
export const Notification = define("Notification", object(call(NotificationParams)));
const JSONRPCRequest = define("JSONRPCRequest", object({ ...version, id: RequestId, ...call(RequestParams) }));
const JSONRPCNotification = define("JSONRPCNotification", object({ ...version, ...call(NotificationParams) }));

const errorFields = { code: integer, message: string, data: optional(anything) };
export const ErrorObject = namedDuring({ since: "2025-11-25" }, "Error", object(errorFields));

function failure(error: Shape): Shape {
  return object({ ...version, id: changing(RequestId, { "2025-11-25": optional(RequestId) }), error });
}

const success = object({ ...version, id: RequestId, result: Result });
const JSONRPCError = define("JSONRPCError", failure(ErrorObject), { until: "2025-06-18" });
const JSONRPCResponse = define(
  "JSONRPCResponse",
  changing(success, {
    "2025-11-25": union(define("JSONRPCResultResponse", success), define("JSONRPCErrorResponse", failure(ErrorObject))),
  }),
);

const calls = union(JSONRPCRequest, JSONRPCNotification);
const responses = union(JSONRPCResponse, JSONRPCError);
export const JSONRPCBatchRequest = define("JSONRPCBatchRequest", arrayOf(calls), BATCHING);
export const JSONRPCBatchResponse = define("JSONRPCBatchResponse", arrayOf(responses), BATCHING);
export const JSONRPCMessage = define(
  "JSONRPCMessage",
  union(calls, responses, during(BATCHING, arrayOf(calls)), during(BATCHING, arrayOf(responses))),
);

/** Describes the error object alone. */
function standardError(name: string, code: number): Shape {
  return define(name, object({ ...errorFields, code: Type.Integer({ const: code }) }), MODERN);
}

export const ParseError = standardError("ParseError", -32700);
export const InvalidRequestError = standardError("InvalidRequestError", -32600);
export const MethodNotFoundError = standardError("MethodNotFoundError", -32601);
export const InvalidParamsError = standardError("InvalidParamsError", -32602);
export const InternalError = standardError("InternalError", -32603);

/** Describes the whole response. */
function protocolError(name: string, span: Span, code: number, data?: Fields): Shape {
  const specifics = object({ code: Type.Integer({ const: code }), ...(data && { data: object(data) }) });
  return define(name, failure(intersection(ErrorObject, specifics)), span);
}

export const HeaderMismatchError = protocolError("HeaderMismatchError", MODERN, -32020);
export const MissingRequiredClientCapabilityError = protocolError(
  "MissingRequiredClientCapabilityError",
  MODERN,
  -32021,
  {
    requiredCapabilities: ClientCapabilities,
  },
);
export const UnsupportedProtocolVersionError = protocolError("UnsupportedProtocolVersionError", MODERN, -32022, {
  requested: string,
  supported: arrayOf(string),
});
export const URLElicitationRequiredError = protocolError(
  "URLElicitationRequiredError",
  { since: "2025-11-25", until: "2025-11-25" },
  -32042,
  { elicitations: arrayOf(ElicitRequestURLParams) },
);
