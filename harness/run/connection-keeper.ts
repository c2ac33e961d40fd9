import { eraOf, type Revision } from "../../schemas/revisions.js";
import { LIMITS } from "../basics/limits.js";
import type { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import type { Ending } from "../transports/channel.js";
import { keepUnanswered, type Unanswered } from "../wire/outcomes.js";
import type { Losses } from "./losses.js";

/** What the revisions of one run learn from each other. */
export interface SharedFindings {
  /** By an attempt's signature, whether it went the same way alone on a fresh connection. */
  readonly confirmed: Map<string, Promise<boolean>>;
  readonly observations: Set<string>;
  /** The server was seen to end a session or a worker in good order. */
  retires: boolean;
  /** A made-up request got no reply for the whole timeout. It is `confirmed` once one has got none alone. */
  hang?: "seen" | "confirmed";
  /** A copy ended beside another, and does not alone. */
  crowded(): void;
  hasRoom(mostRevisions?: number): boolean;
  /** The server's replies show an SDK that fails this rule. */
  isKnownFault(rule: string, revision: Revision): boolean;
  /** What turned the latest request away, such as a rate limit. */
  obstacle(): string | undefined;
}

/** The least time that a modern server, which should exit when its input ends, is given to do so. */
const EXIT_PATIENCE_MS = 3000;

interface KeeperHost {
  readonly shared: SharedFindings;
  readonly losses: Losses;
  reopen(alone: boolean): Promise<Client | undefined>;
  opened(next: Client): void;
}

/** Keeps a client supplied with a connection that answers. */
export class ConnectionKeeper {
  /** How the first connection that was in working order ended. */
  readonly endings: Ending[] = [];
  /** Why there is no further connection. */
  stoppedBy: string | undefined;
  /** The connection has to show a sign of life before it is used again. */
  isSuspect = false;

  readonly #client: Client;
  readonly #host: KeeperHost;
  #relaunches = 0;
  #replacing: Promise<boolean> | undefined;

  constructor(client: Client, host: KeeperHost) {
    this.#client = client;
    this.#host = host;
  }

  /** Makes sure that there is a server that answers, launching a new one if need be. */
  async revive(): Promise<boolean> {
    return !this.stoppedBy && ((await this.#isAlive()) || this.replace(false));
  }

  /** Requests that lose the connection together get one new one. */
  replace(alone: boolean): Promise<boolean> {
    return (this.#replacing ??= this.#reconnect(alone).finally(() => (this.#replacing = undefined)));
  }

  async #reconnect(alone: boolean): Promise<boolean> {
    if (this.stoppedBy) return false;
    const { connection } = this.#client;
    const ending = connection.isClosed ? undefined : connection.endedBecause;
    await connection.close();
    if (ending && !ending.orderly && this.#relaunches++ === LIMITS.relaunchesPerRevision) {
      this.stoppedBy = ending.excuse ?? `the server had to be restarted ${LIMITS.relaunchesPerRevision} times`;
      return false;
    }
    const next = await this.#host.reopen(alone);
    if (!next) {
      this.stoppedBy =
        this.#host.shared.obstacle() ?? `the server could not be ${connection.http ? "opened" : "started"} again`;
      return false;
    }
    this.#host.opened(next);
    this.#client.connection = next.connection;
    this.isSuspect = false;
    const loss = connection.http ? undefined : await next.sync().catch(keepUnanswered);
    if (!loss) return true;
    if (next.connection.hadCompany) return this.#reconnect(true);
    this.#host.losses.charge(loss, next.connection);
    this.stoppedBy = loss.message;
    return false;
  }

  async #isAlive(): Promise<boolean> {
    const client = this.#client;
    if (client.connection.endedBecause) return false;
    if (!this.isSuspect) return true;
    const loss = client.isSynced ? undefined : await client.sync(client.connection.graceMs).catch(keepUnanswered);
    this.isSuspect = loss !== undefined;
    return !loss && !client.connection.endedBecause;
  }

  /** A loss that did not happen again is reported as that, unless the server had a right to it. */
  notePassing(loss: Unanswered, connection: Connection): void {
    const { shared, losses } = this.#host;
    if (loss.orderly) {
      shared.retires = true;
    } else if (
      loss.kind === "ended" &&
      connection.hadCompany &&
      (loss.signalled || connection.replies < 4) &&
      !this.stoppedBy
    ) {
      shared.crowded();
      shared.observations.add("A connection ended while another was open, so the server was checked one at a time.");
    } else if (!loss.excuse && !loss.hurried) {
      losses.cameAndWent(loss, connection);
    }
  }

  async close(): Promise<void> {
    // One ending shows how the server ends, and waiting for more would add up.
    const inOrder = this.endings.length === 0 && (await this.#isAlive());
    const { connection, revision } = this.#client;
    const exitPatienceMs = Math.max(EXIT_PATIENCE_MS, connection.graceMs, 2 * (connection.startupMs ?? 0));
    const judged = inOrder && eraOf(revision) === "modern";
    const ending = await connection.close(judged ? Math.min(exitPatienceMs, connection.timeoutMs) : undefined);
    if (inOrder && ending.by !== "itself") this.endings.push(ending);
  }
}
