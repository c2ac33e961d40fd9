import { isIPv6 } from "node:net";
import { quote } from "../../harness/api.js";

// Each pattern searches for one bad spot or repeats one character class, so that megabytes cost no stack.
const SCHEME = /^[A-Za-z][A-Za-z\d+.-]*:/;
const NOT_IN_URI = /[^\w\-.~:/?#[\]@!$&'()*+,;=%]/u;
const BAD_ESCAPE = /%(?![\dA-Fa-f]{2})/;
const HOST_AND_PORT = /^(?:\[([^\]]*)\]|[^:@[\]]*)(?::\d*)?$/;
const FUTURE_ADDRESS = /^v[\da-f]+\.[^%@[]+$/i;

/** Why the text is no URI by RFC 3986, if it is none. It reads on after "it". */
export function uriFault(text: string): string | undefined {
  const scheme = SCHEME.exec(text)?.[0];
  if (!scheme) return 'does not start with a scheme, such as "file:"';
  const stray = NOT_IN_URI.exec(text)?.[0];
  if (stray) return `holds ${quote(stray)}, which must be percent-encoded`;
  if (BAD_ESCAPE.test(text)) return 'holds a "%" without two hex digits after it';
  if (text.indexOf("#") !== text.lastIndexOf("#")) return 'holds a second "#", which must be percent-encoded';

  const rest = text.slice(scheme.length);
  const authority = /^\/\/[^/?#]*/.exec(rest)?.[0] ?? "";
  const hostStart = Math.max(authority.indexOf("@") + 1, 2);
  if (/[[\]]/.test(authority.slice(0, hostStart) + rest.slice(authority.length))) {
    return "holds a square bracket, which must be percent-encoded";
  }
  const host = HOST_AND_PORT.exec(authority.slice(hostStart));
  const address = host?.[1];
  if (host && (address === undefined || isIPv6(address) || FUTURE_ADDRESS.test(address))) return undefined;
  return `has ${quote(authority.slice(2))} after "//", where a host and an optional port number belong`;
}

const EXPRESSION = /\{([^{}]*)\}/g;
const OPERATOR = /^[+#./;?&=,!@|]/;
const MODIFIER = /(?:\*|:[1-9]\d{0,3})$/;
const BAD_VARIABLE = /^$|[^\w.%]|^\.|\.$|\.\./;
const NOT_IN_LITERAL = /[\p{Cc} "<>\\^`|]/u;

/** The names of a URI template's variables, in order. */
export function variablesOf(template: string): string[] {
  return [...template.matchAll(EXPRESSION)].flatMap(([, body = ""]) =>
    body
      .replace(OPERATOR, "")
      .split(",")
      .map((variable) => variable.replace(MODIFIER, "")),
  );
}

/** Why the text is no URI template by RFC 6570, if it is none. It reads on after "it". */
export function templateFault(text: string): string | undefined {
  const literals = text.replaceAll(EXPRESSION, "/");
  if (/[{}]/.test(literals)) return "has a brace without its partner";
  const stray = NOT_IN_LITERAL.exec(literals)?.[0];
  if (stray) return `holds ${quote(stray)}, which must be percent-encoded`;
  if (BAD_ESCAPE.test(text)) return 'holds a "%" without two hex digits after it';
  const variable = variablesOf(text).find((name) => BAD_VARIABLE.test(name));
  if (variable === undefined) return undefined;
  return `has the variable ${quote(variable)}, but a name takes only letters, digits, "_" and inner dots`;
}
