import type { Protocol } from "../../schemas/protocol.js";
import { eraOf, modernRevision } from "../../schemas/revisions.js";
import { dig, parseJson } from "../basics/json.js";
import { versionIn } from "../transports/http/headers.js";
import { compose, initializeCall, type CallSpec } from "../wire/compose.js";
import { methodOf, type ConnectionFacts, type Frame, type HttpExchange } from "../wire/frame.js";
import { Unanswered, type Exhibit } from "../wire/outcomes.js";

/** Something that the checker sent: a frame, or an HTTP request that carried none. */
export type Sent = Frame | HttpExchange;

/** What to send on one connection. */
export interface Replay {
  readonly opening: readonly Frame[];
  readonly faults: readonly Sent[];
  readonly connection?: ConnectionFacts | undefined;
}

const MOST = { connections: 3, faults: 12 } as const;

export function isFrame(sent: Sent): sent is Frame {
  return "defects" in sent;
}

/** The least traffic that leads to the exhibits, by connection. */
export function replaysOf(exhibits: readonly Exhibit[], protocol: Protocol): Replay[] {
  const shown = exhibits.flatMap(trafficIn);
  const known = shown.flatMap(causeOf);
  const unprompted = shown.filter(isFrame).filter(({ from }) => from === "server");
  const guessed = known.some(isFrame) ? [] : unprompted.flatMap(suspectsFor).flatMap(causeOf);
  const sent = [
    ...new Set([...known, ...guessed, ...known.filter(isFrame).flatMap((frame) => cancellationOf(frame, exhibits))]),
  ];
  const connections = [...new Set(sent.filter(isFrame).map(({ place }) => place?.connection))];
  if (connections.length === 0) return [sent.length > 0 ? { opening: [], faults: sent } : openingAlone(protocol)];
  return connections.slice(0, MOST.connections).map((connection, index) => {
    const faults = sent.filter((item) => (isFrame(item) ? item.place?.connection === connection : index === 0));
    const frames = faults.filter(isFrame).sort((a, b) => (a.place?.order ?? 0) - (b.place?.order ?? 0));
    const ordered = faults.length === frames.length ? frames : faults;
    const opening = exhibits.some(refusesClient) ? plainOpening(protocol).slice(0, 1) : openingFor(frames);
    // What is at fault may be a part of the opening, which is then sent once.
    const rest = ordered.filter((item) => !isFrame(item) || !opening.includes(item) || item.http);
    return { connection, opening, faults: rest.slice(0, MOST.faults) };
  });
}

/** A plain client's opening, for a fault that no frame shows. */
export function plainOpening(protocol: Protocol): Frame[] {
  const calls: CallSpec[] =
    eraOf(protocol.revision) === "modern"
      ? [{ id: 0, method: "server/discover" }]
      : [{ id: 0, ...initializeCall(protocol.revision) }, { method: "notifications/initialized" }];
  return calls
    .map((call) => compose(protocol, {}, call))
    .map((text) => ({ from: "client", text, value: parseJson(text), defects: [] }));
}

export function openingAlone(protocol: Protocol): Replay {
  return { opening: [], faults: plainOpening(protocol) };
}

function trafficIn(exhibit: Exhibit): Sent[] {
  if (exhibit instanceof Unanswered) return [exhibit.after ?? [], exhibit.request.frame].flat();
  if ("purpose" in exhibit || "defects" in exhibit) return [exhibit];
  if (!("frame" in exhibit)) return [];
  const cause = exhibit.kind === "reply" ? exhibit.request : exhibit.kind === "stray" ? exhibit.trigger : undefined;
  return [cause?.frame ?? exhibit.frame];
}

/** What the checker sent to bring it about, as far as that is certain. */
function causeOf(traffic: Sent): Sent[] {
  if (!isFrame(traffic)) return [traffic.carries ?? [], traffic.purpose === "message" ? [] : traffic].flat();
  if (traffic.from === "client") return [traffic.place?.follows ?? [], traffic].flat();
  return traffic.http ? causeOf(traffic.http) : [];
}

/** Of each kind of request that was open when the frame came, the oldest. */
function suspectsFor({ place }: Frame): Frame[] {
  const kindOf = (frame: Frame): string =>
    JSON.stringify([methodOf(frame), dig(frame.value, "params", "_meta", "progressToken") === undefined]);
  const prompts = place?.prompts ?? [];
  return prompts.filter((frame) => prompts.find((other) => kindOf(other) === kindOf(frame)) === frame);
}

/** It matters when what the server sent came after it. Over HTTP it may have been no request, but a closed stream. */
function cancellationOf({ place, http }: Frame, exhibits: readonly Exhibit[]): Frame[] {
  const cancellation = place?.cancellation;
  if (!cancellation?.place || (http && !cancellation.http)) return [];
  const { order } = cancellation.place;
  const frames = exhibits.flatMap((exhibit) =>
    "frame" in exhibit ? exhibit.frame : "defects" in exhibit ? exhibit : [],
  );
  return frames.some((frame) => (frame.place?.order ?? 0) > order) ? [cancellation] : [];
}

/** An HTTP server may turn `initialize` away only because another client came first. */
function refusesClient(exhibit: Exhibit): boolean {
  const refused = exhibit instanceof Unanswered || ("error" in exhibit && exhibit.error !== undefined);
  if (!refused) return false;
  const { method, frame } = exhibit.request;
  return method === "initialize" && frame.http !== undefined;
}

function openingFor(frames: readonly Frame[]): readonly Frame[] {
  const opening = frames.at(-1)?.place?.opening ?? [];
  // A valid modern request stands alone. Anything else may be read differently by a process that has been used.
  const standsAlone = ({ value, intent }: Frame): boolean =>
    modernRevision(versionIn(value)) !== undefined && !intent?.faulty && !intent?.unreadable;
  return frames.every(standsAlone) && methodOf(opening[0]) === "server/discover" ? [] : opening;
}

/** In whole seconds, and in coarse steps so that two runs give the same line. */
export function patienceOf({ connection }: Replay, hasStarted = false): number {
  const slowestMs = Math.max(connection?.slowestReplyMs ?? 0, hasStarted ? 0 : (connection?.startupMs ?? 0));
  return slowestMs < 2500 ? 3 : 5 * Math.ceil(slowestMs / 2500);
}
