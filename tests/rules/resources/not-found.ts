import { LEGACY, MODERN } from "../../../schemas/revisions.js";
import { cases } from "../../support/cases.js";
import { failing, insteadOfError, refuse, withTemplates } from "../../support/features.js";

const onMissing = (answer, scheme = "") =>
  insteadOfError("resources/read", answer, ({ uri }) => typeof uri === "string" && uri.startsWith(scheme));
const text = ({ params }) => ({ contents: [{ uri: params.uri, text: "Nothing here" }] });

export default cases({
  legal: {
    "a template whose backend is down": {
      plant: onMissing(refuse(-32603, "Unknown host db.internal"), "reference://notes/"),
    },
    "a template that has something for any value": { plant: onMissing(text, "reference://notes/") },
    "a template that covers any URI": {
      unjudged: "a resource template covers any URI",
      plant: [withTemplates("{+uri}"), onMissing(text)],
    },
    "other schemes refused as invalid": { plant: onMissing(refuse(-32602, "Unsupported scheme"), "mcp-") },
    "the same, with no way to try its own": {
      plant: onMissing(refuse(-32602, "Unsupported scheme"), "mcp-"),
      settings: { read: false },
    },
    "other schemes forbidden": { plant: onMissing(refuse(403, "Access denied"), "mcp-") },
    "unlisted resources under its own scheme": { plant: onMissing(text, "reference:") },
    "no database": {
      unjudged: "listed resources fail to read in the same way",
      plant: failing("resources/read", -32603, "No database"),
    },
  },
  fails: {
    "empty contents behind a template": {
      plant: onMissing(() => ({ contents: [] }), "reference://colors/"),
      says: /through a template got a result/,
    },
    "a template's handler that throws": {
      plant: onMissing(refuse(-32603, "Color not found"), "reference://colors/"),
      says: /through a template got error -32603/,
    },
    "empty contents": { plant: onMissing(() => ({ contents: [] })), says: /got a result instead of error -32602/ },
    "empty contents under its own scheme only": {
      plant: onMissing(() => ({ contents: [] }), "reference:"),
      says: /got a result/,
    },
    "an apology as contents": { plant: onMissing(text), says: /got a result/ },
    "the legacy code under a modern revision": {
      plant: onMissing(refuse(-32002)),
      under: MODERN,
      says: /instead of error -32602/,
    },
    "empty contents, even without a uri": {
      plant: insteadOfError(
        "resources/read",
        () => ({ contents: [] }),
        () => true,
      ),
      says: /got a result/,
    },
    "the legacy code, even without a uri": {
      plant: insteadOfError("resources/read", refuse(-32002), () => true),
      under: MODERN,
      says: /instead of error -32602/,
    },
    "an internal error": { plant: onMissing(refuse(-32603)), says: /got error -32603/ },
    "method not found": { plant: onMissing(refuse(-32601)), says: /got error -32601/ },
    "the modern code under a legacy revision": {
      plant: onMissing(refuse(-32602)),
      under: LEGACY,
      says: /instead of error -32002/,
    },
  },
});
