import {
  Failure,
  LISTS,
  META,
  NamedFailure,
  probe,
  readList,
  settlesWithin,
  traffic,
  type Client,
  type JsonObject,
  type Listing,
  type Probe,
  type SendContext,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { repeats, type Repeat } from "../traffic/methods.js";
import { readChangeable } from "../traffic/changes.js";
import { differ, readingOf, type Changeable, type Reading } from "./listings.js";

async function readNow(client: Client, kind: Changeable): Promise<Reading> {
  return readingOf(await readList(client, kind), kind);
}

/** Gives nothing if the list changes by itself within that time. */
export async function steadyReading(client: Client, kind: Changeable, ms: number): Promise<Reading | undefined> {
  const first = await readNow(client, kind);
  await settlesWithin(client.connection.ended, ms);
  return differ(first, await readNow(client, kind)) ? undefined : first;
}

function declare(client: Client, capabilities: JsonObject) {
  return client.request("server/discover", { _meta: { [META.clientCapabilities]: capabilities } });
}

const laterLists = traffic({
  name: "the lists after every other method",
  uses: { repeats },
  async run({ client }) {
    await declare(client, {});
    return readChangeable(client);
  },
});

/** Over HTTP a request has no connection but its socket, and those vary anyway. */
const listsOfAnother = traffic({
  name: "the lists of a second process",
  needs: { turn: "final" },
  async run({ client, startAfresh }) {
    if (client.connection.http) return undefined;
    await startAfresh();
    return readChangeable(client);
  },
});

/** A list may change over time, so a change counts only if it can be brought about again. */
export function listStateless(kind: Changeable): Probe {
  return probe({
    id: `${kind}/list-stateless`,
    title: `The ${LISTS[kind].noun} list depends neither on earlier requests nor on the connection`,
    fix: `Choose the ${kind} from the ${kind}/list request alone. Keep nothing from earlier requests, and let every process list the same.`,
    needs: { capability: kind },
    uses: { repeats, laterLists, listsOfAnother },
    clauses: [{ ...MODERN, level: "MUST", at: `server/${kind}#capabilities` }],
    async check(context) {
      const first = readingOf(await context.client.list(kind), kind);
      const changed = (listings: Map<Changeable, Listing> | undefined): boolean => {
        const listing = listings?.get(kind);
        return listing !== undefined && differ(first, readingOf(listing, kind));
      };
      if (changed(context.laterLists)) {
        await expectNoDeclarationKept(context.client, kind);
        await expectNoSideEffect(context, kind, context.repeats);
      }
      if (changed(context.listsOfAnother)) await expectProcessesAlike(context, kind);
    },
  });
}

async function expectNoDeclarationKept(client: Client, kind: Changeable): Promise<void> {
  const usual = client.connection.clientCapabilities;
  const listAfter = async (capabilities: JsonObject) => {
    const { request } = await declare(client, capabilities);
    return { request, ...(await readNow(client, kind)) };
  };
  const [bare, full] = [await listAfter({}), await listAfter(usual)];
  if (!differ(bare, full)) return;
  // Out of step, so that a list which merely alternates does not fit.
  for (const expected of [full, bare, bare, full])
    if (differ(await listAfter(expected === full ? usual : {}), expected)) return;
  const message = `The same ${kind}/list request gets other ${kind} after a server/discover with other client capabilities.`;
  throw new Failure(message, bare.request, ...bare.page, full.request, ...full.page);
}

/** The same request has to change a list that stood still, twice over. On stdio each time is in a new process. */
async function expectNoSideEffect(context: SendContext, kind: Changeable, requests: readonly Repeat[]): Promise<void> {
  const { client } = context;
  const firstToChange = async (suspects: readonly Repeat[]) => {
    if (!client.connection.http) await context.startAfresh();
    const before = await steadyReading(client, kind, client.connection.graceMs);
    for (const suspect of before ? suspects : []) {
      const { request } = await client.request(suspect.method, suspect.params);
      const after = await readNow(client, kind);
      if (before && differ(before, after)) return { suspect, exhibits: [...before.page, request, ...after.page] };
    }
    return undefined;
  };
  const found = await firstToChange(requests.filter(({ method }) => method !== LISTS[kind].method));
  const again = found && (await firstToChange([found.suspect]));
  if (!again) return;
  const { method } = again.suspect;
  throw new NamedFailure(`after ${method}`, `${kind}/list gets other ${kind} after a ${method}.`, ...again.exhibits);
}

/** One change may have come between two launches. A list that stands still in each process has no excuse for a second. */
async function expectProcessesAlike({ client, startAfresh }: SendContext, kind: Changeable): Promise<void> {
  let earlier: Reading | undefined;
  for (let launch = 0; launch < 4; launch++) {
    const startedAt = performance.now();
    await startAfresh();
    const own = await steadyReading(client, kind, Math.max(client.connection.graceMs, performance.now() - startedAt));
    if (!own) return;
    if (earlier && differ(earlier, own)) {
      const message = `Two processes of the server list different ${kind}, though neither's list changes.`;
      throw new NamedFailure("between processes", message, ...earlier.page, ...own.page);
    }
    earlier = own;
  }
}
