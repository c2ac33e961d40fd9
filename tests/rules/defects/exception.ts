import { textResult } from "../../reference/index.js";
import { extraTool, FUZZ, handles, refusal, onlyTools } from "../../reference/calls.js";
import { cases, onlyUnder } from "../../support/cases.js";

const UNDEFINED = "Cannot read properties of undefined (reading 'title')";
const TRACE =
  'Traceback (most recent call last):\n  File "/app/server.py", line 9, in extra\n    row[0]\nIndexError: list index out of range\n';
const throwsOnNegatives = handles({ type: "integer", minimum: 0 }, (value) =>
  value < 0 ? refusal(UNDEFINED) : undefined,
);

const onClientError = (fail) =>
  onlyTools({
    async run(_, { peer, request }) {
      const { error } = peer.clientCapabilities.roots ? await peer.request("roots/list", undefined, request) : {};
      return error ? fail(error) : textResult("Done");
    },
  });

export default cases({
  legal: {
    "a client's error that is passed on": {
      plant: onClientError(({ message }) => refusal(`java.lang.IllegalStateException: ${message}`)),
      settings: { spec: ["2025-11-25"] },
    },
    "a refusal": { plant: extraTool({ run: () => refusal("No such note") }) },
    "a refusal that quotes its input": {
      plant: handles({ type: "string" }, (value: string) => refusal(`${value} is not defined`)),
      settings: FUZZ,
    },
    "a result that reports an exception": {
      plant: extraTool({ run: () => ({ ...refusal(UNDEFINED), isError: false }) }),
    },
    "an exception on arguments that the schema refuses": {
      plant: throwsOnNegatives,
      settings: { call: ['extra={"value":-1}', "extra"] },
    },
  },
  fails: {
    "a client's error taken for a result": {
      plant: onClientError(() => refusal("Cannot read properties of undefined (reading 'roots')")),
      ...onlyUnder("2025-11-25"),
      says: /with an error for an answer to its request/,
    },
    "an exception as a tool error": {
      plant: extraTool({ run: () => refusal(UNDEFINED) }),
      settings: { call: "extra" },
      says: /"extra" threw on {}: Cannot read properties/,
    },
    "an exception as a protocol error": {
      plant: extraTool({ run: () => ({ length: Array.from({ length: 2 ** 33 }) }) }),
      settings: { call: "extra" },
      says: /Invalid array length/,
    },
    "one that only stderr shows": {
      plant: extraTool({ run: (_, { peer }) => (peer.writeStderr(TRACE), refusal("Error executing tool extra")) }),
      settings: { call: "extra" },
      says: /IndexError: list index out of range/,
    },
    "one past a size": {
      plant: handles({ type: "integer" }, (value) => (value > 1000 ? refusal(UNDEFINED) : undefined)),
      settings: FUZZ,
      under: FUZZ.spec,
      says: /threw on {"value":1001}/,
    },
  },
});
