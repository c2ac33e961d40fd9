import { arrayOf, boolean, define, mapOf, object, optional, string } from "./builders.js";
import { listed, nameAndTitle, Role } from "./common.js";
import { ContentBlock } from "./content.js";
import { InputRequiredResult, retried } from "./input.js";
import { listRequest, listResult, notification, request, response, result } from "./messages.js";

const PromptArgument = define(
  "PromptArgument",
  object({ ...nameAndTitle, description: optional(string), required: optional(boolean) }),
);
const Prompt = define("Prompt", object({ ...listed, arguments: optional(arrayOf(PromptArgument)) }));
const PromptMessage = define("PromptMessage", object({ role: Role, content: ContentBlock }));

export const ListPromptsRequest = listRequest("prompts/list");
export const ListPromptsResult = listResult("ListPromptsResult", { prompts: arrayOf(Prompt) });
export const ListPromptsResultResponse = response("ListPromptsResultResponse", ListPromptsResult);
export const PromptListChangedNotification = notification("notifications/prompts/list_changed");

export const GetPromptRequest = request("prompts/get", {
  name: string,
  arguments: optional(mapOf(string)),
  ...retried,
});
export const GetPromptResult = result("GetPromptResult", {
  description: optional(string),
  messages: arrayOf(PromptMessage),
});
export const GetPromptResultResponse = response("GetPromptResultResponse", GetPromptResult, InputRequiredResult);
