import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

const keyed = (...keys) =>
  editResult("tools/list", (result) => ({
    ...result,
    _meta: { ...result._meta, ...Object.fromEntries(keys.map((key) => [key, 1])) },
  }));

export default cases({
  legal: {
    "every legal form": {
      plant: keyed("a", "trace_id", "openai/outputTemplate", "com.example-1.api/a.b-c", "com.example/"),
    },
  },
  fails: {
    "a space": { plant: keyed("request id"), says: /"request id"/ },
    "a label that starts with a digit": { plant: keyed("1com.example/a"), says: /not a valid key name/ },
    "two slashes": { plant: keyed("com.example/a/b"), says: /not a valid key name/ },
    "a leading underscore on a tool": {
      plant: editResult("tools/list", ({ tools }) => void (tools[0]._meta = { _private: 1 })),
      says: /In tool ".*"_private"/,
    },
    "a label that ends in a hyphen": { plant: keyed("com.example-/a"), says: /not a valid key name/ },
    "a name that ends in a dot, on an embedded resource": {
      plant: promptHolds({
        type: "resource",
        resource: { uri: "a:b", mimeType: "text/plain", text: "", _meta: { "a.": 1 } },
      }),
      says: /"a\."/,
    },
  },
});
