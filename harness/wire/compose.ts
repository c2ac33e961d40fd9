import { formatPath, type Protocol } from "../../schemas/protocol.js";
import { eraOf } from "../../schemas/revisions.js";
import { objectOr, type JsonObject } from "../basics/json.js";
import { NAME, VERSION } from "../basics/version.js";
import { META } from "./names.js";

export const CLIENT_INFO = { name: NAME, version: VERSION };

export interface CallSpec {
  readonly method: string;
  /** Absent for a notification. */
  readonly id?: string | number | undefined;
  /** Its `_meta` is laid over the revision's own. A key set to undefined is left out, and so is `_meta` itself. */
  readonly params?: JsonObject | undefined;
  /** The one fault that it carries on purpose, as in "a request without _meta". Nothing else skips validation. */
  readonly faulty?: string | undefined;
}

export function initializeCall(protocolVersion: string, capabilities: JsonObject = {}): CallSpec {
  return { method: "initialize", params: { protocolVersion, capabilities, clientInfo: CLIENT_INFO } };
}

/**
 * Builds a request or notification for a revision, and refuses one that the revision's schema does not allow:
 * an invalid probe is the checker's bug, and must never turn into a finding.
 */
export function compose(
  protocol: Protocol,
  capabilities: JsonObject,
  { method, id, params, faulty }: CallSpec,
): string {
  const bare = params && "_meta" in params && params._meta === undefined;
  if (eraOf(protocol.revision) === "modern" && id !== undefined && !bare) {
    const required = {
      [META.protocolVersion]: protocol.revision,
      [META.clientInfo]: CLIENT_INFO,
      [META.clientCapabilities]: capabilities,
    };
    params = { ...params, _meta: { ...required, ...objectOr(params?._meta) } };
  }
  const text = JSON.stringify({ jsonrpc: "2.0", id, method, params });
  // Validate what goes on the wire, where undefined fields are gone.
  const [violation] = faulty ? [] : protocol.checkCall("client", { ...objectOr(JSON.parse(text)), method });
  if (violation) {
    throw new Error(
      `its ${method} is not valid in ${protocol.revision}: ${formatPath(violation.path)} ${violation.message}`,
    );
  }
  return text;
}
