import {
  Blocked,
  declares,
  dig,
  NO_SUCH_NAME,
  quote,
  traffic,
  validIn,
  type Clause,
  type Client,
  type JsonObject,
  type MonitorContext,
  type Reply,
} from "../../harness/api.js";
import type { Revision } from "../../schemas/revisions.js";
import { noneRouted } from "../shared/routing.js";
import { fetchEach, spread, type Sample } from "./samples.js";
import { isUnrouted } from "../shared/served.js";
import { templateFault, variablesOf } from "../shared/uri.js";

export const COMPLETE = "completion/complete";
export const NOTHING_TO_COMPLETE = "no prompt argument or template variable was completed";
export const UNKNOWN_PROMPT = {
  ref: { type: "ref/prompt", name: NO_SUCH_NAME },
  argument: { name: "name", value: "" },
};

/** 2024-11-05 has no capability for it, so there any server may be asked, and may say -32601. */
function mayComplete(revision: Revision, capabilities: JsonObject): boolean {
  return revision === "2024-11-05" || declares(capabilities, "completions");
}

export function isCompletion({ revision, capabilities }: MonitorContext<Clause>, { request }: Reply): boolean {
  return request.method === COMPLETE && mayComplete(revision, capabilities.server);
}

export function valuesOffered({ protocol }: Client, reply: Reply): string[] {
  return validIn(protocol, COMPLETE, reply)?.completion.values ?? [];
}

export type Completable = {
  ref: { type: "ref/prompt" | "ref/resource"; name?: string; uri?: string };
  argument: { name: string; value: string };
};

/** Params for each prompt argument and template variable. The empty value matches the most. */
export async function completable(client: Client): Promise<Completable[]> {
  const ask = (ref: Completable["ref"], name: string): Completable => ({ ref, argument: { name, value: "" } });
  const ofPrompts = (await client.items("prompts")).flatMap(({ name, arguments: all = [] }) =>
    all.map((argument) => ask({ type: "ref/prompt", name }, argument.name)),
  );
  const ofTemplates = (await client.items("resourceTemplates")).flatMap(({ uriTemplate: uri }) =>
    templateFault(uri) ? [] : variablesOf(uri).map((name) => ask({ type: "ref/resource", uri }, name)),
  );
  return spread([...ofPrompts, ...ofTemplates], ({ ref }) => ref.type);
}

export const completions = traffic({
  name: "the completions",
  async run(context) {
    const { client, settings, someOf } = context;
    if (!settings.read || !mayComplete(client.revision, client.greeting.capabilities)) return [];
    return fetchEach(context, "arguments to complete", someOf(await completable(client)), (params) =>
      client.request(COMPLETE, params),
    );
  },
});

/** The same as a user types on: a value that nothing matches, and the start of one that does. */
export const typedCompletions = traffic({
  name: "the completions of typed values",
  needs: { turn: "ordered" },
  uses: { completions },
  async run(context) {
    const { client, completions: samples, someOf, hasRoom } = context;
    const offering = samples.flatMap(({ item, reply }) => {
      const [value] = valuesOffered(client, reply);
      return value !== undefined ? { item, start: /^\P{Cs}/u.exec(value)?.[0] ?? "" } : [];
    });
    const ofEachType = [...new Map(offering.map((one) => [one.item.ref.type, one])).values()];
    const asks = ofEachType.flatMap(({ item, start }) =>
      [NO_SUCH_NAME, start].map((value) => ({ ...item, argument: { ...item.argument, value } })),
    );
    await fetchEach(
      context,
      "typed values to complete",
      someOf(asks.slice(0, hasRoom() ? undefined : 1), 0),
      (params) => client.request(COMPLETE, params),
    );
  },
});

/** Leaves a missing handler to the rule that is about it. */
export function blockIfUnrouted(reply: Reply, samples: readonly Sample[]): void {
  if (isUnrouted(reply) && (samples.length === 0 || noneRouted(samples)))
    throw new Blocked(`${COMPLETE} is not routed: see completion/served`);
}

/** As in `"language" of "translate"`. */
export function completedBy({ request: { params } }: Reply): string {
  const owner = dig(params, "ref", "name") ?? dig(params, "ref", "uri");
  return `${quote(dig(params, "argument", "name"))} of ${quote(owner, 200)}`;
}
