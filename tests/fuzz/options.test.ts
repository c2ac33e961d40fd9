import { validateHeaderName, validateHeaderValue } from "node:http";
import fc from "fast-check";
import { expect, test } from "vitest";
import { callsOf } from "../../library/calls.js";
import { milliseconds } from "../../library/duration.js";
import { headersOf } from "../../library/headers.js";
import { selectRules } from "../../library/selection.js";
import { Expander } from "../../library/variables.js";
import { anyJson, anyKey, awkwardText, holds, INHERITED, textOf } from "./fuzzing.js";
import { unlessRefused } from "./soundness.js";

test("a duration is its number times its unit, or is refused", () =>
  holds(
    fc.asyncProperty(textOf(Array.from("0159.-e "), 4), fc.constantFrom("ms", "s", "M", ""), async (amount, unit) => {
      const ms = Number(amount) * { ms: 1, s: 1000, M: 60_000 }[unit];
      const legal = /^[\d.]*\d$/.test(amount.trim()) && ms >= 1 && ms <= 86_400_000;
      fc.pre(!/[ms]/i.test(amount));
      expect(await unlessRefused(() => milliseconds("--timeout", amount + unit))).toBe(
        legal ? Math.round(ms) : undefined,
      );
    }),
  ));

test("a header is one that Node can send, or is refused", () => {
  const value = textOf(
    [...Array.from("a :$\r\né"), "${A}", "$A", "${env:A}", ...INHERITED.map((name) => `\${${name}}`)],
    4,
  );
  const line = fc.tuple(fc.oneof(fc.constantFrom("X-A", "x-a", ...INHERITED), awkwardText), value);
  return holds(
    fc.asyncProperty(fc.array(line, { maxLength: 2 }), awkwardText, async (lines, A) => {
      const given = lines.map((parts) => parts.join(":"));
      const read = await unlessRefused(() => headersOf(given, { A }));
      for (const [name, text] of Object.entries(read?.headers ?? {})) {
        validateHeaderName(name);
        validateHeaderValue(name, text);
      }
    }),
    500,
  );
});

test("a variable is filled in once and as it is, or is refused when it is not set", () => {
  const name = fc.constantFrom("A", "B", ...INHERITED);
  return holds(
    fc.asyncProperty(name, name, fc.constantFrom("", "env:"), awkwardText, async (set, used, prefix, value) => {
      const expanded = await unlessRefused(() => new Expander("/w").expand(`<\${${prefix}${used}}>`, { [set]: value }));
      expect(expanded).toBe(set === used ? `<${value}>` : undefined);
    }),
  );
});

test("--call gives back the tool and its arguments", () =>
  holds(
    fc.property(fc.constantFrom("a.b", ...INHERITED), anyKey, anyJson, (name, key, value) => {
      const json = JSON.stringify({ [key]: value });
      const { named, answers } = callsOf({ call: `${name}=${json}`, answer: `${name}=${json}` });
      expect([named[0].name, JSON.stringify(named[0].arguments), JSON.stringify(answers.get(name))]).toEqual([
        name,
        json,
        json,
      ]);
    }),
  ));

test("--rule selects what its glob matches, or is refused", () => {
  const rules = ["a/b", "a/b-a", "ab/a", "b/a.b"].map((id) => ({ id }));
  const matches = (glob, text) =>
    glob[0] === "*"
      ? matches(glob.slice(1), text) || (text !== "" && matches(glob, text.slice(1)))
      : glob[0] === text[0] && (glob === "" || matches(glob.slice(1), text.slice(1)));
  return holds(
    fc.asyncProperty(textOf(Array.from("aabb**/-.?[(\\"), 5), async (rule) => {
      fc.pre(!/[\s,]/.test(rule));
      const glob = rule.toLowerCase().replace(/\/$/, "");
      const expected = rules.filter(({ id }) => matches(glob, id) || matches(glob, id.split("/")[0]));
      expect((await unlessRefused(() => selectRules(rules, { rule }))) ?? []).toEqual(expected);
    }),
    500,
  );
});
