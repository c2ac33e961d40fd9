import { arrayOf, define, object, optional, string, uri, uriTemplate } from "./builders.js";
import { annotated, listed } from "./common.js";
import { resourceFields, textOrBlob } from "./content.js";
import { InputRequiredResult, retried } from "./input.js";
import {
  cacheable,
  listRequest,
  listResult,
  notification,
  request,
  requestParams,
  response,
  result,
} from "./messages.js";

const Resource = define("Resource", object(resourceFields));
const ResourceTemplate = define(
  "ResourceTemplate",
  object({ uriTemplate, ...listed, mimeType: optional(string), ...annotated }),
);

export const ListResourcesRequest = listRequest("resources/list");
export const ListResourcesResult = listResult("ListResourcesResult", { resources: arrayOf(Resource) });
export const ListResourcesResultResponse = response("ListResourcesResultResponse", ListResourcesResult);
export const ResourceListChangedNotification = notification("notifications/resources/list_changed");

export const ListResourceTemplatesRequest = listRequest("resources/templates/list");
export const ListResourceTemplatesResult = listResult("ListResourceTemplatesResult", {
  resourceTemplates: arrayOf(ResourceTemplate),
});
export const ListResourceTemplatesResultResponse = response(
  "ListResourceTemplatesResultResponse",
  ListResourceTemplatesResult,
);

export const ResourceRequestParams = requestParams("ResourceRequestParams", { uri });
export const ReadResourceRequest = request("resources/read", { uri, ...retried });
export const ReadResourceResult = result("ReadResourceResult", { contents: arrayOf(textOrBlob), ...cacheable });
export const ReadResourceResultResponse = response(
  "ReadResourceResultResponse",
  ReadResourceResult,
  InputRequiredResult,
);

export const SubscribeRequest = request("resources/subscribe", { uri });
export const UnsubscribeRequest = request("resources/unsubscribe", { uri });
export const ResourceUpdatedNotification = notification("notifications/resources/updated", { uri });
