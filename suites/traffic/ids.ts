import { quote, traffic, trafficFor, type Message } from "../../harness/api.js";
import { mishapOf, usualReply } from "./mishap.js";

const ASCII_START = "utf8-";

/** It has characters of two, three and four bytes. */
export const NON_ASCII_ID = `${ASCII_START}é✓😀`;

export const DIGITS_ID = "900001";

const LONG_ID = "mcp-conformance-".padEnd(200, "0123456789abcdef");

/** Legal ids by how a finding names them. None is within reach of a connection's running integers. */
export const UNUSUAL_IDS = new Map<string, string | number>([
  ["a string id", "mcp-conformance-a"],
  ["a string id of digits", DIGITS_ID],
  ["an empty string id", ""],
  ["a long string id", LONG_ID],
  ["a non-ASCII string id", NON_ASCII_ID],
  ["the id 0", 0],
  ["a negative id", -900_002],
  ["an id beyond 32 bits", 2 ** 32 + 900_003],
  ["the id 2^53-1", Number.MAX_SAFE_INTEGER],
]);

/** Between them they are unusual in every way that the others are. */
export const HARDEST_IDS = [NON_ASCII_ID, DIGITS_ID, LONG_ID, "", 0, -Number.MAX_SAFE_INTEGER];

/** A harmless request with this id, which may not be used again. */
export const idTrial = trafficFor((id: string | number) =>
  traffic({
    name: `a request with the id ${quote(id)}`,
    needs: { turn: "harmful" },
    uses: { usualReply },
    run: ({ client }) => mishapOf(client, () => [client.start(client.harmlessMethod, undefined, { id })]),
  }),
);

/** Whether it echoes `NON_ASCII_ID` with only the ASCII part intact. */
export function garblesNonAsciiId({ body: { id } }: Message): boolean {
  return typeof id === "string" && id.startsWith(ASCII_START) && id !== NON_ASCII_ID;
}
