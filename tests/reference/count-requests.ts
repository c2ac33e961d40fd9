// Prints how many HTTP requests a default run sends to the unfaulted server, with one page to a list:
// npx tsx count-requests.ts <cli.js>
import { createServer } from "node:http";
import { execaNode } from "execa";
import { REVISIONS } from "../../schemas/revisions.js";
import { configure, referenceSite } from "./index.js";

let requests = 0;
const site = await referenceSite([configure((server) => void (server.pageSize = 100))], {
  create: (serve) => createServer(serve).on("request", () => requests++),
});
try {
  const checker = process.argv[2] ?? "dist/cli.js";
  const { stdout } = await execaNode(checker, ["--url", site.url, "--format", "json"], { nodeOptions: [] });
  const { judged } = JSON.parse(stdout);
  if (judged.length < REVISIONS.length) throw new Error(`The run judged only ${judged.join(", ")}.`);
  console.log(String(requests));
} finally {
  await site.close();
}
