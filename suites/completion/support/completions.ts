import {
  Blocked,
  declares,
  dig,
  LISTS,
  NO_SUCH_NAME,
  objectsIn,
  quote,
  traffic,
  type Clause,
  type Client,
  type JsonObject,
  type ListKind,
  type MonitorContext,
  type Reply,
} from "../../../harness/api.js";
import type { Revision } from "../../../schemas/revisions.js";
import { noneRouted } from "../../shared/routing.js";
import { fetchEach, spread, type Sample } from "../../traffic/samples.js";
import { isUnrouted } from "../../shared/served.js";
import { templateFault, variablesOf } from "../../shared/uri.js";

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

/** Params for a bounded sample of prompt arguments and template variables. The empty value matches the most. */
export async function completable(client: Client): Promise<JsonObject[]> {
  const listed = async (kind: ListKind): Promise<JsonObject[]> =>
    client.declares(LISTS[kind].capability) ? (await client.list(kind)).items : [];
  const ask = (ref: JsonObject, names: unknown[]): JsonObject[] =>
    names.filter((name) => typeof name === "string").map((name) => ({ ref, argument: { name, value: "" } }));

  const ofPrompts = (await listed("prompts")).flatMap((prompt) => {
    const names = objectsIn(prompt.arguments).map(({ name }) => name);
    return typeof prompt.name === "string" ? ask({ type: "ref/prompt", name: prompt.name }, names) : [];
  });
  const ofTemplates = (await listed("resourceTemplates")).flatMap(({ uriTemplate: uri }) =>
    typeof uri === "string" && !templateFault(uri) ? ask({ type: "ref/resource", uri }, variablesOf(uri)) : [],
  );
  return spread([...ofPrompts, ...ofTemplates], (params) => dig(params, "ref", "type"));
}

export const completions = traffic({
  name: "the completions",
  async run({ client, settings, someOf }) {
    if (!settings.read || !mayComplete(client.revision, client.greeting.capabilities)) return [];
    return fetchEach(someOf(await completable(client)), (params) => client.request(COMPLETE, params));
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
