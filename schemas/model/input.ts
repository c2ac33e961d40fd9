import { MODERN } from "../revisions.js";
import { define, during, mapOf, optional, string, union } from "./builders.js";
import { ElicitRequest, ElicitResult } from "./elicitation.js";
import { requestParams, result } from "./messages.js";
import { ListRootsRequest, ListRootsResult } from "./roots.js";
import { CreateMessageRequest, CreateMessageResult } from "./sampling.js";

const InputRequest = define("InputRequest", union(CreateMessageRequest, ListRootsRequest, ElicitRequest));
const InputResponse = define("InputResponse", union(CreateMessageResult, ListRootsResult, ElicitResult));
const requestState = during(MODERN, optional(string));

export const InputRequiredResult = result(
  "InputRequiredResult",
  { inputRequests: optional(define("InputRequests", mapOf(InputRequest))), requestState },
  MODERN,
);

/** The params that a client adds when it repeats a request with the input that the server asked for. */
export const retried = {
  inputResponses: optional(define("InputResponses", mapOf(InputResponse), MODERN)),
  requestState,
};
export const InputResponseRequestParams = during(MODERN, requestParams("InputResponseRequestParams", retried));
