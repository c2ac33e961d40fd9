import type { Clause, Listeners, MonitorContext } from "../../../harness/api.js";
import { formatPath, type Path } from "../../../schemas/violations.js";
import { watchItems } from "../../shared/items.js";
import { subschemasOf, type Subschema } from "../../shared/subschemas.js";

/** The definition of a tool, which allows what these hosts refuse. */
export const HOST_CLAUSE: Clause = { level: "COMPAT", at: "server/tools#tool" };

/** The text reads on after the path, which is that of the subschema with `steps` added. */
type ComplainAt = (predicate: string, ...steps: Path) => void;

/** Listeners that show `inspect` each tool's input schema and every subschema of it. Hosts ignore the dialect. */
export function watchInputSchemas(
  context: MonitorContext<Clause>,
  inspect: (subschema: Subschema, complain: ComplainAt) => void,
): Listeners {
  return watchItems(context, "tools", ({ inputSchema }, complain) => {
    for (const subschema of subschemasOf(inputSchema, ["inputSchema"])) {
      inspect(subschema, (predicate, ...steps) => {
        const path = formatPath([...subschema.path, ...steps]);
        complain(`has a schema in which ${path} ${predicate}`, path);
      });
    }
  });
}
