/** An escape of a letter that ECMA-262 gives no meaning without the `u` flag, or a POSIX class. */
const FOREIGN = /\\(?![bBcdDfknrsStvwWx]|u[\da-fA-F]{4})[a-zA-Z]|\\x\{|\[:\^?[a-z]+:\]/;

/**
 * A schema's pattern as its author meant it: with the `u` flag where it can have it, since many in the wild cannot.
 * Undefined for another language's syntax, such as `\Z`, which JavaScript would refuse or take for a plain letter.
 */
export function regExpOf(pattern: string): RegExp | undefined {
  const unicode = compiled(pattern, "u") ?? compiled(withoutNeedlessEscapes(pattern), "u");
  return unicode ?? (FOREIGN.test(pattern.replaceAll("\\\\", "__")) ? undefined : compiled(pattern, ""));
}

/** The `u` flag refuses `\-` or `\_`, but takes the same character by its number. */
function withoutNeedlessEscapes(pattern: string): string {
  return pattern.replaceAll(
    /\\([^a-zA-Z\d])/gu,
    (_escape, char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}

function compiled(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}
