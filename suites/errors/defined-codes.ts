import {
  allTraffic,
  dig,
  ERROR,
  isObject,
  monitor,
  type Clause,
  type MonitorContext,
  type Reply,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchErrors } from "../shared/modern.js";

export default monitor({
  id: "errors/defined-codes",
  title: "MCP's own error codes keep their meaning",
  fix: "Keep -32020 for HTTP headers, -32021 (with data.requiredCapabilities) for a missing client capability, and -32022 for an unsupported version.",
  idle: "the server sent no error",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#error-codes" }],
  watch: (context) =>
    watchErrors(context, (code, reply) => {
      const { method } = reply.request;
      const misuse = misuseOf(code, reply, context);
      if (misuse) context.fail(`${method} ${code}`, `${method} got error ${code}, ${misuse}.`, reply);
    }),
});

function misuseOf(code: number, { error }: Reply, { transport, revision }: MonitorContext<Clause>): string | undefined {
  if (code === ERROR.headerMismatch && transport === "stdio") return "which is about HTTP headers, and stdio has none";
  if (code === ERROR.unsupportedVersion) return `which means an unsupported version, but the server speaks ${revision}`;
  if (code !== ERROR.missingCapability) return undefined;
  const required = dig(error?.data, "requiredCapabilities");
  if (!isObject(required)) return "which means a missing client capability, but data.requiredCapabilities is no object";
  return Object.keys(required).length === 0
    ? "which means a missing client capability, but data.requiredCapabilities names none"
    : undefined;
}
