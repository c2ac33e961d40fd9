import { editHead, servesHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const endsAfter = (ms, method?) => [
  servesHttp({ replies: "json" }),
  editHead(({ status }, { response, json }) => {
    const end = response.end.bind(response);
    if (status !== 200 || !json || (method && json.method !== method)) return;
    response.end = (body) => (response.write(body), ms && setTimeout(end, ms), response);
  }),
];
const settings = { spec: ["2025-11-25"], timeoutMs: 1500 };
const under = settings.spec;

export default cases({
  passes: { plant: servesHttp({ replies: "json" }) },
  legal: { "an end that comes a moment later": { plant: endsAfter(100, "tools/list"), settings } },
  fails: {
    "no response ever ends": {
      plant: endsAfter(0),
      settings,
      under,
      says: /came whole, but its HTTP response had not ended/,
    },
    "only that to a read": { plant: endsAfter(0, "resources/read"), settings, under, says: /JSON for resources\/read/ },
  },
});
