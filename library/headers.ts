import { fitsHeader, isHeaderName } from "../harness/transports/http/headers.js";
import type { Secret } from "../harness/secrets/index.js";
import type { CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

const VARIABLE = /\$\{(?:env:)?([A-Za-z_]\w*)}|(?<![^\s=])\$([A-Za-z_]\w*)(?![^\s;])/g;
/** The rules vary these, and a fixed value would turn into findings against the server. */
export const SET_BY_THE_CHECKER =
  /^(?:content-(?:type|length)|transfer-encoding|accept(?:-encoding)?|last-event-id|mcp-(?:session-id|protocol-version|method|name))$/i;

/** Reads `--header` values. No message repeats one, since they are credentials. */
export function headersOf(
  given: CheckOptions["header"] = [],
  variables: Readonly<Record<string, string | undefined>>,
): { headers: Record<string, string>; secrets: Secret[] } {
  const secrets: Secret[] = [];
  const headers = new Map<string, [string, string]>();
  for (const line of linesOf(given)) {
    const [name = "", written] = line.split(/:(.*)/s).map((part) => part.trim());
    if (written === undefined || !isHeaderName(name)) throw new UsageError('--header takes "Name: value".');
    if (SET_BY_THE_CHECKER.test(name))
      throw new UsageError(`--header cannot set ${name}: the checker sets it on each request.`);
    const value = written.replace(VARIABLE, (_whole, braced?: string, bare?: string) => {
      const variable = braced ?? bare ?? "";
      // A secret read from a file often ends in a line break.
      const content = Object.hasOwn(variables, variable) ? variables[variable]?.trim() : undefined;
      if (!content)
        throw new UsageError(`--header ${name} reads the environment variable ${variable}, which is not set.`);
      if (content.length >= 4) secrets.push({ name: variable, value: content });
      return content;
    });
    // Both are what a shell leaves of a variable that is not set.
    if (value === "") throw new UsageError(`The value of --header ${name} is empty. Is a variable not set?`);
    if (/^(?:bearer|basic)$/i.test(value))
      throw new UsageError(`--header ${name} has a scheme but no credential. Is a variable not set?`);
    if (!fitsHeader(value))
      throw new UsageError(`The value of --header ${name} holds a line break or a character that HTTP does not allow.`);
    const earlier = headers.get(name.toLowerCase())?.[1];
    headers.set(name.toLowerCase(), [
      name,
      earlier ? `${earlier}${/^cookie$/i.test(name) ? ";" : ","} ${value}` : value,
    ]);
  }
  return { headers: Object.fromEntries(headers.values()), secrets };
}

function linesOf(given: NonNullable<CheckOptions["header"]>): string[] {
  if (typeof given === "string") return [given];
  return Object.entries(given).map(([key, value]) => (Array.isArray(given) ? String(value) : `${key}: ${value}`));
}
