import type { Transport } from "../../reports/report.js";
import type { JsonObject } from "../../schemas/json.js";
import type { Revision } from "../../schemas/revisions.js";
import { configure, onNotification, onRequest, speaks, type Plant } from "../../tests/reference/index.js";
import { PLAIN_SCHEMA } from "./features/feature.js";
import { launch, type Host, type Manner } from "./launch.js";
import type { OfferedTool } from "./model-apis.js";
import { serve } from "./serve.js";

const SERVERS_PER_LAUNCH = 40;
/** Long enough that a busy machine cannot make a server look lost. */
const WAIT_MS = 25_000;

export const LEGACY_ONLY: readonly Revision[] = ["2025-11-25"];

/** One server to show a host. */
export interface Trial {
  readonly transport?: Transport;
  readonly revisions: readonly Revision[];
  /** Each is laid over a plain tool. */
  readonly tools: readonly JsonObject[];
  readonly plants?: readonly Plant[];
}

export interface Outcome {
  /** The name that the host knew the server by. */
  readonly server: string;
  /** What the model got for each of the trial's tools. */
  readonly offered: readonly (OfferedTool | undefined)[];
  /** What the host sent. */
  readonly sent: readonly { readonly method: string; readonly params?: JsonObject }[];
  /** The revision under which it listed the tools. */
  readonly revision: Revision | undefined;
  /** The host's requests to the model. */
  readonly requests: readonly JsonObject[];
}

/** Hosts rename tools, so each is known by a mark in its description. Its name serves only where that is spoilt. */
const markOf = (server: string, index: number): string => `[${server}-${index}]`;

export function plantsOf({ revisions, tools, plants = [] }: Trial, server: string): Plant[] {
  const defined = tools.map((tool, index) => ({
    name: `tool${index}`,
    inputSchema: PLAIN_SCHEMA,
    ...tool,
    description: `${markOf(server, index)} ${typeof tool.description === "string" ? tool.description : "A tool."}`,
  }));
  return [speaks(...revisions), configure((all) => Object.assign(all, { tools: defined, pageSize: 1e6 })), ...plants];
}

/** Shows a host the servers, many at a launch, beside one that it must not lose. */
export async function runTrials(host: Host, trials: readonly Trial[], calls?: Manner["calls"]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let start = 0; start < trials.length; start += SERVERS_PER_LAUNCH) {
    const some = [...trials.slice(start, start + SERVERS_PER_LAUNCH), { revisions: LEGACY_ONLY, tools: [{}] }];
    const batch = await runAtOnce(host, some, { calls, waitMs: WAIT_MS });
    if (!batch.pop()?.offered[0]) throw new Error(`${host.id} lost a plain tool, so nothing that it lost counts.`);
    outcomes.push(...batch);
  }
  return outcomes;
}

export async function runAtOnce(host: Host, trials: readonly Trial[], manner: Manner): Promise<Outcome[]> {
  const servers = await Promise.all(
    trials.map(async (trial, index) => {
      const seen: { server: string; sent: Outcome["sent"][number][]; revision: Revision | undefined } = {
        server: `s${String(index).padStart(2, "0")}`,
        sent: [],
        revision: undefined,
      };
      const watching = [
        onNotification("*", (notification) => seen.sent.push(notification)),
        onRequest("*", (request, peer, next) => {
          seen.sent.push(request);
          if (request.method === "tools/list") seen.revision = peer.revision;
          return next();
        }),
      ];
      return {
        trial,
        seen,
        ...(await serve(trial.transport ?? "stdio", [...watching, ...plantsOf(trial, seen.server)])),
      };
    }),
  );
  try {
    const endpoints = Object.fromEntries(servers.map(({ seen, endpoint }) => [seen.server, endpoint]));
    const { tools, requests } = await launch(host, endpoints, manner);
    return servers.map(({ trial, seen }) => {
      const byMark = (index: number) =>
        tools.find(({ description }) => description.includes(markOf(seen.server, index)));
      const byName = (index: number) =>
        tools.find(({ name, namespace = "" }) => new RegExp(`${seen.server}[_-]*tool${index}$`).test(namespace + name));
      return { ...seen, requests, offered: trial.tools.map((_, index) => byMark(index) ?? byName(index)) };
    });
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
