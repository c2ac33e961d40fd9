import { extraTool, FUZZ, handles, refusal } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const UNDEFINED = "Cannot read properties of undefined (reading 'title')";
const TRACE =
  'Traceback (most recent call last):\n  File "/app/server.py", line 9, in extra\n    row[0]\nIndexError: list index out of range\n';
const throwsOnNegatives = handles({ type: "integer", minimum: 0 }, (value) =>
  value < 0 ? refusal(UNDEFINED) : undefined,
);

export default cases({
  legal: {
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
