import { Failure, LISTS, META, probe, readList, Skip, type JsonObject, type Probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { keysOf, sameMembers, whole } from "./listings.js";

/** A list may change over time, so only a change that an earlier request turns on and off at will is held against it. */
export function listStateless(kind: "tools" | "prompts" | "resources"): Probe {
  return probe({
    id: `${kind}/list-stateless`,
    title: `The ${LISTS[kind].noun} list does not depend on what an earlier request declared`,
    fix: `Choose the ${kind} from the ${kind}/list request alone. Keep no client capabilities from earlier requests.`,
    needs: { capability: kind, turn: "ordered" },
    clauses: [{ ...MODERN, level: "MUST", at: `server/${kind}#capabilities` }],
    async check({ client }) {
      const usual = client.connection.clientCapabilities;
      if (Object.keys(usual).length === 0) throw new Skip("the server accepts no client capabilities");
      const original = keysOf(whole(await client.list(kind)).items, kind);
      const declare = (capabilities: JsonObject) =>
        client.request("server/discover", { _meta: { [META.clientCapabilities]: capabilities } });
      const listAfter = async (capabilities: JsonObject) => {
        const { request } = await declare(capabilities);
        const { items, pages } = whole(await readList(client, kind));
        return { names: keysOf(items, kind), exhibits: [request, ...pages.slice(0, 1)] };
      };

      const bare = await listAfter({});
      if (sameMembers(bare.names, original)) return;
      // Out of step, so that a list which merely alternates does not fit.
      const full = await listAfter(usual);
      for (const [capabilities, expected] of [
        [usual, full],
        [{}, bare],
        [{}, bare],
        [usual, full],
      ] as const) {
        const { names } = await listAfter(capabilities);
        if (!sameMembers(names, expected.names)) throw new Skip("the list changed while it was read");
      }
      if (sameMembers(bare.names, full.names)) return;
      const message = `The same ${kind}/list request gets other ${kind} after a server/discover with other client capabilities.`;
      throw new Failure(message, ...bare.exhibits, ...full.exhibits);
    },
  });
}
