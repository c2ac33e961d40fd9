import { callTool, mayRepeat, META, settlesWithin, traffic, type Message } from "../../../harness/api.js";
import { loggedCalls } from "../../logging/support/logged-calls.js";
import { DIGITS_ID, idTrial } from "../../traffic/ids.js";
import { servedRequests } from "../../traffic/methods.js";
import {
  grantedIn,
  nextUpdate,
  offeredChanges,
  openSubscription,
  subscriptions,
  takesSeveral,
} from "../../traffic/subscriptions.js";
import { RACE_MS, tagOf } from "./listen-watch.js";

const MOST_WATCHED = 20;
const VERBOSE = { [META.logLevel]: "debug" };
const NOTHING = { toolsListChanged: false };

/**
 * Opens a subscription to everything between two to nothing, which shows a change that goes to the first or the latest.
 * They stay open until the connection ends. The id of the middle one is a string that looks like a number, unless such
 * ids are jsonrpc/accepts-any-id's business.
 */
const opened = traffic({
  name: "the subscriptions that stay open",
  needs: { turn: "harmful" },
  uses: { attempts: subscriptions, tryId: idTrial, served: () => servedRequests },
  async run({ client, attempts, tryId, served, hasRoom }) {
    if (attempts[0]?.opening.kind !== "notification") return undefined;
    const spell = (await tryId(DIGITS_ID)) ? Number : String;
    const { connection } = client;
    const everything = Object.fromEntries(await offeredChanges(client, MOST_WATCHED));
    if (takesSeveral(attempts) && hasRoom()) await openSubscription(client, connection.nextId(), NOTHING);
    const { opening } = await openSubscription(client, spell(connection.nextId()), everything);
    if (opening.kind !== "notification") return undefined;
    if (takesSeveral(attempts)) await openSubscription(client, connection.nextId(), NOTHING);
    const watches = grantedIn(client.protocol, opening)?.resourceSubscriptions?.length;
    const update = watches ? nextUpdate(client) : undefined;
    // What the server's own code logs or reports meanwhile may stray onto one of the streams.
    const fetches = connection.http ? (await served()).filter(({ method }) => !method.endsWith("/list")) : [];
    for (const { method, params } of hasRoom(4) ? fetches : fetches.slice(0, 2)) {
      const _meta = { ...VERBOSE, progressToken: `progress-${connection.nextId()}` };
      await client.request(method, { ...params, _meta });
    }
    // A later step may end a process. Over HTTP the wait runs beside them.
    if (!connection.http) await update;
    return { update };
  },
});

export const heldSubscriptions = traffic({
  name: "the updates on open subscriptions",
  needs: { turn: "final" },
  uses: { opened },
  run: async ({ opened: held }) => void (await held?.update),
});

/** A read-only tool that logs and one that reports progress, called while a subscription's stream is open. */
export const callsBesideListen = traffic({
  name: "the calls beside a subscription",
  needs: { call: true },
  uses: { attempts: subscriptions, logged: () => loggedCalls },
  async run({ client, calls, attempts, logged }) {
    const { connection } = client;
    if (!connection.http || attempts[0]?.opening.kind !== "notification") return;
    const [logging] = client.declares("logging") ? await logged() : [];
    const reporting = calls.find((outcome) => outcome.afterProgressMs !== undefined && mayRepeat(outcome));
    const chosen = new Set([logging, reporting].flatMap((outcome) => outcome?.call ?? []));
    if (chosen.size === 0) return;
    const everything = Object.fromEntries(await offeredChanges(client, 1));
    const { request, opening } = await openSubscription(client, connection.nextId(), everything);
    try {
      if (opening.kind !== "notification") return;
      for (const call of chosen) await callTool(client, call, { params: { _meta: VERBOSE } });
      await client.sync();
    } finally {
      if (!request.frame.http?.end) client.notify("notifications/cancelled", { requestId: request.body.id });
    }
  },
});

const stragglers = traffic({
  name: "the messages on cancelled subscriptions",
  uses: { attempts: subscriptions },
  async run({ client, attempts }) {
    const isLate = (message: Message): boolean =>
      message.from === "server" &&
      message.kind === "notification" &&
      attempts.some(({ request }) => request.body.id === tagOf(message));
    const seen = { any: false, isLate };
    client.connection.observe((_frame, messages) => void (seen.any ||= messages.some(isLate)));
    return seen;
  },
});

/** Only a server that still speaks on a cancelled subscription is given the time to show that this is no race. */
export const afterTheRace = traffic({
  name: "the time after a cancelled subscription",
  uses: { stragglers, opened },
  async run({ client, stragglers: seen }) {
    await client.sync();
    if (!seen.any) return;
    await settlesWithin(client.connection.ended, 1.2 * RACE_MS);
    await client.sync();
    await Promise.all([client.waitFor(seen.isLate, 2 * client.connection.graceMs), client.sync()]);
  },
});
