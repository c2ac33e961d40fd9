import {
  type CallOutcome,
  type Trial,
  callsAs,
  callTool,
  META,
  narrowCapabilities,
  settlesWithin,
  traffic,
  type Client,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { demandsIn, ELICIT } from "../shared/asks.js";
import { isStream } from "../shared/events.js";
import { isProgress } from "../shared/progress.js";
import { promptGets, resourceReads } from "./samples.js";

/** In a legacy revision capabilities belong to the connection, and the scheduler opens one for each. */
function narrowMetas({ revision }: Client) {
  const shapes = eraOf(revision) === "modern" ? narrowCapabilities(revision) : [];
  return shapes.map((capabilities) => ({ [META.clientCapabilities]: capabilities }));
}

export const narrowCalls = traffic({
  name: "the calls from clients with fewer capabilities",
  needs: { call: true },
  async run({ client, calls }) {
    for (const _meta of narrowMetas(client))
      for (const call of callsAs(_meta[META.clientCapabilities], calls))
        await callTool(client, call, { params: { _meta } });
  },
});

/** Each call that asked for a form or a visit, made again by a user who dismisses it. */
export const cancelledForms = traffic({
  name: "the calls whose forms are cancelled",
  needs: { call: true },
  async run({ calls, tryCall }) {
    const trials: Trial[] = [];
    for (const { call } of calls.filter(askedForForm))
      trials.push(await tryCall({ ...call, answer: "cancel", expect: undefined }));
    return trials.flatMap(({ answered }) => answered ?? []);
  },
});

function askedForForm({ during, replies }: CallOutcome): boolean {
  return [...during, ...replies.flatMap(demandsIn)].some((ask) => "method" in ask && ask.method === ELICIT);
}

export const narrowFetches = traffic({
  name: "the gets and reads from clients with fewer capabilities",
  uses: { promptGets, resourceReads },
  async run({ client, promptGets: gets, resourceReads: reads }) {
    for (const samples of [gets, reads]) {
      const asking = samples.find(({ reply }) => reply.result?.resultType === "input_required")?.reply.request;
      if (!asking) continue;
      for (const _meta of [{ [META.clientCapabilities]: {} }, ...narrowMetas(client)])
        await client.request(asking.method, { ...asking.params, _meta });
    }
  },
});

/** The ids of the sessions that are inside `onTwoStreams`. Only what is heard then shows that nothing is broadcast. */
export const doubledSessions = new Set<unknown>();

/** Does the work while the session has a second GET stream, if it has a first. A second may displace the first. */
export async function onTwoStreams(client: Client, work: (isRefused: boolean) => Promise<unknown>): Promise<void> {
  const streamable = client.connection.http?.streamable;
  const sessionId = streamable?.sessionId;
  const listens = sessionId && streamable.listening && isStream(streamable.listening);
  const second = listens ? streamable.listen("probe") : undefined;
  try {
    // Some servers send a stream's head only with its first event.
    if (second && !(await settlesWithin(second.answered, 100))) await client.sync();
    if (second) doubledSessions.add(sessionId);
    await work(!second || second.end !== undefined);
    // What went to another stream may come after the reply.
    if (second) for (let trip = 0; trip < 2; trip++) await client.sync();
  } finally {
    doubledSessions.delete(sessionId);
    second?.close();
  }
}

/** The first call that reported progress and the first that sent another notification, with an integer for a token. */
export const notifyingCalls = traffic({
  name: "the calls that send notifications",
  needs: { call: true },
  async run({ client, calls }) {
    const chosen = new Set([
      calls.find(({ during }) => during.some(isProgress)),
      client.connection.http &&
        calls.find(({ during }) => during.some((one) => one.kind === "notification" && !isProgress(one))),
    ]);
    for (const outcome of chosen) {
      const _meta = { progressToken: 900_100 + client.connection.nextId() };
      if (outcome) await onTwoStreams(client, () => callTool(client, outcome.call, { params: { _meta } }));
    }
  },
});
