import { META, traffic, type Answer } from "../../harness/api.js";
import { tryFaulty } from "../shared/modern.js";
import { methodsFor, modernRequests, refusableRequests } from "./methods.js";

/** Without a version, a dual-era server may take a request for legacy traffic. Those go last, as they may sway it. */
const OMISSIONS = [
  { field: META.clientCapabilities, _meta: { [META.clientCapabilities]: undefined }, hasVersion: true },
  { field: META.protocolVersion, _meta: { [META.protocolVersion]: undefined }, hasVersion: false },
  { field: "_meta", _meta: undefined, hasVersion: false },
];

/** Modern requests that each lack one required field of `_meta`. */
export const omissions = traffic({
  name: "requests that lack a field of _meta",
  needs: { turn: "harmful" },
  uses: { modernRequests, refusableRequests },
  async run(context) {
    const { client, modernRequests: requests } = context;
    const sent: { field: string; hasVersion: boolean; answer: Answer }[] = [];
    for (const { field, _meta, hasVersion } of OMISSIONS) {
      for (const { method, params } of hasVersion
        ? methodsFor("capabilities", context.refusableRequests, context)
        : context.hasRoom()
          ? requests
          : requests.slice(1, 2)) {
        if (client.connection.endedBecause) break;
        const answer = await tryFaulty(client, method, { ...params, _meta }, `a request without ${field}`);
        sent.push({ field, hasVersion, answer });
      }
    }
    return sent;
  },
});
