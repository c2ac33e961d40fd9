import { monitor, validIn } from "../../harness/api.js";
import { base64Fault, blobOf } from "../shared/content.js";
import { templateReads } from "../traffic/filled.js";
import { itemExhibits, locate } from "../shared/shape.js";
import { resourceReads } from "../traffic/samples.js";

const BINARY_TYPE = /^(?:image\/(?!svg)|audio\/|video\/|application\/(?:pdf|g?zip|octet-stream)\b)/i;
/** Control characters that no text has. Tabs, line ends and a terminal's bell, backspace and escape are left out. */
// oxlint-disable-next-line no-control-regex
const RAW_BYTE = /[\0-\x06\x10-\x1a]/;

export default monitor({
  id: "resources/blob-base64",
  title: "Binary resource contents are base64",
  fix: "Encode the bytes as standard, padded base64, with no data: prefix. Send text in the text field.",
  needs: { capability: "resources" },
  idle: "no binary resource was read",
  uses: { resourceReads, templateReads },
  clauses: [{ level: "MUST", at: "server/resources#security-considerations" }],
  watch: ({ protocol, pass, fail }) => ({
    result(reply) {
      for (const contents of validIn(protocol, "resources/read", reply)?.contents ?? []) {
        const { text, mimeType = "" } = contents;
        if (typeof text === "string" && BINARY_TYPE.test(mimeType) && RAW_BYTE.test(text)) {
          const { subject } = locate(reply, []);
          fail(
            subject,
            `In ${subject}, raw bytes stand in text instead of base64 in blob.`,
            ...itemExhibits(reply, contents),
          );
        }
        const blob = blobOf(contents);
        if (blob === undefined) continue;
        pass();
        const fault = base64Fault(blob);
        if (!fault) continue;
        const { subject } = locate(reply, []);
        fail(subject, `In ${subject}, the blob ${fault}.`, ...itemExhibits(reply, contents));
      }
    },
  }),
});
