import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const traced = (meta) => editResult("tools/list", (result) => void (result._meta = { ...result._meta, ...meta }));

export default cases({
  passes: {
    plant: traced({
      traceparent: `00-${"a1".repeat(16)}-${"b2".repeat(8)}-01`,
      tracestate: "a=1, b@c=x y",
      baggage: "k=v;p,l=%20",
    }),
  },
  fails: {
    "a bare trace id": { plant: traced({ traceparent: "a1".repeat(16) }), says: /"traceparent".*W3C/ },
    "baggage as an object": { plant: traced({ baggage: { k: "v" } }), says: /"baggage".*W3C/ },
    "a tracestate without a key": { plant: traced({ tracestate: "rojo" }), says: /"tracestate".*W3C/ },
  },
});
