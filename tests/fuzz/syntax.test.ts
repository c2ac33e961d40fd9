import { MIMEType } from "node:util";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exampleOf } from "../../schemas/examples.js";
import { exampleMatching } from "../../schemas/pattern-examples.js";
import { base64Fault, mimeTypeFault } from "../../suites/shared/content.js";
import { localReferences } from "../../suites/tools/support/references.js";
import { templateFault, uriFault, variablesOf } from "../../suites/shared/uri.js";
import { anyEdit, anyKey, edited, holds, INHERITED, textOf } from "./fuzzing.js";
import { RICH_SCHEMA } from "./servers.js";

const ESCAPE = "%[0-9A-Fa-f]{2}";
const whole = (source) => new RegExp(`^(?:${source})$`, "u");

test("a URI is what the grammar of RFC 3986 says", () => {
  const chars = (more) => `(?:[A-Za-z0-9\\-._~!$&'()*+,;=${more}]|${ESCAPE})`;
  const literal = String.raw`\[(?:::1|[vV][0-9A-Fa-f]+\.[A-Za-z0-9\-._~!$&'()*+,;=:]+)\]`;
  const authority = `(?:${chars(":")}*@)?(?:${literal}|${chars("")}*)(?::[0-9]*)?`;
  const path = `//${authority}(?:/${chars(":@/")}*)?|(?!//)${chars(":@/")}*`;
  const grammar = whole(`[A-Za-z][A-Za-z0-9+.-]*:(?:${path})(?:\\?${chars(":@/?")}*)?(?:#${chars(":@/?")}*)?`);
  const pieces = [...Array.from("/:@?#[]%.x"), "//", "[::1]", "[v1.x]", "[v1.%41]", "[v1.@]", "%41", ":80"];
  const uri = fc.tuple(fc.constantFrom("a:", "a://", "a://", ""), textOf(pieces, 5)).map((parts) => parts.join(""));
  return holds(
    fc.property(uri, (text) => {
      // The grammar above knows one IPv6 address.
      fc.pre(!/\[(?!::1\])[\da-f:.]+[\]%]/i.test(text));
      expect(uriFault(text) === undefined).toBe(grammar.test(text));
    }),
    2000,
  );
});

describe("URI templates", () => {
  test("a template is what the grammar of RFC 6570 says", () => {
    const char = `(?:\\w|${ESCAPE})`;
    const variable = `${char}(?:\\.?${char})*(?:\\*|:[1-9][0-9]{0,3})?`;
    const literal = String.raw`[!#$&-;=?-\[\]_a-z~\u{a0}-\u{10ffff}]|${ESCAPE}`;
    const grammar = whole(`(?:${literal}|\\{[+#./;?&=,!@|]?${variable}(?:,${variable})*\\})*`);
    const inner = textOf([...Array.from("aaaa,.*+?%"), ":3", ":0", ":10000", "%41"], 4).map((text) => `{${text}}`);
    const template = fc.array(fc.oneof(inner, textOf([...Array.from("a/{}% é"), "%41"], 2)), { maxLength: 3 });
    return holds(
      fc.property(template, (parts) => {
        expect(templateFault(parts.join("")) === undefined).toBe(grammar.test(parts.join("")));
      }),
      2000,
    );
  });

  test("its variables come back in order", () => {
    const variable = fc.tuple(fc.constantFrom("a", "a.b", "%41", ...INHERITED), fc.constantFrom("", "*", ":12"));
    const expression = fc.tuple(fc.constantFrom("", ...Array.from("+#./;?&")), fc.array(variable, { minLength: 1 }));
    return holds(
      fc.property(fc.array(expression), (expressions) => {
        const written = expressions.map(([sign, list]) => `x{${sign}${list.map((pair) => pair.join("")).join()}}`);
        expect(variablesOf(written.join(""))).toEqual(expressions.flatMap(([, list]) => list.map(([name]) => name)));
      }),
    );
  });
});

test("base64 is padded text that atob reads", () => {
  const reads = (text) => {
    try {
      return Buffer.from(atob(text), "latin1").toString("base64").length === text.length && !/\s/.test(text);
    } catch {
      return false;
    }
  };
  return holds(
    fc.property(fc.oneof(fc.base64String(), textOf([...Array.from("A+/=-_\r\n "), "AAAA", "AA", "=="], 5)), (text) => {
      expect(base64Fault(text) === undefined).toBe(reads(text.replace(/[\r\n]/g, "")));
    }),
    1000,
  );
});

test("a MIME type that passes has the same essence for Node", () => {
  const part = textOf([...Array.from("aA1+.-/; "), "text"], 3);
  return holds(
    fc.property(part, part, (type, subtype) => {
      const text = `${type}/${subtype}`;
      if (/^[a-z]+\/[a-z][\w+.-]*(?:;|$)/.test(text)) expect(mimeTypeFault(text)).toBeUndefined();
      if (!mimeTypeFault(text)) expect(new MIMEType(text).essence).toBe(text.split(";")[0].trim().toLowerCase());
    }),
    1000,
  );
});

test("a $ref resolves exactly when its definition is there", () =>
  holds(
    fc.property(anyKey, fc.array(anyKey), fc.boolean(), (wanted, others, present) => {
      const name = wanted.toWellFormed();
      const names = [...others, ...(present ? [name] : [])];
      const $ref = `#/$defs/${encodeURIComponent(name.replaceAll("~", "~0").replaceAll("/", "~1"))}`;
      const schema = { $ref, $defs: Object.fromEntries(names.map((key) => [key, {}])) };
      expect(localReferences(schema, [], "2020-12")).toMatchObject([{ resolves: names.includes(name) }]);
    }),
  ));

describe("examples", () => {
  test("an example matches its pattern", () => {
    const { pattern } = fc.letrec((tie) => ({
      atom: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(...String.raw`a é . \d \w \s \. \\ [a-f] [^a] [\]x] \x41 \u0041 \n \t \/ \cJ \1 \B`.split(" ")),
        fc.tuple(fc.constantFrom("(", "(?:"), tie("pattern")).map((parts) => `${parts.join("")})`),
      ),
      piece: fc.tuple(tie("atom"), fc.constantFrom("", "", "?", "*", "+", "{2}", "{1,3}", "{2,}?", "|")),
      pattern: fc.array(tie("piece"), { maxLength: 3 }).map((pieces) => pieces.flat().join("")),
    }));
    return holds(
      fc.property(pattern, fc.nat(6), (source, length) => {
        fc.pre(!/\\B[?*+{]/.test(source));
        const example = exampleMatching(`^(?:${source})$`, length);
        if (example !== undefined) expect(example).toMatch(new RegExp(`^(?:${source})$`));
      }),
      500,
    );
  });

  test("an example has each required property, whatever it is called", () =>
    holds(
      fc.property(fc.uniqueArray(anyKey, { maxLength: 4 }), fc.nat(4), (required, declared) => {
        const properties = Object.fromEntries(required.slice(0, declared).map((name) => [name, { type: "boolean" }]));
        const example = exampleOf({ type: "object", required, properties, additionalProperties: { type: "integer" } });
        const expected = required.map((name, index) => [name, index < declared ? false : 1]);
        expect(new Map(Object.entries(example))).toEqual(new Map(expected));
      }),
    ));

  test("a damaged schema still gives plain JSON", () => {
    expect(new Ajv2020({ strict: false, logger: false }).validate(RICH_SCHEMA, exampleOf(RICH_SCHEMA))).toBe(true);
    return holds(
      fc.property(fc.array(anyEdit), (edits) => {
        const example = exampleOf(edited(RICH_SCHEMA, edits));
        const isPlain = (value) => typeof value !== "function" && !Object.is(value, NaN) && value !== undefined;
        JSON.stringify(example, (_key, value) => (expect(isPlain(value)).toBe(true), value));
      }),
    );
  });
});
