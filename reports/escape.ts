/** Controls, line breaks, lone surrogates, and invisible marks such as bidi overrides. Joiners are part of words. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/**
 * The last character of what opens a CI runner's command: `##[`, `##vso[` or `##teamcity[` anywhere, and `::` at the
 * start of any word, since wrapping can bring that to the start of a line.
 */
const RUNNER_COMMAND = /\[(?<=##[a-z]{0,16}\[)|:(?<=(?:^|\s)::)/gi;

/**
 * Makes anyone's text one line that a terminal or a CI log shows and does not act on. The escapes are JSON's, so a
 * line of JSON keeps its meaning.
 */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escape).replace(RUNNER_COMMAND, escape);
}

function escape(character: string): string {
  if (character === "\n") return "\\n";
  if (character === "\r") return "\\r";
  if (character === "\t") return "\\t";
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Cuts to `length` code units, never through a surrogate pair. It escapes nothing. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** One line for XML content or a double-quoted attribute. XML 1.0 has no way to write U+FFFE or U+FFFF. */
export function xmlText(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, escape)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}
