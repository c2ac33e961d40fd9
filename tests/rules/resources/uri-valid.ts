import { LEGACY } from "../../../schemas/revisions.js";
import { editResult, onRequest } from "../../reference/index.js";
import { withSkills } from "../../reference/skills.js";
import { cases } from "../../support/cases.js";
import { promptHolds, withResource } from "../../support/features.js";

const listing = (uri, says) => ({ plant: withResource({ uri }), says });
const LEGAL = [
  "a:",
  "urn:isbn:1",
  "file:///a%20b",
  "file://C:/a",
  "db://u:p@[::1]:5/a?b=/c#d",
  "x://[v1.a]",
  "x:/a@b:c",
];

export default cases({
  legal: {
    "unusual URIs": { plant: LEGAL.map((uri) => withResource({ uri })) },
    "a very long URI": {
      plant: promptHolds({
        type: "resource",
        resource: { uri: `data:,${"a%20".repeat(500_000)}`, mimeType: "text/plain", text: "" },
      }),
    },
  },
  fails: {
    "a space in a skill's path": { plant: withSkills({ root: "skill://acme/front desk/refunds" }), says: /skill:/ },
    "a space": listing("file:///my notes.txt", /holds " "/),
    "non-ASCII": listing("file:///grüße", /holds "ü"/),
    "a bare path": listing("/tmp/a", /does not start with a scheme/),
    "an underscore in the scheme": listing("my_app://a", /does not start with a scheme/),
    "a broken escape": listing("a://b/100%", /two hex digits/),
    "two fragments": listing("a://b#c#d", /second "#"/),
    "brackets in the path": listing("a://b/[id]", /square bracket/),
    "a word for the port": listing("db://table:users", /port number/),
    "in contents": {
      plant: editResult("resources/read", ({ contents }) => void (contents[0].uri = "a.txt")),
      says: /In resources\/read, "a.txt"/,
    },
    "in a prompt": {
      plant: promptHolds({ type: "resource", resource: { uri: "a.txt", mimeType: "text/plain", text: "" } }),
      says: /In prompts\/get/,
    },
    "in an update": {
      plant: onRequest("resources/subscribe", async (_request, peer, next) => {
        const result = await next();
        peer.notify("notifications/resources/updated", { uri: "a b" });
        return result;
      }),
      under: LEGACY,
      says: /In notifications\/resources\/updated/,
    },
  },
});
