import {
  allTraffic,
  isObject,
  monitor,
  objectsIn,
  quote,
  type JsonObject,
  type Message,
  type ResultReply,
} from "../../harness/api.js";
import { blocksOf } from "../shared/content.js";
import { itemExhibits } from "../shared/shape.js";
import { uriFault } from "../shared/uri.js";

export default monitor({
  id: "resources/uri-valid",
  title: "Resource URIs are valid by RFC 3986",
  fix: "Give the URI a scheme, and percent-encode spaces, non-ASCII and reserved characters. For a file, use your language's path-to-URL function.",
  idle: "the server sent no resource URI",
  uses: { allTraffic },
  clauses: [{ level: "MUST", at: "server/resources#resource", basis: "schema" }],
  watch({ pass, fail }) {
    const inspect = (holder: JsonObject, message: Message, method: string): void => {
      const { uri } = holder;
      if (typeof uri !== "string") return;
      pass();
      const fault = uriFault(uri);
      if (!fault) return;
      const exhibits = message.kind === "reply" ? itemExhibits(message, holder) : [message];
      fail(`resource ${quote(uri, 200)}`, `In ${method}, ${quote(uri, 200)} is not a URI: it ${fault}.`, ...exhibits);
    };
    return {
      result(reply) {
        for (const holder of uriHolders(reply)) inspect(holder, reply, reply.request.method);
      },
      message(message) {
        if (message.kind !== "notification" || message.method !== "notifications/resources/updated") return;
        inspect(message.params, message, message.method);
      },
    };
  },
});

function uriHolders(reply: ResultReply): JsonObject[] {
  const { request, result } = reply;
  if (request.method === "resources/list") return objectsIn(result.resources);
  if (request.method === "resources/read") return request.frame.intent?.faulty ? [] : objectsIn(result.contents);
  return blocksOf(reply).flatMap((block) => {
    if (block.type === "resource_link") return [block];
    return block.type === "resource" && isObject(block.resource) ? [block.resource] : [];
  });
}
