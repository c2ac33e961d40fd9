import { cases } from "../../support/cases.js";
import { withResource } from "../../support/features.js";

const blob = (value) => withResource({ uri: "reference://files/extra", blob: value });

export default cases({
  legal: {
    "8 MB": { plant: blob("QUJD".repeat(2 ** 21)), settings: { spec: ["2025-11-25"], timeoutMs: 20_000 } },
    "an empty blob": { plant: blob("") },
    "wrapped lines": { plant: blob("QUJD\r\nQQ==\n") },
  },
  fails: {
    "plain text": { plant: blob("!!!\n"), says: /holds "!"/ },
    "the URL-safe alphabet": { plant: blob("a-_b"), says: /holds "-"/ },
    "no padding": { plant: blob("QQ"), says: /padding/ },
    "chunks encoded one by one": { plant: blob("QQ==QQ=="), says: /"=" before its end/ },
    "a data URL": { plant: blob("data:image/png;base64,QUJD"), says: /data URL/ },
  },
});
