import { arrayOf, changing, define, object, optional, string, uri } from "./builders.js";
import { itemMeta } from "./common.js";
import { inputRequest, inputResponse, notification, RequestParams } from "./messages.js";

const Root = define("Root", object({ uri, name: optional(string), ...itemMeta }));

export const ListRootsRequest = inputRequest(
  "roots/list",
  optional(changing(RequestParams, { "2026-07-28": object(itemMeta) })),
);
export const ListRootsResult = inputResponse("ListRootsResult", { roots: arrayOf(Root) });
export const RootsListChangedNotification = notification("notifications/roots/list_changed");
