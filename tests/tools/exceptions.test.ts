import { expect, test } from "vitest";
import { exceptionIn } from "../../harness/tools/exceptions.js";

const judge = (complaint, stderr = "", tool = {}, args = { city: "Atlantis" }) =>
  exceptionIn({ tool: { name: "weather", ...tool }, arguments: args, complaint, stderr });

const python = (statement, last) =>
  `Traceback (most recent call last):\n  File "/app/server.py", line 9, in weather\n    ${statement}\n    ^^^\n${last}\n`;
/** The Python SDK 2 hides the message from the client, and logs it under an exception of its own. */
const masked = (statement, last) =>
  `${python(statement, last)}\nThe above exception was the direct cause of the following exception:\n\n` +
  python("raise UnexpectedToolError(text) from exc", "mcp.UnexpectedToolError: Error executing tool weather");
const boxed = (statement, last) =>
  [
    "╭──── Traceback (most recent call last) ────╮",
    "│ /app/a/long/way/do │",
    "│ wn/server.py:9 in weather │",
    "│                    │",
    "│    8 def weather(city): │",
    `│ ❱  9 │   ${statement} │`,
    "╰────╯",
    last,
  ]
    .map((line) => `        ${line}\n`)
    .join("");
const dotnet = (last) =>
  `fail: McpServer\n      "weather" threw an unhandled exception.\n      ${last}\n         at Tools.Weather() in /app/Tools.cs:line 9\n`;

test.each([
  ["Cannot read properties of undefined (reading 'temp')", "missing value"],
  ["Failed to load: TypeError: rows.map is not a function", "wrong type"],
  ["MCP error -32603: total is not defined", "unknown name"],
  ["Invalid time value", "out of range"],
  ["Invalid regular expression: /(/: Unterminated group", "text as a pattern"],
  ["MCP error -32602: Output validation error: Invalid structured content for tool weather", "invalid result"],
  ["Error executing tool weather: 'temp'", "missing key"],
  ["Error calling tool 'weather': division by zero", "arithmetic"],
  ["Error executing tool weather: 'NoneType' object is not subscriptable", "missing value"],
  ["Error executing tool weather: max() arg is an empty sequence", "empty collection"],
  ["internal panic: runtime error: index out of range [3] with length 0", "out of bounds"],
  ["panic recovered in weather tool handler: boom", "panic"],
  ['Cannot invoke "String.length()" because "name" is null', "missing value"],
  ["Index 0 out of bounds for length 0", "out of bounds"],
  ["/ by zero", "arithmetic"],
  ["Object reference not set to an instance of an object.", "missing value"],
  ["TypeError: Invalid array length\n    at weather (/app/server.js:9:3)", "out of range"],
])("%j is an exception", (complaint, kind) => {
  expect(judge(complaint)?.kind).toBe(kind);
});

test.each([
  "No such note",
  "Error executing tool weather: city not found",
  "Error executing tool weather: 'Atlantis'",
  "Error executing tool weather: 'WEATHER_API_KEY'",
  "Error calling tool 'weather': invalid literal for int() with base 10: 'Atlantis'",
  "Error calling tool 'weather': Cannot divide by zero",
  "division by zero",
  "Index out of range",
  "TypeError: city must be a string",
  "WEATHER_API_KEY is not defined",
  "Atlantis is not defined",
  "The unit is not defined",
  "Could not read the date: Invalid time value",
  "Request failed with status code 401",
  "Upstream said: Cannot read properties of undefined (reading 'x')",
  'HTTP 500: {"error":"java.lang.NullPointerException"}',
  "fetch failed",
  "ENOENT: no such file or directory, open 'Atlantis'",
  "Internal error",
  "Error: no such note\n    at weather (/app/server.js:9:3)",
])("%j is a refusal", (complaint) => {
  expect(judge(complaint)).toBeUndefined();
});

test("words that the call brought, or that another program said, are not the server's", () => {
  const said = "Cannot read properties of null (reading 'x')";
  const taking = (name) => ({ inputSchema: { properties: { [name]: {} } } });
  expect(judge(`No note holds "${said}"`, "", {}, { query: said })).toBeUndefined();
  expect(judge(said, "", { description: "Evaluates JavaScript", ...taking("code") })).toBeUndefined();
  expect(judge(said, "", { description: "Looks up an airport", ...taking("code") })).toBeDefined();
  expect(judge(said, "", { name: "run_tests" })).toBeUndefined();
  expect(judge("Invalid regular expression: /(/: Unterminated group", "", taking("pattern"))).toBeUndefined();
});

test.each([
  ["Error executing tool weather", masked("return CITIES[city]", "KeyError: 'Atlantis'"), "missing key"],
  ["Error executing tool weather", masked("random.randint(5, 1)", "ValueError: math domain error"), "arithmetic"],
  ["Error executing tool weather", masked("raise ValueError(text)", "ValueError: city not found"), undefined],
  ["Error executing tool weather", masked("if not n: raise TypeError(text)", "TypeError: no number"), undefined],
  ["Error executing tool weather", masked("int(city)", "ValueError: invalid literal: 'Atlantis'"), undefined],
  ["Error executing tool weather", masked("open(city)", "FileNotFoundError: [Errno 2] No such file"), undefined],
  ["Error calling tool 'weather': 'Atlantis'", boxed("CITIES[city]", "KeyError: 'Atlantis'"), "missing key"],
  ["Error calling tool 'weather': 'temp'", boxed("raise KeyError(field)", "KeyError: 'temp'"), undefined],
  ["city not found: 'Atlantis'", python("CITIES[city]", "KeyError: 'Atlantis'"), undefined],
  ["Error executing tool weather: division by zero", "Tool 'weather' failed: 'division by zero'", undefined],
  ["No such note", "TypeError: Cannot read properties of null\n    at find (/app/a.js:1:2)", undefined],
  ["Internal error", "RangeError: Odd words\n    at find (/app/a.js:1:2)", "out of range"],
  ["Odd words", "RangeError: Odd words\n    at find (/app/a.js:1:2)", undefined],
  ["Internal error", "java.lang.NullPointerException\n\tat Tools.weather(Tools.java:9)", "missing value"],
  ["An error occurred invoking 'weather'.", dotnet("System.NullReferenceException: Oh."), "missing value"],
  ["An error occurred invoking 'weather'.", dotnet("System.ArgumentException: No such city."), undefined],
  [
    undefined,
    "thread 'worker' (7) panicked at src/main.rs:9:5:\ncalled `Option::unwrap()` on a `None` value",
    "missing value",
  ],
  [undefined, "TypeError: Cannot read properties of null\n    at find (/app/a.js:1:2)", undefined],
])("stderr decides on %j: case %#", (complaint, stderr, kind) => {
  expect(judge(complaint, stderr)?.kind).toBe(kind);
});

test("the trace names the exception and the author's line", () => {
  expect(judge("Error calling tool 'weather': 'temp'", boxed("row[field]", "KeyError: 'temp'")).trace).toEqual([
    "KeyError: 'temp'",
    '  File "/app/a/long/way/down/server.py", line 9, in weather',
  ]);
});
