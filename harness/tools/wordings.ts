/** What a runtime, its standard library or an SDK says when a program trips. */
export interface Wording {
  /** The kind of fault. It is part of a finding's subject, so it never changes. */
  readonly kind: string;
  /** Words that no author would choose, wherever they stand. */
  readonly anywhere?: readonly RegExp[];
  /** Words that an author might pass on with an explanation, and that count only as the whole message. */
  readonly alone?: readonly RegExp[];
  /** Words that anyone might write, and that count only from a Python SDK that caught them itself. */
  readonly python?: RegExp;
  /** Types of exception that stand for it, whatever their message. */
  readonly types?: RegExp;
  /** A tool that describes itself so takes such text, and rightly refuses what does not parse. */
  readonly unless?: RegExp;
}

/** A pattern's group is what the message quotes. If that came from the checker, the message is a refusal. */
export const WORDINGS: readonly Wording[] = [
  {
    kind: "invalid result",
    anywhere: [
      /Output validation error: |Invalid tools\/call result: |validating tool output: |\d validation errors? for \w+Output\b/,
      /output validation failed: |Response missing structured content|json: unsupported (?:value|type): /,
      /Do not know how to serialize a BigInt|Converting circular structure to JSON|Object of type \w+ is not JSON serializable/,
    ],
  },
  {
    kind: "missing value",
    anywhere: [
      /Cannot (?:read|set) propert(?:ies|y '.*') of (?:undefined|null)|Cannot destructure property '|Cannot convert undefined or null to object/,
      /(?:undefined|null) is not (?:an object \(evaluating|iterable)|Cannot use 'in' operator to search/,
      /'NoneType' (?:object|has no|and ')|and 'NoneType'|not '?NoneType|type 'NoneType' is not|non-iterable NoneType|to NoneType\.__/,
      /invalid memory address or nil pointer dereference|assignment to entry in nil map|called `Option::unwrap\(\)` on a `None`/,
      /Cannot (?:invoke|read|load|assign|store) .*because .* is null|NullPointerException|NullReferenceException/,
      /Object reference not set to an instance of an object|Nullable object must have a value/,
    ],
    alone: [/^No value present$/, /^Value cannot be null\. \(Parameter '(?:source|key|input|s)'\)/],
    types: /^(?:NullPointerException|NullReferenceException)$/,
  },
  {
    kind: "unknown name",
    anywhere: [
      /\bname '(\w+)' is not defined|cannot access (?:local|free) variable '|local variable '\w+' referenced before/,
      /Cannot access '\w+' before initialization|Assignment to constant variable|ReferenceError: (\S+) is not defined/,
    ],
    // A setting in capitals is one that the author checked for.
    alone: [/^(?![A-Z\d_]+ )([\w$]+) is not defined$/],
    types: /^(?:NameError|UnboundLocalError|ReferenceError)$/,
  },
  {
    kind: "wrong type",
    anywhere: [
      /[\w$)\]}]\??\.[\w$]+ is not (?:a function|a constructor|iterable)|\(intermediate value\)|Cannot mix BigInt and other types|Cannot convert object to primitive value/,
      /The "\w+" argument must be (?:of type|an instance of) .*Received|Cannot (?:create|assign to read only) property '/,
      /'\w+' object (?:has no attribute|is not (?:subscriptable|iterable|callable)|does not support|cannot be interpreted|can't be)/,
      /unsupported operand type\(s\) for|can only concatenate \w+ \(not|not supported between instances of|unhashable type: '/,
      /\w indices must be integers|object of type '\w+' has no len|sequence item \d+: expected str|module '[\w.]+' has no attribute/,
      /can't (?:subtract|compare) offset-naive and offset-aware|Unknown format code '.' for object/,
      /interface conversion: |class \S+ cannot be cast to class |Unable to cast object of type '/,
    ],
    alone: [/^([\w$]+) is not (?:a function|a constructor|iterable)$/],
    types: /^(?:ClassCastException|InvalidCastException)$/,
  },
  {
    kind: "out of bounds",
    anywhere: [
      /runtime error: (?:index|slice bounds) out of range|makeslice: \w+ out of range|strings: negative Repeat count/,
      /index out of bounds: the len is |is not a char boundary|(?:start|end|byte) index \d+ (?:is )?out of (?:range|bounds) (?:for|of) /,
      /Index -?\d+ out of bounds for length \d|begin -?\d+, end -?\d+, length \d|IndexOutOf(?:Bounds|Range)Exception/,
      /Index was (?:outside the bounds of the array|out of range\. Must be non-negative)|Index and length must refer to a location/,
      /\b(?:list|tuple|string)(?: assignment)? index out of range|(?:not enough|too many) values to unpack/,
    ],
    alone: [
      /^(?:Index: -?\d+, Size: \d+|String index out of range: -?\d+|(?:from|to)Index = -?\d+|fromIndex\(\d+\) > toIndex\(-?\d+\))$/,
    ],
    types: /IndexOutOf(?:Bounds|Range)Exception$/,
  },
  {
    kind: "empty collection",
    anywhere: [
      /Reduce of empty array with no initial value|(?:max|min)\(\) (?:arg is an empty sequence|iterable argument is empty)/,
      /pop from (?:an )?empty (?:list|set|deque)|Sequence contains no (?:matching )?element/,
    ],
    alone: [
      /^(?:f?mean requires at least one data point|no median for empty data|Cannot choose from an empty sequence)$/,
    ],
  },
  {
    kind: "missing key",
    anywhere: [/The given key '(.*)' was not present in the dictionary/],
    // All that Python says of a KeyError. A key in capitals is a setting that the environment lacks.
    python: /^'(?![A-Z\d]+_[A-Z\d_]+')([\w.-]+)'$/,
  },
  {
    kind: "arithmetic",
    anywhere: [
      /runtime error: integer divide by zero|attempt to \w+ (?:with overflow|by zero)|Attempted to divide by zero/,
    ],
    alone: [
      /^(?:\/ by zero|float (?:floor )?division by zero|integer (?:division or )?modulo by zero)$/,
      /cannot be converted to a BigInt because/,
    ],
    python:
      /^(?:division by zero|math (?:domain|range) error|cannot convert float \w+ to integer|range\(\) arg 3 must not be zero)$/,
    types: /^DivideByZeroException$/,
  },
  {
    kind: "out of range",
    anywhere: [
      /to(?:Fixed|Precision|String)\(\) \w* ?argument must be between|Python int too large to convert|cannot fit 'int' into/,
    ],
    alone: [
      /^Invalid (?:(?:typed )?array length|string length|count value: \S+|code point \S+|time value)$/,
      /^(?:Array buffer allocation failed|Cannot create a string longer than \w+ characters)$/,
      /^The value of "\w+" is out of range\. It must be/,
      /^(?:date value out of range|days=-?\d+; must have magnitude .*|\(34, '.*'\)|Exceeds the limit \(\d+ digits\).*)$/,
    ],
  },
  {
    kind: "endless recursion",
    anywhere: [/Maximum call stack size exceeded|maximum recursion depth exceeded|StackOverflow(?:Error|Exception)/],
  },
  {
    kind: "changed while in use",
    anywhere: [
      /changed size during iteration|ConcurrentModificationException|Collection was modified; enumeration|concurrent map /,
    ],
  },
  {
    kind: "text as a pattern",
    alone: [
      /^Invalid regular expression: \//,
      /^(?:missing \), unterminated subpattern|unterminated character set|nothing to repeat|multiple repeat|unbalanced parenthesis|bad escape .*) at position \d/,
      /^(?:Unclosed (?:group|character class)|Dangling meta character '.') near index/,
    ],
    unless: /regex|regular expr|pattern|grep/i,
  },
  {
    kind: "text as JSON",
    alone: [
      /^Unexpected (?:end of JSON input|token .* is not valid JSON)$|^"(?:undefined|\[object Object\])" is not valid JSON$/s,
      /^(?:Expected|Unterminated|Unexpected|Bad|No number) .* JSON at position \d+(?: \(line.*)?$/,
      /^Expecting value: line \d+ column \d+ \(char \d+\)$/,
    ],
    unless: /json/i,
  },
  {
    kind: "text as SQL",
    alone: [/^(?:SQLITE_ERROR: )?(?:near ".*": syntax error|unrecognized token: ".*")$/s],
    unless: /sql|select|statement|database/i,
  },
  {
    kind: "encoding",
    anywhere: [/codec can't encode character|Cannot convert argument to a ByteString because/],
    alone: [/^URI malformed$/],
    unless: /decod/i,
  },
  {
    kind: "panic",
    anywhere: [/called `Result::unwrap\(\)` on an `Err`/],
    alone: [/^(?:internal )?panic(?: recovered[^:]*)?: /],
    types: /^panic$/,
  },
];

/** Python's exceptions that are a fault wherever no `raise` of the author's threw them. */
export const PYTHON_FAULTS: ReadonlyMap<string, string> = new Map([
  ["TypeError", "wrong type"],
  ["AttributeError", "wrong type"],
  ["KeyError", "missing key"],
  ["IndexError", "out of bounds"],
  ["StopIteration", "empty collection"],
  ["ZeroDivisionError", "arithmetic"],
  ["OverflowError", "out of range"],
  ["MemoryError", "out of range"],
  ["ValueError", "bad value"],
]);
