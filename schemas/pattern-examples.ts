/** One element of a pattern: a group's start, an escape, a class or any other character. */
const ATOM =
  /\((?:\?:|\?<\w+>)?|\\[pP]\{[^}]*\}|\\(?:u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|c[A-Za-z]|.)|\[(?:\\.|[^\]\\])*\]|./suy;
const QUANTIFIER = /(?:[*+?]|\{(\d+)(?:,(\d*))?\})\??/y;
const CANDIDATES = Array.from("aA10_-.:/@+# bcdefghijklmnopqrstuvwxyzBCDEFGHIJKLMNOPQRSTUVWXYZ23456789");
const MOST_CHARS = 1000;

/**
 * A short text that a simple pattern matches, stretched towards `leastLength` where the pattern repeats. Only single
 * characters are ever matched, so no pattern can take long. Lookarounds and back-references give nothing.
 */
export function exampleMatching(pattern: string, leastLength: number): string | undefined {
  if (pattern.length > MOST_CHARS) return undefined;
  const shortest = expand(pattern, 0);
  return shortest === undefined ? undefined : expand(pattern, Math.max(0, leastLength - shortest.length));
}

function expand(pattern: string, lacking: number): string | undefined {
  // Of alternatives the first is taken, and the group is then closed to more text.
  let group = { text: "", closed: false };
  const outer: (typeof group)[] = [];
  for (let at = 0; at < pattern.length;) {
    const atom = matchAt(ATOM, pattern, at)?.[0] ?? "";
    at += atom.length;
    if (atom === "|") group.closed = true;
    if (atom.startsWith("(")) {
      outer.push(group);
      group = { text: "", closed: false };
    }
    if (/^[(|^$]|^\\b/.test(atom)) continue;
    const piece = atom === ")" ? group.text : characterFor(atom);
    const into = atom === ")" ? outer.pop() : group;
    if (piece === undefined || !into) return undefined;
    group = into;

    const quantifier = matchAt(QUANTIFIER, pattern, at);
    at += quantifier?.[0].length ?? 0;
    if (group.closed || piece === "") continue;
    const [least, most] = quantifier ? rangeOf(quantifier) : [1, 1];
    const extra = Math.max(0, Math.min(most - least, Math.ceil(lacking / piece.length)));
    lacking -= extra * piece.length;
    if (group.text.length + (least + extra) * piece.length > MOST_CHARS) return undefined;
    group.text += piece.repeat(least + extra);
  }
  return outer.length === 0 ? group.text : undefined;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function rangeOf([sign, least, most]: RegExpExecArray): [number, number] {
  if (least !== undefined) return [Number(least), most === "" ? Infinity : Number(most ?? least)];
  return [sign.startsWith("+") ? 1 : 0, sign.startsWith("?") ? 1 : Infinity];
}

function characterFor(atom: string): string | undefined {
  try {
    const matcher = new RegExp(`^${atom}$`, /\\p\{/i.test(atom) ? "u" : "");
    return [...CANDIDATES, Array.from(atom).at(-1) ?? ""].find((candidate) => matcher.test(candidate));
  } catch {
    return undefined;
  }
}
