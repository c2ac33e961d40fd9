import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { framingClauses } from "../shared/stdio.js";

export default monitor({
  id: "stdio/clean-stdout",
  title: "Stdout carries nothing but MCP messages, from start to exit",
  fix: "Send banners and logs to stderr, also those of libraries and launch scripts, and put no headers around messages.",
  needs: { transports: ["stdio"] },
  clauses: framingClauses("MUST"),
  watch: ({ pass, fail }) => ({
    frame(frame) {
      if (frame.defects.includes("not-a-message"))
        fail("", `The server wrote ${describeNoise(frame.text)} to stdout.`, frame);
      else pass();
    },
  }),
});

function describeNoise(text: string): string {
  if (text.trim() === "") return "a blank line";
  if (text.startsWith("\uFEFF")) return "a byte order mark";
  if (/^content-length:/i.test(text)) return "a Content-Length header, which is not how MCP frames messages,";
  return `${quote(text)}, which is not a JSON-RPC message,`;
}
