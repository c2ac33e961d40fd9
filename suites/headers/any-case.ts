import { probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { expectUnaffected, namedRequests, plainRequests } from "../traffic/mirrored.js";

const SPELLINGS = {
  lower: (header: string): string => header.toLowerCase(),
  upper: (header: string): string => header.toUpperCase(),
};

export default probe({
  id: "headers/any-case",
  title: "Header names are read in any letter case",
  fix: "Look headers up without regard to the case of their names. Proxies and HTTP/2 change it.",
  needs: { transports: STREAMABLE },
  uses: { plain: plainRequests, named: namedRequests },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/streamable-http#case-sensitivity" }],
  async check(context) {
    for (const request of [...context.named.slice(0, 1), ...context.plain.slice(0, 1)].slice(
      0,
      context.hasRoom() ? 2 : 1,
    )) {
      const usual = Object.entries(request.usual.request.headers);
      for (const [letters, respell] of Object.entries(SPELLINGS)) {
        const headers = Object.fromEntries(usual.map(([header, value]) => [respell(header), value]));
        await expectUnaffected(context, request, `with header names in ${letters} case`, headers);
      }
    }
  },
});
