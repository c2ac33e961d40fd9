import { isObject, type Clause, type Listeners, type MonitorContext } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";
import { watchRawItems } from "./items.js";
import { subschemasOf, type Subschema } from "./subschemas.js";

export const NO_MARKS = "no tool uses x-mcp-header";

/** A schema that has `x-mcp-header`, with its path from the input schema. */
interface HeaderMark extends Subschema {
  readonly name: unknown;
}

/** Whether only `properties` lead to it. */
export function isReachable({ path }: HeaderMark): boolean {
  return (
    path.length > 0 && path.every((step, index) => index % 2 === 1 || step === "properties") && path.length % 2 === 0
  );
}

/** Listeners that judge each `x-mcp-header`, with a new judge for each tool. A fault reads on after "that". */
export function watchHeaderMarks(
  { pass, fail }: MonitorContext<Clause>,
  judgeFor: () => (mark: HeaderMark) => string | undefined,
): Listeners {
  return watchRawItems({ fail, pass() {} }, "tools", ({ inputSchema }, complain) => {
    const faultOf = judgeFor();
    for (const found of isObject(inputSchema) ? subschemasOf(inputSchema) : []) {
      const name = found.schema["x-mcp-header"];
      if (name === undefined) continue;
      pass();
      const fault = faultOf({ ...found, name });
      const place = formatPath(["inputSchema", ...found.path]);
      if (fault) complain(`has an x-mcp-header at ${place} that ${fault}`, place);
    }
  });
}
