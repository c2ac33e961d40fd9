import type { JsonObject } from "../../../harness/api.js";
import type { InstanceCheck } from "../../../schemas/instances.js";
import type { Revision } from "../../../schemas/revisions.js";
import { dialectsOf } from "../../shared/tool-schemas.js";

/** A check against a tool's schema that finds a violation only if no dialect that it may be read in accepts the value. */
export async function checkerFor(schema: JsonObject, revision: Revision): Promise<InstanceCheck> {
  const { instanceCheck } = await import("../../../schemas/instances.js");
  const dialects = dialectsOf(schema, revision) ?? [];
  const checks: InstanceCheck[] = [];
  return (value) => {
    let first: ReturnType<InstanceCheck>;
    for (const [index, dialect] of dialects.entries()) {
      const violations = (checks[index] ??= instanceCheck(schema, dialect))(value);
      if (violations?.length === 0) return violations;
      // What is too slow in one dialect is too slow in the others.
      if (!violations && !first) return undefined;
      first ??= violations;
    }
    return first;
  };
}
