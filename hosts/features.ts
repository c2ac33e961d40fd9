import { fieldFeatureId, faultsOf, FIELDS, type Field } from "./fields.js";
import { KEYWORD_VALUES } from "./keywords.js";

export interface About {
  /** A noun phrase, which reads on after "has". */
  readonly what: string;
  /** The rules that fail a server for it. */
  readonly rules: readonly string[];
}

type Entry = readonly [what: string, ...rules: string[]];

const INPUT = "tools/input-schema-valid";
const OUTPUT = "tools/output-schema-valid";
const STDOUT = "stdio/clean-stdout";
const WRONG = { missing: "no", null: "null as", mistyped: "a value of the wrong type as" };

/** Of a schema of either kind, with the rule for each. */
function either(id: string, what: string, input = [INPUT], output = [OUTPUT]): Record<string, Entry> {
  return { [id]: [what, ...input], [`output ${id}`]: [`${what} in an output schema`, ...output] };
}

const OF_TOOLS: Record<string, Entry> = {
  ...either(
    "boolean parameter",
    "true or false as a top-level property",
    ["tools/property-schema-object"],
    ["tools/property-schema-object"],
  ),
  ...either(
    "parameter is no schema",
    "a top-level property that is no schema",
    [INPUT, "tools/list-shape"],
    [OUTPUT, "tools/list-shape"],
  ),
  ...either("items list", "a list as items"),
  ...either("dangling ref", "a $ref that points at nothing", ["tools/ref-resolves"], ["tools/ref-resolves"]),
  ...either("draft-07", "draft-07 as the dialect", [], []),
  "output broken pattern": ["a pattern that the Unicode flag refuses in an output schema", "tools/pattern-valid"],
  "invalid as 2020-12": ["a schema that is invalid in the default dialect, 2020-12", INPUT],
  "type list": ["a list of types"],
  "array without items": ["an array without items"],
  "untyped parameter": ["a parameter without a type"],
  "nested boolean property": ["true or false as a nested property"],
  ref: ["a $ref into $defs"],
  "ref to a property": ["a $ref to another parameter"],
  "recursive ref": ["a recursive $ref"],
  "root ref": ["parameters behind a $ref at the root"],
  "no properties": ["an input schema without properties"],
  "open root": ["additionalProperties that allows more parameters"],
  ...Object.fromEntries(
    ["anyOf", "oneOf", "allOf"].flatMap((name): [string, Entry][] => [
      [`root ${name}`, [`${name} at the root, over parameters declared beside it`]],
      [`root ${name} with parameters`, [`parameters inside ${name} at the root`]],
    ]),
  ),
  "parameter name": ["a parameter name with more than letters, digits, _ . and -"],
  "long parameter name": ["a parameter name of over 64 characters"],
  "nested property name": ["brackets in the name of a nested property"],
  "bad x-mcp-header": ["an x-mcp-header that is no header name", "tools/header-name"],
  "input of no object": ["an input schema whose type is not object", "tools/list-shape"],
  "output of no object": ["an output schema whose type is not object", "tools/list-shape"],
  "duplicate name": ["the name of another", "tools/name-unique"],
  "empty name": ["an empty name", "tools/name-format"],
  "task required": ["taskSupport set to required"],
  "for the app only": ["a visibility that keeps it for an MCP App"],
};

const OF_SERVERS: Record<string, Entry> = {
  "refused cursor": ["a nextCursor that it then refuses", "pagination/cursor-accepted"],
  "refused empty cursor": ["an empty nextCursor that it then refuses", "pagination/cursor-accepted"],
  "repeated cursor": ["a nextCursor that repeats", "pagination/ends"],
  "repeated empty cursor": ["an empty nextCursor that leads back to the start", "pagination/ends"],
  "null error": ['"error": null beside a result', "jsonrpc/result-or-error"],
  "extra member": ["a member beside result that JSON-RPC does not define"],
  "id as a string": ["a string as the id of a numbered request's response", "jsonrpc/response-id"],
  banner: ["a banner on stdout", STDOUT],
  "blank line": ["a blank first line on stdout", STDOUT],
  "JSON log line": ["a JSON log line first on stdout", STDOUT],
  "log lines between messages": ["log lines on stdout while the lists are read", STDOUT],
  "text before a message": ["text before a message on its line", STDOUT],
  "byte order mark": ["a byte order mark on stdout", STDOUT],
  "Content-Length": ["Content-Length framing", STDOUT],
  CRLF: ["CRLF as its line ending"],
  "no newline": ["no newline after a message", "stdio/one-per-line"],
  "several lines": ["a message on several lines", "stdio/one-per-line"],
  "Latin-1": ["bytes that are not UTF-8 in its tool list", "stdio/utf8", "streams/utf8"],
  "answered notification": ["a response to a notification", "jsonrpc/notification-unanswered"],
  "silent on discover": ["no answer to server/discover"],
  "exit on discover": ["a process that exits on server/discover", "lifecycle/discover-fallback"],
  "initialize refused after discover": ["an error for initialize after server/discover", "lifecycle/discover-fallback"],
  "no counter-offer": ["an error in place of a counter-offer for the host's revision", "lifecycle/counter-offer"],
  "setLevel refused": ["no handler for logging/setLevel", "logging/set-level-served"],
  "listen refused": ["no handler for subscriptions/listen", "subscriptions/listen-served"],
  "prompts refused": ["no handler for prompts/list", "prompts/list-served"],
  "resources refused": ["no handler for resources/list", "resources/list-served"],
  "prompts fail": ["an error for prompts/list", "prompts/list-served"],
  "resources fail": ["an error for resources/list", "resources/list-served"],
  "JSON replies": ["JSON bodies in place of streams"],
  "no sessions": ["no HTTP sessions"],
  "JSON as text/plain": ["a response with the wrong Content-Type", "http/content-type"],
  "event of another type": ["responses in events of another type than message", "streams/event-type"],
  redirect: ["a URL that redirects", "http/no-redirect"],
  "notification gets 200": ["HTTP 200 for a notification", "http/notification-accepted"],
  "notification gets 204": ["HTTP 204 for a notification", "http/notification-accepted"],
  "notification gets a body": ["HTTP 200 and a body for a notification", "http/notification-accepted"],
  "GET gets 400": ["a client error other than 404 or 405 for a GET", "http/get-stream"],
  "GET gets 404": ["HTTP 404 for a GET", "http/get-stream"],
  "GET gets 500": ["a server error for a GET", "http/get-stream"],
  "GET gets no stream": ["a page that is no stream for a GET", "http/get-stream"],
};

const HOLDERS: Record<Field["holder"], Entry> = {
  tool: ["", "tools/list-shape"],
  prompt: [" in a prompt", "prompts/list-shape"],
  resource: [" in a resource", "resources/list-shape"],
  list: [" in its tools/list result", "tools/list-shape"],
  opening: [" in its opening result", "lifecycle/initialize-shape", "discover/result-shape"],
  reply: [" in a response", "jsonrpc/version"],
};

/** Fields of a result that have a rule of their own. */
const OWN_RULES: Record<string, string> = {
  resultType: "meta/result-type",
  ttlMs: "caching/hints",
  cacheScope: "caching/hints",
  _meta: "meta/result-shape",
  "capabilities.tools missing": "capabilities/tools-declared",
};

const OF_FIELDS = FIELDS.flatMap((field) =>
  faultsOf(field).map((fault): [string, Entry] => {
    const [where, ...rules] = HOLDERS[field.holder];
    const path = field.path.join(".");
    const own = field.holder === "tool" ? undefined : (OWN_RULES[path] ?? OWN_RULES[`${path} ${fault}`]);
    return [fieldFeatureId(field, fault), [`${WRONG[fault]} ${path}${where}`, ...(own ? [own] : rules)]];
  }),
);

const OF_KEYWORDS = Object.keys(KEYWORD_VALUES).flatMap((name) => [
  ...Object.entries(either(`${name} null`, `null as ${name}`)),
  ...Object.entries(either(`${name} mistyped`, `an invalid value as ${name}`)),
]);

const ENTRIES = new Map([...Object.entries({ ...OF_TOOLS, ...OF_SERVERS }), ...OF_FIELDS, ...OF_KEYWORDS]);

/** A feature that is just a keyword goes by that. */
export function about(feature: string): About {
  const [what, ...rules] = ENTRIES.get(feature) ?? [feature.replace(/^keyword /, "")];
  return { what, rules };
}
