import { allTraffic, monitor, paramsIn, quote, validIn, type Message, type Reply } from "../../harness/api.js";
import type { Protocol } from "../../schemas/protocol.js";
import { blocksOf } from "../shared/content.js";
import { itemExhibits } from "../shared/shape.js";
import { uriFault } from "../shared/uri.js";

const UPDATED = "notifications/resources/updated";

type Holder = { uri?: string };

export default monitor({
  id: "resources/uri-valid",
  title: "Resource URIs are valid by RFC 3986",
  fix: "Give the URI a scheme, and percent-encode spaces, non-ASCII and reserved characters. For a file, use your language's path-to-URL function.",
  idle: "the server sent no resource URI",
  uses: { allTraffic },
  clauses: [{ level: "MUST", at: "server/resources#resource", basis: "schema" }],
  watch({ protocol, pass, fail }) {
    const inspect = (holder: Holder, message: Message, method: string): void => {
      const { uri } = holder;
      if (uri === undefined) return;
      pass();
      const fault = uriFault(uri);
      if (!fault) return;
      const exhibits = message.kind === "reply" ? itemExhibits(message, holder) : [message];
      fail(`resource ${quote(uri, 200)}`, `In ${method}, ${quote(uri, 200)} is not a URI: it ${fault}.`, ...exhibits);
    };
    return {
      result(reply) {
        for (const holder of uriHolders(protocol, reply)) inspect(holder, reply, reply.request.method);
      },
      message(message) {
        const params = paramsIn(protocol, UPDATED, message);
        if (params) inspect(params, message, UPDATED);
      },
    };
  },
});

function uriHolders(protocol: Protocol, reply: Reply): Holder[] {
  const read = reply.request.frame.intent?.faulty ? undefined : validIn(protocol, "resources/read", reply);
  const linked = blocksOf(protocol, reply).flatMap((block): Holder[] => {
    if (block.type === "resource_link") return [block];
    return block.type === "resource" ? [block.resource] : [];
  });
  return validIn(protocol, "resources/list", reply)?.resources ?? read?.contents ?? linked;
}
