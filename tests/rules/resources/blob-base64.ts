import { cases } from "../../support/cases.js";
import { withResource } from "../../support/features.js";

const blob = (value) => withResource({ uri: "reference://files/extra", blob: value });

const asText = (mimeType, text) => withResource({ uri: "reference://files/extra", mimeType, text });

export default cases({
  legal: {
    "the text of a PDF": { plant: asText("application/pdf", "Page one\n\fPage two") },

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
    "raw bytes as text": { plant: asText("image/png", "\x89PNG\r\n\x1a\n\0"), says: /raw bytes stand in text/ },
  },
});
