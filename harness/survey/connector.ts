import { NEWEST_MODERN, type Revision } from "../../schemas/revisions.js";
import type { JsonObject } from "../basics/json.js";
import type { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { LISTS } from "../client/lists.js";
import type { ConnectionPool } from "../client/pool.js";
import type { Ending } from "../transports/channel.js";
import { hostCapabilities } from "../wire/capabilities.js";
import { ERROR, IMPOSSIBLE_VERSION } from "../wire/names.js";
import { errorIn, obstacleTo, resultIn, Unanswered, type Answer } from "../wire/outcomes.js";
import {
  ask,
  discover,
  finishHandshake,
  initialize,
  knockWithContentLength,
  modernClient,
  modernListedIn,
  negotiated,
  provesModern,
} from "./handshake.js";
import type { Handshake, Survey } from "./survey.js";

export interface FailedHandshake {
  readonly connection: Connection;
  readonly handshake: Handshake;
  readonly ending: Ending;
}

export interface HandshakeAttempt {
  readonly connection: Connection;
  readonly handshake: Handshake;
}

/** Gets connections opened, and makes sure that a failure is the server's own before it counts. */
export class Connector {
  /** The last is the most telling: it may have had the server to itself. */
  readonly failures: FailedHandshake[] = [];

  readonly #pool: ConnectionPool;
  readonly #survey: Survey;
  #retries: Promise<unknown> = Promise.resolve();
  #aloneHelps = true;
  #pingFirst = true;

  constructor(pool: ConnectionPool, survey: Survey) {
    this.#pool = pool;
    this.#survey = survey;
  }

  /** Sends `initialize` on a fresh connection, which stays open only if the answer is a result. */
  async handshake(asked: string, capabilities: JsonObject, alone = false): Promise<HandshakeAttempt> {
    const attempt = async (solo: boolean): Promise<HandshakeAttempt> => {
      const connection = await this.#pool.connect(solo);
      const handshake = await this.#initializeOrPlain(connection, asked, capabilities);
      if (!resultIn(handshake.answer)) await this.#bury(connection, handshake);
      return { connection, handshake };
    };
    const first = await attempt(alone);
    const crowded = this.#mayBeCrowding(first.connection, first.handshake.answer);
    if (!crowded && !this.#mayBeBadLuck(first)) return first;
    return this.#oneRetryAtATime(async () => {
      if (!this.#aloneHelps) return first;
      const second = await attempt(true);
      const { answer } = second.handshake;
      if (resultIn(answer)) this.#notePassing(first.handshake.answer, crowded);
      else if (!this.#pool.everStarted || (answer instanceof Unanswered && answer.kind === "silence"))
        this.#aloneHelps = false;
      return second;
    });
  }

  /** Opens a legacy revision as a real host would. */
  async legacy(revision: Revision, alone = false): Promise<HandshakeAttempt> {
    const survey = this.#survey;
    const plain = survey.refusedHostCapabilities.has(revision);
    const opening = await this.handshake(revision, plain ? {} : hostCapabilities(revision), alone);
    const { answer } = opening.handshake;
    if (plain || !(answer instanceof Unanswered) || obstacleTo(answer) || !this.#pool.everStarted || !this.#aloneHelps)
      return opening;
    const retry = await this.handshake(revision, {}, alone);
    if (!resultIn(retry.handshake.answer)) return opening;
    survey.refusedHostCapabilities.set(revision, answer);
    return retry;
  }

  /** Turns a successful handshake into a client, on a new process if the early ping ends this one. */
  async client(
    { connection, handshake }: HandshakeAttempt,
    relaunch: () => Promise<HandshakeAttempt>,
  ): Promise<Client | undefined> {
    const revision = negotiated(handshake);
    if (!revision || handshake.answer instanceof Unanswered) {
      await connection.close();
      return undefined;
    }
    const client = await finishHandshake(connection, revision, handshake.answer, this.#pingFirst);
    if (!(client instanceof Unanswered)) return client;
    this.#pingFirst = false;
    // A session that is lost says nothing of the ping.
    if (client.exchange?.status !== 404)
      this.#survey.observations.add(
        "It stopped answering after a ping between initialize and notifications/initialized, so it was opened again without one.",
      );
    await connection.close();
    return this.client(await relaunch(), relaunch);
  }

  /**
   * Asks a fresh process for an impossible modern version, then, if any is `wanted` or that settled nothing, for a
   * real one. The connection stays open unless the server died.
   */
  async scoutModern(wanted: readonly Revision[], startsAlone: boolean): Promise<Connection> {
    const { discovery } = this.#survey;
    const attempt = async (alone: boolean, impossibleFirst: boolean): Promise<Connection> => {
      const connection = await this.#connectModern(discovery.revision, alone);
      if (impossibleFirst) discovery.unsupported = await discover(connection, IMPOSSIBLE_VERSION.future);
      const listed = modernListedIn(discovery.unsupported);
      discovery.revision =
        wanted.find((revision) => listed.includes(revision)) ?? listed[0] ?? wanted[0] ?? NEWEST_MODERN;
      const unsettled = !impossibleFirst || wanted.length > 0 || !provesModern(discovery.unsupported);
      const dead =
        connection.endedBecause !== undefined || (connection.startupMs === undefined && !this.#pool.everStarted);
      if (unsettled && !dead) discovery.supported = await this.#discoverOrPlain(connection);
      if (dead || connection.endedBecause) await connection.close();
      return connection;
    };
    let connection = await attempt(startsAlone, true);
    const lost = [discovery.unsupported, discovery.supported].find((answer) => answer instanceof Unanswered);
    const unlucky = lost && !obstacleTo(lost) && (connection.endedBecause || (lost.exchange?.status ?? 0) >= 500);
    if (unlucky && (connection.hadCompany || connection.http)) {
      await connection.close();
      connection = await this.#oneRetryAtATime(() => attempt(true, true));
    }
    // It may be a modern server that only the impossible version upsets.
    const { unsupported, supported } = discovery;
    const killed = unsupported instanceof Unanswered && unsupported.kind === "ended";
    const confused = supported !== undefined && provesModern(unsupported) && !resultIn(supported);
    if (!killed && !confused) return connection;
    await connection.close();
    return attempt(false, false);
  }

  /** `capabilities` are those already known, if any. */
  async modern(revision: Revision, alone: boolean, capabilities?: JsonObject): Promise<Client> {
    const connection = await this.#connectModern(revision, alone);
    const answer = await ask(connection, revision, { method: "server/discover" });
    return modernClient(connection, revision, answer, capabilities);
  }

  /** Gives nothing if a server that used to answer its discovery no longer does, even alone. */
  async modernAgain(before: Client, alone: boolean): Promise<Client | undefined> {
    const client = await this.modern(before.revision, alone, before.greeting.capabilities);
    const { connection, greeting } = client;
    if (greeting.reply || !before.greeting.reply) return client;
    await connection.close();
    return connection.hadCompany && !connection.http ? this.modernAgain(before, true) : undefined;
  }

  /** The last resort: a server that takes no `initialize` and lacks `server/discover` may still serve modern lists. */
  async modernWithoutDiscovery(answer: Answer): Promise<Client | undefined> {
    const { revision } = this.#survey.discovery;
    const connection = await this.#connectModern(revision, false);
    const capabilities: JsonObject = {};
    for (const { method, capability } of [LISTS.tools, LISTS.prompts, LISTS.resources]) {
      const listed = await ask(connection, revision, { method }, { patienceMs: connection.graceMs });
      if (resultIn(listed)?.resultType) capabilities[capability] = {};
    }
    if (Object.keys(capabilities).length > 0) return modernClient(connection, revision, answer, capabilities);
    await connection.close();
    return undefined;
  }

  async #connectModern(revision: Revision, alone: boolean): Promise<Connection> {
    const connection = await this.#pool.connect(alone);
    const plain = this.#survey.refusedHostCapabilities.has(revision);
    connection.clientCapabilities = plain ? {} : hostCapabilities(revision);
    return connection;
  }

  async #discoverOrPlain(connection: Connection): Promise<Answer> {
    const { revision } = this.#survey.discovery;
    const answer = await discover(connection, revision);
    const error = errorIn(answer);
    if (!error || error.code === ERROR.methodNotFound) return answer;
    const declared = connection.clientCapabilities;
    connection.clientCapabilities = {};
    const plain = await discover(connection, revision);
    if (resultIn(plain)) this.#survey.refusedHostCapabilities.set(revision, answer);
    else connection.clientCapabilities = declared;
    return resultIn(plain) ? plain : answer;
  }

  async #initializeOrPlain(connection: Connection, asked: string, capabilities: JsonObject): Promise<Handshake> {
    const handshake = await initialize(connection, asked, capabilities);
    if (!errorIn(handshake.answer) || Object.keys(capabilities).length === 0) return handshake;
    const plain = await initialize(connection, asked, {});
    const revision = negotiated(plain);
    if (!revision) return handshake;
    this.#survey.refusedHostCapabilities.set(revision, handshake.answer);
    return plain;
  }

  async #bury(connection: Connection, handshake: Handshake): Promise<void> {
    const { answer } = handshake;
    if (answer instanceof Unanswered && answer.kind === "silence" && !this.#pool.everStarted) {
      // Launches still to come would each wait as long, to learn the same.
      this.#pool.dropQueue();
      this.#aloneHelps = false;
      if (!connection.http) await knockWithContentLength(connection);
    }
    this.failures.push({ connection, handshake, ending: await connection.close() });
  }

  /** Whether the failure could come from another launch holding a port or a lock. */
  #mayBeCrowding(connection: Connection, answer: Answer | undefined): boolean {
    if (!connection.hadCompany || !answer) return false;
    if (answer instanceof Unanswered) return answer.kind === "ended" || this.#pool.everStarted;
    const { error } = answer;
    const aboutTheRequest: unknown[] = [ERROR.methodNotFound, ERROR.invalidParams, ERROR.unsupportedVersion];
    return error !== undefined && !aboutTheRequest.includes(error.code) && !/version|_meta/i.test(error.message);
  }

  /** An opening that was lost counts against a server only if it is lost again. */
  #mayBeBadLuck({ connection, handshake: { answer } }: HandshakeAttempt): boolean {
    if (!(answer instanceof Unanswered) || obstacleTo(answer)) return false;
    if (answer.kind === "refused") return (answer.exchange?.status ?? 0) >= 500;
    return this.#pool.everStarted || (answer.kind === "ended" && connection.http !== undefined);
  }

  #oneRetryAtATime<T>(retry: () => Promise<T>): Promise<T> {
    const turn = this.#retries.then(retry);
    this.#retries = turn.catch(() => {});
    return turn;
  }

  #notePassing(refusal: Answer, crowded: boolean): void {
    const what = refusal instanceof Unanswered ? refusal.what : "gave an error";
    if (!crowded) return void this.#survey.observations.add(`An intermittent fault: on one initialize it ${what}.`);
    this.#pool.goOneAtATime();
    if (obstacleTo(refusal)) return;
    this.#survey.refusedSecondClient ??= refusal;
    this.#survey.observations.add(
      "It does not open while another connection to it is in use, so it was checked one at a time.",
    );
  }
}
