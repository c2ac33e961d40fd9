import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { controlFor, expectUnaffected, namedRequests, plainRequests } from "../shared/mirrored.js";

const SPELLINGS = {
  lower: (header: string): string => header.toLowerCase(),
  upper: (header: string): string => header.toUpperCase(),
};

export default probe({
  id: "headers/any-case",
  title: "Header names are read in any letter case",
  fix: "Look headers up without regard to the case of their names. Proxies and HTTP/2 change it.",
  needs: { transports: STREAMABLE },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#case-sensitivity" }],
  async check(context) {
    const { client } = context;
    for (const request of [
      ...(await plainRequests(client)).slice(0, 1),
      ...(await namedRequests(client)).slice(0, 1),
    ]) {
      const usual = Object.entries((await controlFor(client, request)).request.headers);
      for (const [letters, respell] of Object.entries(SPELLINGS)) {
        const headers = Object.fromEntries(usual.map(([header, value]) => [respell(header), value]));
        await expectUnaffected(context, request, `with header names in ${letters} case`, headers);
      }
    }
  },
});
