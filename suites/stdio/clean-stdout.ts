import { allTraffic, monitor, narrowed, quote, withoutContent } from "../../harness/api.js";
import { framingClauses } from "./support/stdio.js";

const HEADER = "a Content-Length header";

export default monitor({
  id: "stdio/clean-stdout",
  title: "Stdout carries nothing but MCP messages, from start to exit",
  fix: "Send banners and logs to stderr, also those of libraries and launch scripts, and put no headers around messages.",
  needs: { transports: ["stdio"] },
  uses: { allTraffic },
  clauses: framingClauses("MUST"),
  watch({ pass, fail }) {
    let when = "at start";
    return {
      frame(frame) {
        if (!frame.defects.includes("not-a-message")) {
          when = "after start";
          return pass();
        }
        const kind = kindOfNoise(frame.text);
        const what = kind ?? `${quote(withoutContent(frame.text))}, which is not a JSON-RPC message,`;
        const why = kind === HEADER ? ", which is not how MCP frames messages," : "";
        fail(narrowed("", kind ?? `text ${when}`), `The server wrote ${what}${why} to stdout.`, frame);
      },
    };
  },
});

function kindOfNoise(text: string): string | undefined {
  if (text.trim() === "") return "a blank line";
  if (text.startsWith("\uFEFF")) return "a byte order mark";
  return /^content-length:/i.test(text) ? HEADER : undefined;
}
