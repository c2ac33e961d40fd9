import { dig, listOr, settlesWithin, traffic, type Message } from "../../../harness/api.js";
import { DIGITS_ID, idTrial } from "../../traffic/ids.js";
import { offeredChanges, openSubscription, subscriptions, takesSeveral } from "../../traffic/subscriptions.js";
import { RACE_MS, tagOf } from "./listen-watch.js";

const MOST_WATCHED = 20;
/** How long a server that lets resources be watched is given to update one by itself. */
const UPDATE_MS = 250;
const NOTHING = { toolsListChanged: false };

/**
 * Opens a subscription to everything between two to nothing, which shows a change that goes to the first or the latest.
 * They stay open until the connection ends. The id of the middle one is a string that looks like a number, unless such
 * ids are jsonrpc/accepts-any-id's business.
 */
const opened = traffic({
  name: "the subscriptions that stay open",
  needs: { turn: "harmful" },
  uses: { attempts: subscriptions, tryId: idTrial },
  async run({ client, attempts, tryId, hasRoom }) {
    if (attempts[0]?.opening.kind !== "notification") return undefined;
    const spell = (await tryId(DIGITS_ID)) ? Number : String;
    const { connection } = client;
    const everything = Object.fromEntries(await offeredChanges(client, MOST_WATCHED));
    if (takesSeveral(attempts) && hasRoom()) await openSubscription(client, connection.nextId(), NOTHING);
    const { opening } = await openSubscription(client, spell(connection.nextId()), everything);
    if (opening.kind !== "notification") return undefined;
    if (takesSeveral(attempts)) await openSubscription(client, connection.nextId(), NOTHING);
    if (listOr(dig(opening.params, "notifications", "resourceSubscriptions")).length === 0) return undefined;
    const update = client.waitFor((message) => message.body.method === "notifications/resources/updated", UPDATE_MS);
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
