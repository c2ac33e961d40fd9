import { availableParallelism } from "node:os";
import type { RunSettings } from "../basics/settings.js";
import type { Target } from "../transports/target.js";
import { Connection, type Observer } from "./connection.js";
import { RunLimits } from "./run-limits.js";

/**
 * Processes start one to a core, so that the first are being checked while the rest load. One that takes longer than
 * this may be waiting for something other than a core.
 */
const TURN_TO_START_MS = 750;

/** One for each era. */
const LAUNCHES_WITHOUT_ANSWER = 2;

/** Ends whatever was waiting for a connection once the run is over. */
export class Stopped extends Error {}

/** Hands out connections in order, at most `--jobs` at once, and can end them all. */
export class ConnectionPool {
  launches = 0;
  /** It sees the traffic of every connection. */
  observer: Observer | undefined;
  /** Why the run was cut short: a limit, or the caller's reason for aborting. */
  stoppedBy: { reason: unknown } | undefined;

  readonly #target: Target;
  readonly #settings: RunSettings;
  readonly #open = new Map<Connection, { alone: boolean }>();
  readonly #queue: { alone: boolean; grant(connection: Connection): void; refuse(error: Stopped): void }[] = [];
  readonly #starting = new Set<Connection>();
  readonly #mostStarting: number;
  readonly #limits = new RunLimits();
  #jobs: number;
  #ahead: Promise<Connection> | undefined;
  #lastStartupMs: number | undefined;

  constructor(target: Target, settings: RunSettings) {
    this.#target = target;
    this.#settings = settings;
    this.#jobs = settings.jobs;
    this.#mostStarting = target.transport === "stdio" ? Math.max(2, availableParallelism()) : Infinity;
  }

  /** Whether any launch has shown a sign of JSON-RPC. */
  get everStarted(): boolean {
    return this.#lastStartupMs !== undefined;
  }

  /** Starts the connection that the first caller of `connect` will get. */
  launchAhead(): void {
    this.#ahead = this.connect();
  }

  /** With `alone`, it waits until every other connection is closed, and keeps new ones out. */
  connect(alone = false): Promise<Connection> {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    return (
      ahead ??
      new Promise((grant, refuse) => {
        this.#queue.push({ alone, grant, refuse });
        this.#admit();
      })
    );
  }

  /** For a server that holds a port or a lock. */
  goOneAtATime(): void {
    this.#jobs = 1;
  }

  /** Gives up the launches that have not begun. */
  dropQueue(): void {
    for (const waiting of this.#queue.splice(0)) waiting.refuse(new Stopped());
  }

  stop(reason: unknown): void {
    this.stoppedBy ??= { reason };
    for (const connection of this.#open.keys()) connection.destroy();
    this.#admit();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((connection) => connection.close(0)));
  }

  #admit(): void {
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const awaitsSign =
        this.#target.transport === "stdio" && !this.everStarted && this.launches >= LAUNCHES_WITHOUT_ANSWER;
      const isOver = this.stoppedBy !== undefined || (awaitsSign && this.#open.size === 0);
      if (!isOver && (awaitsSign || !this.#hasRoom(next.alone))) return;
      this.#queue.shift();
      if (isOver) next.refuse(new Stopped());
      else next.grant(this.#launch(next.alone));
    }
  }

  #hasRoom(alone: boolean): boolean {
    const warmingUp = this.#target.needsWarmUp && !this.everStarted && this.launches === 1;
    const exclusive = alone || warmingUp || [...this.#open.values()].some((holder) => holder.alone);
    return this.#open.size < (exclusive ? 1 : this.#jobs) && this.#starting.size < this.#mostStarting;
  }

  #launch(alone: boolean): Connection {
    this.launches++;
    const { timeoutMs, startupTimeoutMs } = this.#settings;
    const makeWay = (): void => {
      clearTimeout(turn);
      this.#starting.delete(connection);
      this.#admit();
    };
    const turn = setTimeout(makeWay, TURN_TO_START_MS);
    const connection: Connection = new Connection(this.#target, {
      timeoutMs,
      // Once one launch has answered, a much longer silence is no longer start-up.
      startupAllowance: (patienceMs) => {
        if (patienceMs === Infinity) return patienceMs;
        const usual = this.#lastStartupMs ?? Infinity;
        return Math.min(startupTimeoutMs, usual + Math.min(usual, patienceMs * 4) + patienceMs);
      },
      started: (afterMs) => {
        this.#lastStartupMs = afterMs;
        makeWay();
      },
      admits: (arrival) => {
        const limit = this.stoppedBy ? undefined : this.#limits.count(arrival);
        if (limit) this.stop(limit);
        return !this.stoppedBy;
      },
      overflowed: (limit) => this.stop(limit),
      closed: () => {
        this.#open.delete(connection);
        makeWay();
      },
    });
    connection.observe((...traffic) => this.observer?.(...traffic));
    this.#starting.add(connection);
    this.#open.set(connection, { alone });
    if (this.#open.size > 1) for (const open of this.#open.keys()) open.hadCompany = true;
    return connection;
  }
}
