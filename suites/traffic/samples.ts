import {
  Blocked,
  cut,
  ERROR,
  keepUnanswered,
  LIMITS,
  objectsIn,
  retryParams,
  traffic,
  Unanswered,
  type Client,
  type JsonObject,
  type Reply,
  type SendContext,
} from "../../harness/api.js";
import type { Prompt } from "../../schemas/valid-results.js";

export interface Sample<Item = JsonObject> {
  readonly item: Item;
  /** An error here may be legal: the server's code ran, and may have lacked a database or disliked an argument. */
  readonly reply: Reply;
}

export const resourceReads = traffic({
  name: "the contents of the resources",
  needs: { read: true },
  async run(context) {
    const { client, settings } = context;
    const readable = settings.read ? await client.items("resources") : [];
    const all = spread(readable, ({ mimeType }) => mimeType);
    // Unlike a prompt's, a resource's contents have the same form in every revision.
    const resources = context.hasRoom() ? all : context.someOf(all);
    return fetchEach(context, "resources", resources, ({ uri }) => read(client, uri));
  },
});

export const promptGets = traffic({
  name: "the contents of the prompts",
  needs: { read: true },
  async run(context) {
    const { client, settings } = context;
    const named = settings.read ? await client.items("prompts") : [];
    const prompts = spread(named, (prompt) => Object.keys(requiredArguments(prompt)).length > 0);
    return fetchEach(context, "prompts", prompts, (prompt) =>
      fetchPatiently(client, "prompts/get", { name: prompt.name, arguments: requiredArguments(prompt) }),
    );
  },
});

export function read(client: Client, uri: unknown): Promise<Reply> {
  return fetchPatiently(client, "resources/read", { uri }).then(shortenContents);
}

/** The monitors have judged them by now, and large resources under each revision would fill the heap. */
export function shortenContents(reply: Reply): Reply {
  for (const content of objectsIn(reply.result?.contents)) {
    for (const [field, value] of Object.entries(content)) {
      if (typeof value === "string" && field !== "uri") content[field] = cut(value, LIMITS.evidenceChars);
    }
  }
  return reply;
}

/**
 * With a progress token, a server can show that a slow read is under way. One that refuses it is asked without. A demand
 * for input is met once, for the monitors to see what lies behind it.
 */
export async function fetchPatiently(client: Client, method: string, params: JsonObject): Promise<Reply> {
  const _meta = { progressToken: `progress-${client.connection.nextId()}` };
  const first = await client.request(method, { ...params, _meta });
  const refusesToken = first.error?.code === ERROR.invalidParams || first.error?.code === ERROR.invalidRequest;
  const reply = refusesToken ? await client.request(method, params) : first;
  const retry = retryParams(reply);
  if (retry) await client.request(method, { ...params, ...retry });
  return reply;
}

/** A value for each required argument. "1" reads as a text, a number and an id alike. */
export function requiredArguments({ arguments: all = [] }: Prompt): Record<string, string> {
  return Object.fromEntries(all.filter(({ required }) => required).map(({ name }) => [name, "1"]));
}

/** For what can do without traffic that was lost, which says nothing about other methods. */
export function orNone<T>(fetched: Promise<T[]>): Promise<T[]> {
  return fetched.catch((thrown: unknown) => {
    if (thrown instanceof Unanswered || thrown instanceof Blocked) return [];
    throw thrown;
  });
}

/** Gives the items in turn while there is time. `what` names them in the report, if some are left out. */
export function* inTime<T>({ leaveOut }: SendContext, what: string, items: readonly T[]): Generator<T> {
  const startedAt = performance.now();
  for (const [index, item] of items.entries()) {
    const allowedMs = index < LIMITS.samples ? LIMITS.samplesMs : LIMITS.everyItemMs;
    if (performance.now() - startedAt > allowedMs) return leaveOut(what, items.length - index, items.length);
    yield item;
  }
}

/** One at a time, since these run the server's own code and their answers can be large. */
export async function fetchEach<Item>(
  context: SendContext,
  what: string,
  items: Item[],
  fetch: (item: Item) => Promise<Reply>,
): Promise<Sample<Item>[]> {
  const samples: Sample<Item>[] = [];
  for (const item of inTime(context, what, items)) {
    const reply = await fetch(item).catch(keepUnanswered);
    // A token need not be good for every item.
    if (!(reply instanceof Unanswered)) samples.push({ item, reply });
    else if (reply.exchange?.status !== 403) throw reply;
  }
  return samples;
}

/** An order whose every beginning is a fair sample: one of each variety, both ends, and then ever finer steps. */
export function spread<Item>(items: Item[], variety?: (item: Item) => unknown): Item[] {
  if (items.length <= LIMITS.samples) return items;
  const varieties = variety ? [...new Map(items.map((item) => [variety(item), item])).values()] : [];
  const ordered = new Set([...varieties.slice(0, LIMITS.samples / 2), ...items.slice(-1)]);
  for (let step = 2 ** Math.ceil(Math.log2(items.length)); step >= 1; step /= 2)
    for (const item of items.filter((_item, index) => index % step === 0)) ordered.add(item);
  return [...ordered];
}
