import { quote } from "../basics/json.js";
import type { HttpExchange } from "../wire/frame.js";

type Head = Pick<HttpExchange, "headers">;

interface Challenge {
  /** In lower case, as are the names of the parameters. */
  readonly scheme: string;
  readonly params: Map<string, string>;
}

const TOKEN = "[\\w!#$%&'*+.^`|~-]+";
const IS_TOKEN = new RegExp(`^${TOKEN}$`);
const PARAM = new RegExp(`^(${TOKEN})[ \\t]*=[ \\t]*(?:"((?:[^"\\\\]|\\\\.)*)"|([^\\s,"=][^\\s,"]*))[ \\t]*`);
/** Schemes such as Negotiate take one opaque value in place of parameters. */
const SCHEME = new RegExp(`^(${TOKEN})(?: +[\\w.~+/-]+=*[ \\t]*(?=,|$)| +|(?=[ \\t]*(?:,|$)))`);

/** Reads `WWW-Authenticate` by RFC 9110 §11. It reads on past the faults that it can, so that each is one finding. */
export function challengesIn({ headers }: Head): { challenges: Challenge[]; fault: string | undefined } {
  const challenges: Challenge[] = [];
  let fault: string | undefined;
  let rest = headers["www-authenticate"] ?? "";
  while ((rest = rest.replace(/^[\s,]+/, ""))) {
    const [read, word = "", quoted, bare] = PARAM.exec(rest) ?? SCHEME.exec(rest) ?? [];
    if (!read) return { challenges, fault: fault ?? `cannot be read from ${quote(rest)} on` };
    rest = rest.slice(read.length);
    const [name, value] = [word.toLowerCase(), quoted?.replace(/\\(.)/g, "$1") ?? bare];
    if (value === undefined) {
      challenges.push({ scheme: name, params: new Map() });
      continue;
    }
    if (challenges.length === 0) {
      fault ??= "names no scheme before its parameters";
      challenges.push({ scheme: "bearer", params: new Map() });
    }
    const params = challenges.at(-1)?.params;
    if (params?.has(name)) fault ??= `gives ${quote(name)} twice`;
    else params?.set(name, value);
    if (bare && !IS_TOKEN.test(bare)) fault ??= `lacks the double quotes around the value of ${quote(name)}`;
    if (rest && !rest.startsWith(",")) fault ??= `lacks a comma after ${quote(name)}`;
  }
  return { challenges, fault };
}

export function challengeParam(response: Head, name: string): string | undefined {
  return challengesIn(response)
    .challenges.find(({ params }) => params.has(name))
    ?.params.get(name);
}

export function challengedScopes(response: Head): string[] {
  return challengeParam(response, "scope")?.split(" ").filter(Boolean) ?? [];
}

/** The scopes that a response says the token lacks. */
export function missingScopes(response: Head): string[] {
  return challengeParam(response, "error") === "insufficient_scope" ? challengedScopes(response) : [];
}
