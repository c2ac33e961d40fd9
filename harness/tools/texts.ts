import { exampleOf, formatByName, wordsOf } from "../../schemas/examples.js";
import type { JsonObject } from "../../schemas/json.js";

/** Texts on which code tends to trip: its parsers, its regular expressions, its SQL and its slicing. */
export const AWKWARD = [
  "",
  " ",
  "a::b",
  "😀𝒳",
  "example(",
  "example[",
  "?example++",
  "it's",
  '"example"',
  "100%",
  "{example}",
  "example\\",
  "Two Words, ünï çödé 日本語",
  "example\n",
  "x",
  "0",
];

/** The corners of each format. A schema's `format` is a promise that the checker keeps. */
const BY_FORMAT: Readonly<Record<string, readonly string[]>> = {
  date: ["2024-02-29", "1970-01-01", "2099-12-31"],
  "date-time": ["2024-02-29T23:59:59.999Z", "1970-01-01T00:00:00Z", "2099-12-31T12:00:00+05:30"],
  time: ["23:59:59+05:30"],
  duration: ["P0D", "P1Y2M3DT4H"],
  email: ["First.Last+tag@mail.example.invalid"],
  hostname: ["a-b.example.invalid"],
  uri: ["http://example.invalid", "https://example.invalid:8443/a%20b/c?d=e#f"],
};

export const LONGEST_WORD = 300;
const COMMAND = /\b(?:command|cmd|shell|script|exec|executable|program|binary|argv|args)s?\b/;
const PATH = /\b(?:path|file|filename|filepath|dir|directory|directories|folder|cwd|root|dest|destination)s?\b/;
/** What a shell would act on, an option, a way out of the working folder, a host or an address. */
const HARMFUL = /[;&|`$<>*\0]|\n\s*\S|^\s*[-/\\~]|\s[/~]|^\s*[a-z]:[/\\]|\.\.|:\/\/|[a-z\d]\.[a-z]{2}|\d\.\d+\.\d/i;

export function isSafeToSend(text: string): boolean {
  return !HARMFUL.test(text);
}

function formatOf({ format, contentEncoding, contentMediaType }: JsonObject): unknown {
  return format ?? contentEncoding ?? contentMediaType;
}

/** The texts that the checker knows to suit a property, whatever they look like. */
export function samplesFor(schema: JsonObject, name: string): string[] {
  const format = formatOf(schema) ?? formatByName(name);
  const corners = Object.entries(BY_FORMAT).find(([known]) => known === format)?.[1] ?? [];
  return [exampleOf({ ...schema, type: "string" }, {}, name), ...corners].filter((text) => typeof text === "string");
}

/** Whether any other text may be made up for it. A command, a host or a text with a format never is. */
export function mayInvent(text: string, schema: JsonObject, name: string): boolean {
  const words = wordsOf(name);
  if (formatOf(schema) !== undefined || COMMAND.test(words) || (formatByName(name) ?? "date") !== "date") return false;
  // An empty path is the folder itself, or the root once a slash is added.
  return isSafeToSend(text) && !(PATH.test(words) && /^[\s.]*$/.test(text));
}

/** A long one comes in words: some loggers take seconds over a single word of thousands of letters. */
export function textOfLength(length: number): string {
  return "".padEnd(length, length > LONGEST_WORD ? "example " : "x");
}
