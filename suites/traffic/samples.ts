import {
  cut,
  ERROR,
  keepUnanswered,
  LIMITS,
  objectsIn,
  traffic,
  Unanswered,
  type Client,
  type JsonObject,
  type Reply,
} from "../../harness/api.js";
import type { Prompt } from "../../schemas/valid-results.js";

export interface Sample<Item = JsonObject> {
  readonly item: Item;
  /** An error here may be legal: the server's code ran, and may have lacked a database or disliked an argument. */
  readonly reply: Reply;
}

/** A bounded sample of the listed resources. */
export const resourceReads = traffic({
  name: "the contents of the resources",
  needs: { read: true },
  async run({ client, settings }) {
    const readable = settings.read ? await client.items("resources") : [];
    return fetchEach(
      spread(readable, ({ mimeType }) => mimeType),
      ({ uri }) => fetchPatiently(client, "resources/read", { uri }).then(shortenContents),
    );
  },
});

/** With a progress token, a server can show that a slow read is under way. One that refuses it is asked without. */
async function fetchPatiently(client: Client, method: string, params: JsonObject): Promise<Reply> {
  const _meta = { progressToken: `progress-${client.connection.nextId()}` };
  const reply = await client.request(method, { ...params, _meta });
  const refusesToken = reply.error?.code === ERROR.invalidParams || reply.error?.code === ERROR.invalidRequest;
  return refusesToken ? client.request(method, params) : reply;
}

/** The monitors have judged them by now, and ten large resources under each revision would fill the heap. */
export function shortenContents(reply: Reply): Reply {
  for (const content of objectsIn(reply.result?.contents)) {
    for (const [field, value] of Object.entries(content)) {
      if (typeof value === "string" && field !== "uri") content[field] = cut(value, LIMITS.evidenceChars);
    }
  }
  return reply;
}

/** A bounded sample of the listed prompts. */
export const promptGets = traffic({
  name: "the contents of the prompts",
  needs: { read: true },
  async run({ client, settings }) {
    const named = settings.read ? await client.items("prompts") : [];
    return fetchEach(
      spread(named, (prompt) => Object.keys(requiredArguments(prompt)).length > 0),
      (prompt) => fetchPatiently(client, "prompts/get", { name: prompt.name, arguments: requiredArguments(prompt) }),
    );
  },
});

/** A value for each required argument. "1" reads as a text, a number and an id alike. */
export function requiredArguments({ arguments: all = [] }: Prompt): Record<string, string> {
  return Object.fromEntries(all.filter(({ required }) => required).map(({ name }) => [name, "1"]));
}

/** One at a time, since these run the server's own code and their answers can be large. */
export async function fetchEach<Item>(items: Item[], fetch: (item: Item) => Promise<Reply>): Promise<Sample<Item>[]> {
  const samples: Sample<Item>[] = [];
  for (const item of items) {
    const reply = await fetch(item).catch(keepUnanswered);
    // A token need not be good for every item.
    if (!(reply instanceof Unanswered)) samples.push({ item, reply });
    else if (reply.exchange?.status !== 403) throw reply;
  }
  return samples;
}

/** The same items on every run: one of each variety first, then evenly from the first to the last. */
export function spread<Item>(items: Item[], variety?: (item: Item) => unknown): Item[] {
  if (items.length <= LIMITS.samples) return items;
  const varieties = variety ? [...new Map(items.map((item) => [variety(item), item])).values()] : [];
  const chosen = varieties.slice(0, LIMITS.samples / 2);
  const rest = items.filter((item) => !chosen.includes(item));
  const room = LIMITS.samples - chosen.length;
  const places = new Set(
    Array.from({ length: room }, (_, index) => Math.round((index * (rest.length - 1)) / (room - 1))),
  );
  return [...chosen, ...rest.filter((_item, index) => places.has(index))];
}
