import { EXTENSIONS, type Extension } from "../../schemas/extensions.js";
import { eraOf, within, type Revision } from "../../schemas/revisions.js";
import { dig, type JsonObject } from "../basics/json.js";

/** A capability by its dotted path, such as `resources.subscribe`. Flags count when true, and objects when present. */
export function declares(capabilities: unknown, path: string): boolean {
  return Boolean(dig(capabilities, ...path.split(".")));
}

/** What a well-equipped host declares, with an extension that no server knows, as real hosts have. */
export function hostCapabilities(revision: Revision): JsonObject {
  const known = Object.values<Extension>(EXTENSIONS).flatMap(({ id, span, clientSettings }) =>
    clientSettings && within(revision, span) ? [[id, clientSettings] as const] : [],
  );
  return {
    roots: eraOf(revision) === "legacy" ? { listChanged: true } : {},
    sampling: {},
    ...(revision >= "2025-06-18" && { elicitation: revision >= "2025-11-25" ? { form: {}, url: {} } : {} }),
    experimental: { "mcp-conformance": {} },
    extensions: { "com.example/unknown-extension": {}, ...Object.fromEntries(known) },
  };
}

/** Clients that can each give one kind of input, in each of its spellings that the host leaves untried. */
export function narrowCapabilities(revision: Revision): JsonObject[] {
  const modes = revision >= "2025-11-25" ? [{}, { form: {} }, { url: {} }] : revision >= "2025-06-18" ? [{}] : [];
  const sampling = revision >= "2025-11-25" ? { tools: {} } : {};
  return [{ roots: {} }, { sampling }, ...modes.map((elicitation) => ({ elicitation }))];
}
