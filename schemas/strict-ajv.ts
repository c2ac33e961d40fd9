import { Ajv, str, type FuncKeywordDefinition, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { dialectOf, type Dialect } from "./dialects.js";
import { canonical, isAmong, isObject, mapValues, type JsonObject as Schema } from "./json.js";
import { regExpOf } from "./patterns.js";

/** Each dialect's compiler, and the keywords that it knows though the dialect does not. */
const COMPILERS = {
  "draft-06": { Compiler: Ajv, foreign: ["if", "then", "else"] },
  "draft-07": { Compiler: Ajv, foreign: [] },
  "2019-09": { Compiler: Ajv2019, foreign: ["dependencies", "$dynamicRef", "$dynamicAnchor"] },
  "2020-12": { Compiler: Ajv2020, foreign: ["dependencies", "$recursiveRef", "$recursiveAnchor"] },
} as const;

/** Ends a validation that has met something which Ajv would get wrong. */
function undecided(): never {
  throw new Error("The schema cannot be applied faithfully");
}

const OPTIONS: Options = {
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  inlineRefs: false,
  ownProperties: true,
  code: {
    optimize: false,
    // Ajv tells patterns apart by `toString`.
    regExp: Object.assign((pattern: string) => regExpOf(pattern) ?? { test: undecided, toString: () => pattern }, {
      code: "regExpOf",
    }),
  },
};

/** Ajv divides binary fractions, and its comparison takes keys such as `constructor` for JavaScript's own. */
const EXACT_KEYWORDS: (FuncKeywordDefinition & { keyword: string })[] = [
  {
    keyword: "multipleOf",
    type: "number",
    schemaType: "number",
    compile: (divisor: number) => (value: number) => isMultiple(value, divisor),
    error: { message: ({ schemaCode }) => str`must be multiple of ${schemaCode}` },
  },
  { keyword: "const", compile: (only: unknown) => isAmong([only]), error: { message: "must be equal to constant" } },
  {
    keyword: "enum",
    schemaType: "array",
    compile: isAmong,
    error: { message: "must be equal to one of the allowed values" },
  },
  {
    keyword: "uniqueItems",
    type: "array",
    schemaType: "boolean",
    compile: (unique: boolean) => (items: unknown[]) => !unique || new Set(items.map(canonical)).size === items.length,
    error: { message: "must NOT have duplicate items" },
  },
];

const HOLDS_DATA = new Set(["const", "enum", "default", "examples", "dependentRequired"]);
const HOLDS_NAMES = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependencies",
  "$defs",
  "definitions",
]);

/** Compiles with Ajv, less its departures from JSON Schema. Both steps throw where the verdict could be wrong. */
export function compileStrictly(schema: Schema, dialect: Dialect): ValidateFunction {
  if (dialect === "draft-04") undecided();
  const { Compiler, foreign } = COMPILERS[dialect];
  const refStandsAlone = Compiler === Ajv;
  const text = JSON.stringify(schema);
  // Ajv overlooks a property of this name, and would then refuse it as an additional one.
  if (text.includes('"__proto__":')) undecided();
  // It also loses track of what these keywords have evaluated.
  const uses = (...keywords: string[]): boolean => keywords.some((keyword) => text.includes(`"${keyword}":`));
  const losesItems = uses("unevaluatedItems") && uses("contains", "if", "anyOf", "oneOf");
  if (!refStandsAlone && (losesItems || (uses("unevaluatedProperties") && uses("if")))) undecided();

  const ajv = new Compiler({ ...OPTIONS, ignoreKeywordsWithRef: refStandsAlone });
  for (const keyword of ["id", ...foreign]) ajv.removeKeyword(keyword);
  for (const exact of EXACT_KEYWORDS) ajv.removeKeyword(exact.keyword).addKeyword({ ...exact, errors: false });
  for (const keyword of ["$dynamicRef", "$recursiveRef"].filter((name) => ajv.getKeyword(name)))
    ajv.removeKeyword(keyword).addKeyword({ keyword, validate: undecided });

  // A `$ref` may point under any key, so all that is not data counts as a schema.
  const clean = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(clean);
    if (!isObject(node)) return node;
    if (typeof node.$schema === "string" && dialectOf(node.$schema) !== dialect) undecided();
    const copy = mapValues(node, (value, key) => {
      if (HOLDS_DATA.has(key)) return value;
      return HOLDS_NAMES.has(key) && isObject(value) ? mapValues(value, clean) : clean(value);
    });
    // Ajv reads these before any keyword, whatever its options say.
    for (const key of ["nullable", "$async"]) if (!isObject(copy[key])) delete copy[key];
    if (refStandsAlone && typeof copy.$ref === "string") {
      delete copy.type;
      if (node !== schema) delete copy.$id;
    }
    return copy;
  };
  return ajv.compile(clean(schema) as Schema);
}

/** Divides the decimals that JSON wrote. */
function isMultiple(value: number, divisor: number): boolean {
  const [a, b] = [decimalOf(value), decimalOf(divisor)];
  const least = Math.min(a.exponent, b.exponent);
  const scaled = ({ digits, exponent }: typeof a): bigint => digits * 10n ** BigInt(exponent - least);
  // Parsing has dropped the last digits of a larger number.
  return scaled(a) % scaled(b) === 0n || (Math.abs(value) > Number.MAX_SAFE_INTEGER && undecided());
}

function decimalOf(value: number): { digits: bigint; exponent: number } {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(`${whole}${fraction}`), exponent: Number(exponent) - fraction.length };
}
