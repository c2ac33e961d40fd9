import { dig, listOr } from "../basics/json.js";

export const CSP_LISTS = ["connectDomains", "resourceDomains", "frameDomains", "baseUriDomains"] as const;

const SCHEME = "[a-z][a-z\\d+.-]*:";
const HOST = String.raw`(?:\*|(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*\.?)(?::(?:\d+|\*))?`;
const SOURCE = new RegExp(`^(?:${SCHEME}|(?:${SCHEME}//)?${HOST}(?:/[\\w.~%!$&()*+=:@/-]*)?)$`, "i");

/** Whether it is one scheme or host of a policy. A keyword or a second directive would loosen the whole. */
export function isCspSource(entry: unknown): boolean {
  return typeof entry === "string" && SOURCE.test(entry);
}

/** The policy that MCP Apps has a host build from a view's `csp`. */
export function policyFor(csp: unknown): string {
  const [connect, resources, frames, bases] = CSP_LISTS.map((list) =>
    listOr(dig(csp, list)).filter(isCspSource).join(" "),
  );
  return [
    "default-src 'none'",
    ...["script-src", "style-src"].map((directive) => `${directive} 'self' 'unsafe-inline' ${resources}`),
    ...["img-src", "media-src"].map((directive) => `${directive} 'self' data: ${resources}`),
    `font-src 'self' ${resources}`,
    `connect-src 'self' ${connect}`,
    `frame-src ${frames || "'none'"}`,
    `base-uri ${bases || "'self'"}`,
  ].join("; ");
}
