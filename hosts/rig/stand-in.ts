import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { objectOr, type JsonObject } from "../../schemas/json.js";
import type { ModelApi, OfferedTool } from "./model-apis.js";

interface StandIn {
  readonly url: string;
  /** The requests that carried tools. Hosts send others too, as for a title. */
  readonly requests: readonly JsonObject[];
  close(): void;
}

/** A model on loopback. In its first turn it calls the tools that `calls` picks, and otherwise it says "ok". */
export async function startStandIn(api: ModelApi, calls: (tool: OfferedTool) => boolean): Promise<StandIn> {
  const requests: JsonObject[] = [];
  const server = createServer((request, response) => {
    if (!api.path.test(request.url ?? "")) return void response.writeHead(404).end();
    const answer = (body: JsonObject): void => {
      const tools = api.toolsIn(body);
      if (tools.length > 0) requests.push(body);
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of api.reply(requests.length === 1 ? tools.filter(calls) : [])) {
        if (typeof event.type === "string") response.write(`event: ${event.type}\n`);
        response.write(`data: ${JSON.stringify(event)}\n\n`);
      }
      response.end();
    };
    json(request)
      .then((body) => answer(objectOr(body)))
      .catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}
