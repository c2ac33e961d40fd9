import { eraOf } from "../schemas/revisions.js";
import { keyOf, type Client, type Greeting } from "./client.js";
import type { Connection } from "./connection.js";
import type { Frame } from "./frame.js";
import { dig, quote } from "./json.js";
import { LIMITS } from "./limits.js";
import { LIST_KINDS, LISTS, type Listing, type ListKind } from "./lists.js";
import { startMonitors, type Monitoring } from "./monitoring.js";
import type { RunSettings } from "./options.js";
import { Blocked, keepUnanswered, Unanswered } from "./outcomes.js";
import type { LateVerdict, RevisionRecord } from "./rule.js";
import type { Score, Scorecard } from "./scorecard.js";
import { ruleSteps, tourSteps, type Step } from "./steps.js";
import { planCalls, runPlannedCall, type CallOutcome } from "./calls.js";

/** Starts this revision's monitors on everything that the client's connection has carried and will carry. */
export function watch(card: Scorecard, { connection, greeting, revision }: Client, settings: RunSettings): Monitoring {
  const scores = card.of("monitor").filter((score) => score.applies(greeting.capabilities, settings));
  const capabilities = { server: greeting.capabilities, client: connection.clientCapabilities };
  const monitoring = startMonitors(scores, eraOf(revision), capabilities);
  connection.observeAll(monitoring);
  return monitoring;
}

/** The least time that a modern server, which should exit when its input ends, is given to do so. */
const EXIT_PATIENCE_MS = 3000;
/** Of the requests that were open beside a lost one, this many go into its evidence. */
const COMPANIONS_SHOWN = 4;

/**
 * Runs one revision's rules on as few processes as it can. Steps are pipelined; when replies go missing, those
 * steps run again one by one, so that only the request that does the harm is blamed.
 */
export class Session {
  readonly card: Scorecard;
  readonly greeting: Greeting;
  readonly listings: Partial<Record<ListKind, Listing["items"]>> = {};
  readonly lateVerdicts = new Map<Score, LateVerdict>();
  readonly calls: CallOutcome[] = [];
  /** By tool, why its call could not be judged. */
  readonly unfinishedCalls = new Map<string, string>();
  listsBlockedBy: string | undefined;
  /** Why some steps never ran. */
  stoppedBy: string | undefined;

  readonly #settings: RunSettings;
  readonly #reopen: (alone: boolean) => Promise<Client | undefined>;
  readonly #hopeless = new Map<string, Blocked>();
  readonly #losses: (RevisionRecord["unanswered"][number] & { connection: Connection })[] = [];
  readonly #endings: RevisionRecord["endings"] = [];
  readonly #monitorings: Monitoring[] = [];
  #client: Client;
  #suspect = false;
  #uncharged: Unanswered | undefined;
  #relaunches = 0;

  constructor(
    card: Scorecard,
    client: Client,
    settings: RunSettings,
    reopen: (alone: boolean) => Promise<Client | undefined>,
  ) {
    this.card = card;
    this.greeting = client.greeting;
    this.#settings = settings;
    this.#reopen = reopen;
    this.#client = this.#adopt(client);
  }

  get record(): RevisionRecord {
    // A reply that came after its timeout was slow, which breaks no rule.
    const unanswered = this.#losses.filter(({ connection, loss }) => !connection.replyIfAny(loss.request));
    return { unanswered, endings: this.#endings };
  }

  async run(): Promise<void> {
    const defer = (score: Score, verdict: LateVerdict): void => void this.lateVerdicts.set(score, verdict);
    const steps = [
      ...tourSteps(this.#client, this.#settings),
      ...ruleSteps(this.card, this.#client, this.#settings, defer),
    ];
    const inTurn = (turn: Step["turn"]): Step[] => steps.filter((step) => step.turn === turn);
    await this.#pipeline(inTurn("lists"));
    await this.#pipeline([...this.#listKeepers(), ...inTurn("pipelined")]);
    const inOrder = [inTurn("ordered"), this.#callSteps(), inTurn("calls"), inTurn("harmful"), inTurn("final")];
    for (const step of inOrder.flat()) await this.#runAlone(step);
    await this.#close();
    for (const monitoring of this.#monitorings) await monitoring.settled();
  }

  #listKeepers(): Step[] {
    return LIST_KINDS.filter((kind) => this.#client.declares(LISTS[kind].capability)).map((kind) => ({
      turn: "pipelined",
      run: async (client) => {
        const { items } = await client.list(kind).catch((thrown: unknown) => {
          if (thrown instanceof Blocked) this.listsBlockedBy ??= thrown.message;
          throw thrown;
        });
        this.listings[kind] = items;
      },
    }));
  }

  #callSteps(): Step[] {
    return planCalls(this.listings.tools ?? [], this.#settings.calls).map((call) => ({
      turn: "calls",
      run: (client) =>
        runPlannedCall(client, call).catch((thrown: unknown) => {
          if (thrown instanceof Blocked) this.unfinishedCalls.set(call.name, thrown.message);
          throw thrown;
        }),
    }));
  }

  #adopt(client: Client): Client {
    client.calls = this.calls;
    client.hopeless = this.#hopeless;
    this.#monitorings.push(watch(this.card, client, this.#settings));
    return client;
  }

  async #pipeline(steps: Step[]): Promise<void> {
    if (steps.length === 0 || !(await this.#revive())) return;
    const { connection } = this.#client;
    this.#client.oneAtATime = false;
    const sent: Frame[] = [];
    const stopNoting = connection.observe((frame, [message]) => {
      if (frame.from === "client" && message?.kind === "request" && sent.length < COMPANIONS_SHOWN) sent.push(frame);
    });
    const losses = await Promise.all(steps.map((step) => this.#attempt(step))).finally(stopNoting);
    const lost = steps.filter((_step, index) => losses[index]).sort((a, b) => blameOrder(a) - blameOrder(b));
    const [first] = losses.filter((loss) => loss !== undefined);
    if (!first) return;

    // It may have died of another launch's port or lock.
    if (connection.endedBecause && connection.hadCompany) {
      if (await this.#revive(true)) await this.#pipeline(lost);
      return;
    }
    let explained = false;
    for (const step of lost) explained = (await this.#runAlone(step)) || explained;
    if (explained || this.stoppedBy || connection.garbled) return;
    this.#losses.push({ subject: "pipelined requests", loss: first, onlyBeside: sent, connection });
  }

  /** Whether it lost a reply, which is then charged to it. */
  async #runAlone(step: Step, withoutCompany = false): Promise<boolean> {
    if (!(await this.#revive(withoutCompany))) return false;
    this.#client.oneAtATime = step.turn === "lists" || step.turn === "pipelined";
    const loss = await this.#attempt(step);
    // Over HTTP all connections share one server, which another's probe may have ended.
    const { http, hadCompany } = this.#client.connection;
    if (loss?.kind === "ended" && http && hadCompany) return this.#runAlone(step, true);
    if (loss) this.#charge(loss, step.score);
    // The rule may have dealt with a hang itself, and the next one must not take the blame.
    if (step.turn === "harmful" || step.turn === "calls") this.#suspect = true;
    return loss !== undefined;
  }

  async #attempt({ run, score }: Step): Promise<Unanswered | undefined> {
    try {
      await run(this.#client);
    } catch (thrown) {
      if (thrown instanceof Unanswered) {
        if (thrown.excuse) return void score?.absorb(new Blocked(thrown.excuse));
        this.#suspect = true;
        this.#uncharged ??= thrown;
        return thrown;
      }
      if (score) score.absorb(thrown);
      else if (!(thrown instanceof Blocked)) throw thrown;
    }
    return undefined;
  }

  #charge(loss: Unanswered, score?: Score): void {
    this.#uncharged = undefined;
    const { connection } = this.#client;
    const suspect = loss.after ? dig(loss.after.value, "method") : loss.request.method;
    const { name } = loss.request.params;
    const tool = suspect === "tools/call" && typeof name === "string" ? ` of ${quote(name)}` : "";
    const subject = typeof suspect === "string" ? suspect + tool : "";
    let blocked: Blocked;
    if (loss.kind === "silence" && connection.garbled) {
      blocked = new Blocked("a reply could not be read or matched to its request");
    } else if (score?.rule.kind === "probe" && score.rule.failsOnSilence) {
      score.judge.fail("", loss.message, loss);
      blocked = new Blocked(`${loss.request.method} got no reply: see ${score.rule.id}`);
    } else if (loss.request.frame.intent?.faulty && (loss.exchange?.status ?? 500) < 500) {
      // An error status alone is a fair answer to a request that is faulty on purpose.
      blocked = new Blocked(loss.message);
    } else {
      this.#losses.push({ subject, loss, connection });
      blocked = new Blocked(loss.message);
    }
    const key = keyOf(loss.request);
    if (key) this.#hopeless.set(key, blocked);
    score?.absorb(blocked);
  }

  /** Makes sure that there is a server that answers, launching a new one if need be. */
  async #revive(alone = false): Promise<boolean> {
    if (this.stoppedBy) return false;
    if (await this.#isAlive()) return true;
    const excuse = this.#client.connection.endedBecause?.excuse;
    await this.#client.connection.close();
    if (this.#relaunches++ === LIMITS.relaunchesPerRevision) {
      this.stoppedBy = excuse ?? `the server had to be restarted ${LIMITS.relaunchesPerRevision} times`;
      return false;
    }
    const client = await this.#reopen(alone);
    if (!client) {
      // With no second try to be had, the loss that is known must stand, or a dead server would pass.
      if (this.#uncharged) this.#charge(this.#uncharged);
      this.stoppedBy = excuse ?? `the server could not be ${this.#client.connection.http ? "opened" : "started"} again`;
      return false;
    }
    this.#client = this.#adopt(client);
    this.#suspect = false;
    const loss = await client.sync().catch(keepUnanswered);
    if (loss) {
      this.#charge(loss);
      this.stoppedBy = loss.message;
    }
    return !loss;
  }

  async #isAlive(): Promise<boolean> {
    const client = this.#client;
    if (client.connection.endedBecause) return false;
    if (!this.#suspect) return true;
    await client.forgetLosses();
    const loss = client.isSynced ? undefined : await client.sync(client.connection.graceMs).catch(keepUnanswered);
    this.#suspect = loss !== undefined;
    return !loss;
  }

  async #close(): Promise<void> {
    const inOrder = await this.#isAlive();
    const { connection, revision } = this.#client;
    const exitPatienceMs = Math.max(EXIT_PATIENCE_MS, connection.graceMs, 2 * (connection.startupMs ?? 0));
    const judged = inOrder && eraOf(revision) === "modern";
    const ending = await connection.close(judged ? Math.min(exitPatienceMs, this.#settings.timeoutMs) : undefined);
    if (inOrder && ending.by !== "itself") this.#endings.push(ending);
  }
}

/** Rules can share a request. The first to lose it alone answers for it, so its owner goes before the others. */
function blameOrder({ score }: Step): number {
  if (!score) return 0;
  return score.rule.kind === "probe" && score.rule.failsOnSilence ? 1 : 2;
}
