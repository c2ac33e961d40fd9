import type { Offer } from "../../schemas/extensions.js";
import { quote } from "../basics/json.js";
import { LIMITS } from "../basics/limits.js";
import type { RunSettings } from "../basics/settings.js";
import { deferred } from "../basics/time.js";
import type { Client, Greeting, Policy } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import { Patience } from "../client/patience.js";
import type { LateVerdict, RevisionRecord, Rule } from "../rules/rule.js";
import { trafficBefore } from "../rules/traffic.js";
import { FirstContact } from "../survey/contact.js";
import { planCalls } from "../tools/calls.js";
import type { Call } from "../wire/message.js";
import { Forbidden, Missed, obstacleOf, Unanswered } from "../wire/outcomes.js";
import { Attempt } from "./attempt.js";
import { CallRun } from "./call-run.js";
import { ConnectionKeeper, type SharedFindings } from "./connection-keeper.js";
import { ListReading } from "./list-reading.js";
import { Losses } from "./losses.js";
import { watch, type Monitoring } from "./monitoring.js";
import type { Score, Scorecard } from "./scorecard.js";
import { stepsFor, type Step } from "./steps.js";
import { TrafficRuns } from "./traffic-runs.js";

const MOST_CONFIRMATIONS = 3;

/**
 * Runs one revision's rules on as few processes as it can. An outcome that rests on silence, an exit or a server
 * error stands only if it comes about again, alone, on a fresh connection.
 */
export class RevisionRun {
  readonly card: Scorecard;
  readonly greeting: Greeting;
  readonly contact = new FirstContact();
  readonly listings: ListReading["items"];
  readonly unreadLists: ListReading["unread"];
  readonly lateVerdicts = new Map<Score, LateVerdict>();
  readonly tools: CallRun;
  readonly reopen: (alone: boolean) => Promise<Client | undefined>;
  /** By what they are called, the steps that no rule answers for and that could not be seen through, with why. */
  readonly missedSteps = new Map<string, string>();
  /** By what they are called, the items that there was no time to fetch. */
  readonly leftOut = new Map<string, { count: number; total: number }>();
  readonly firstConnection: Connection;

  readonly #settings: RunSettings;
  readonly #shared: SharedFindings;
  readonly #client: Client;
  readonly #traffic: TrafficRuns;
  readonly #losses = new Losses();
  readonly #lists: ListReading;
  readonly #keeper: ConnectionKeeper;
  readonly #monitorings: Monitoring[] = [];

  constructor(
    card: Scorecard,
    client: Client,
    settings: RunSettings,
    reopen: (alone: boolean) => Promise<Client | undefined>,
    shared: SharedFindings,
    isThorough: boolean,
  ) {
    this.card = card;
    this.greeting = client.greeting;
    this.#settings = settings;
    this.reopen = reopen;
    this.#shared = shared;
    this.#client = client;
    this.firstConnection = client.connection;
    this.#lists = new ListReading(client);
    this.listings = this.#lists.items;
    this.unreadLists = this.#lists.unread;
    const opened = (next: Client): void =>
      void this.#monitorings.push(watch(card, next, settings, undefined, this.contact));
    this.#keeper = new ConnectionKeeper(client, { shared, losses: this.#losses, reopen, opened });
    const leaveOut = (what: string, count: number, total: number): void =>
      void this.leftOut.set(what, { count, total });
    const startAfresh = async (): Promise<void> => {
      await this.#keeper.close();
      if (!(await this.#keeper.replace(false))) throw new Missed(this.stoppedBy);
    };
    this.tools = new CallRun(client, (trial) => this.#monitorings.at(-1)?.observeTrial(trial), shared, this.#losses);
    this.#traffic = new TrafficRuns(
      {
        client,
        settings,
        calls: this.tools.answered,
        tryCall: this.tools.try,
        hasRoom: (most) => shared.hasRoom(most),
        leaveOut,
        startAfresh,
      },
      isThorough,
    );
    client.hopeless = this.#losses.hopeless;
    opened(client);
  }

  /** Why some steps never ran. */
  get stoppedBy(): string | undefined {
    return this.#keeper.stoppedBy;
  }

  get offer(): Offer {
    return { capabilities: this.greeting.capabilities, ...this.listings };
  }

  get record(): RevisionRecord {
    return { ...this.#losses.record, endings: this.#keeper.endings, eraGaps: this.tools.eraGaps };
  }

  async run(): Promise<void> {
    await this.#pipeline(this.#lists.steps());
    this.contact.close();
    for (const score of this.card.sending) score.dropUnlessUsed(this.offer);
    const calls = this.#callSteps();
    const again: Step = { name: "the second calls", turn: "calls", scores: [], run: () => this.tools.runAgain() };
    await this.#runSteps([...stepsFor(this.card, this.#traffic), ...(calls.length > 0 ? [again] : [])], calls);
  }

  /** Runs these rules again with every variant, if they left some out. */
  async deepen(wanted: (rule: Rule) => boolean): Promise<void> {
    const { abridged } = this.#traffic;
    if (abridged.size === 0) return;
    const isAbridged = (rule: Rule): boolean => [rule, ...trafficBefore(rule)].some((user) => abridged.has(user));
    const steps = stepsFor(this.card, this.#traffic, (rule) => wanted(rule) && isAbridged(rule));
    if (steps.length === 0) return;
    this.#traffic.beThorough();
    await this.#runSteps(steps, []);
  }

  async #runSteps(steps: Step[], calls: Step[]): Promise<void> {
    const inTurn = (turn: Step["turn"]): Step[] => steps.filter((step) => step.turn === turn);
    await this.#pipeline(inTurn("pipelined"));
    for (const step of [inTurn("ordered"), calls, inTurn("calls"), inTurn("harmful"), inTurn("final")].flat())
      await this.#runAlone(step);
    await this.#keeper.close();
    for (const monitoring of this.#monitorings) await monitoring.settled();
  }

  #callSteps(): Step[] {
    return planCalls(this.listings.tools ?? [], this.#settings.calls).map((call) => ({
      name: `the call of ${quote(call.name)}`,
      turn: "calls",
      scores: [],
      isReal: true,
      run: () => this.tools.run(call),
    }));
  }

  /** When something goes wrong among steps that run side by side, those in doubt run again one by one. */
  async #pipeline(steps: Step[]): Promise<void> {
    if (steps.length === 0 || !(await this.#keeper.revive())) return;
    const client = this.#client;
    const { connection } = client;
    const sent: Call[] = [];
    const stopNoting = connection.observe((_frame, [message]) => {
      if (message?.from === "client" && message.kind === "request") sent.push(message);
    });
    const policy = { patience: new Patience(false, () => this.#shared.hang === "confirmed") };
    const attempts = await client.under(policy, () => Promise.all(steps.map((step) => Attempt.of(step, client))));
    stopNoting();
    const doubts = attempts.filter(({ isInDoubt }) => isInDoubt).sort((a, b) => blameOrder(a) - blameOrder(b));
    for (const attempt of attempts) if (!doubts.includes(attempt)) this.#commit(attempt);
    this.#keeper.isSuspect ||= doubts.length > 0;

    const charged = this.#losses.count;
    for (const { step } of doubts) await this.#runAlone(step, true);
    const loss = doubts.find((attempt) => attempt.loss)?.loss;
    if (!loss || this.#losses.count > charged || connection.garbled || connection.replyIfAny(loss.request)) return;
    if (loss.excuse || loss.orderly) return this.#keeper.notePassing(loss, connection);
    if (await this.#failsSideBySide(sent)) this.#losses.lostBeside(loss, sent, client.connection);
    else this.#keeper.notePassing(loss, connection);
  }

  async #failsSideBySide(requests: readonly Call[]): Promise<boolean> {
    if (!(await this.#keeper.replace(true))) return false;
    const client = this.#client;
    const burst = requests.slice(0, LIMITS.samples * 4).map(({ method, params, body }) => {
      const request = client.start(method, "params" in body ? params : undefined, { faulty: "a repeated request" });
      return client.connection.replyTo(request);
    });
    this.#keeper.isSuspect = true;
    return (await Promise.all(burst)).some(
      (answer) => answer instanceof Unanswered && !answer.excuse && !answer.orderly,
    );
  }

  async #runAlone(step: Step, again = false): Promise<void> {
    // A real call is never repeated, so it gets a session that is not about to end.
    const ready = step.turn === "calls" && this.#shared.retires ? this.#keeper.replace(false) : this.#keeper.revive();
    if (!(await ready)) return;
    const first = await this.#attempt(step, again ? "again" : "first");
    const last = first.isInDoubt && step.turn !== "calls" ? await this.#confirm(first) : first;
    await this.#traffic.settleDoubts(this.#commit(last));
    if (last.wasForbidden && !step.isReal && step.turn !== "lists") await this.#stopIfLockedOut();
  }

  /** A refusal is about one request only while a list can still be read. */
  async #stopIfLockedOut(): Promise<void> {
    const kind = LIST_KINDS.find((candidate) => this.listings[candidate]);
    if (!(await this.#keeper.revive())) return;
    const { connection, harmlessMethod } = this.#client;
    const answer = await connection.replyTo(this.#client.start(kind ? LISTS[kind].method : harmlessMethod));
    if (answer instanceof Unanswered) this.#keeper.stoppedBy = answer.excuse;
  }

  async #attempt(step: Step, mode: "first" | "again" | "confirming"): Promise<Attempt> {
    const client = this.#client;
    if (mode !== "first") await this.#traffic.forgetDoubts();
    const shared = this.#shared;
    const confirms = mode === "confirming";
    const level = confirms ? "confirmed" : "seen";
    const isWary = (): boolean => (shared.hang === "confirmed" || shared.hang === level) && step.turn !== "calls";
    const policy: Policy = {
      patience: new Patience(confirms, isWary),
      oneAtATime: step.turn === "lists" || step.turn === "pipelined",
      renew: async (ended) => {
        shared.retires ||= ended.http !== undefined;
        return ended !== client.connection || this.#keeper.replace(confirms);
      },
    };
    const attempt = await client.under(policy, () => Attempt.of(step, client));
    if (attempt.metSilenceOn((request) => client.isMadeUp(request)) && shared.hang !== "confirmed") shared.hang = level;
    // A process may die of a message some time after it, and the next step must not take the blame.
    const mayHaveHarmed = (step.turn === "harmful" && !client.connection.http) || step.turn === "calls";
    this.#keeper.isSuspect ||= mayHaveHarmed || attempt.isInDoubt;
    return attempt;
  }

  /** Gives the attempt that counts. Where another revision has met the same, one confirmation does for both. */
  async #confirm(first: Attempt): Promise<Attempt> {
    const { confirmed } = this.#shared;
    const { probe } = first.step;
    // What was measured on the server's SDK rules out bad luck, which for a slow answer would take seconds.
    if (probe && first.wasPassedOver && this.#shared.isKnownFault(probe.rule.id, this.card.revision)) return first;
    const { connection } = this.#client;
    const elsewhere = confirmed.get(first.signature);
    if (elsewhere) {
      // That confirmation waits until it has the server to itself.
      if (!(await Promise.race([elsewhere, Promise.resolve(false)]))) await connection.close();
      if (await elsewhere) return first;
    }
    const outcome = deferred<boolean>();
    confirmed.set(first.signature, outcome.promise);
    try {
      const seen = new Set([first.signature]);
      // Company is not what makes this server hang, so the other revisions need not stand by.
      const alone = this.#shared.hang !== "confirmed";
      for (let tries = 0; tries < MOST_CONFIRMATIONS && (await this.#keeper.replace(alone)); tries++) {
        const next = await this.#attempt(first.step, "confirming");
        if (next.isInDoubt && next.signature === first.signature) outcome.resolve(true);
        if (next.isInDoubt && seen.has(next.signature)) return next;
        if (!next.isInDoubt) {
          const loss = first.loss ?? first.setbacks.find((setback) => setback instanceof Unanswered);
          if (loss) this.#keeper.notePassing(loss, connection);
          return next;
        }
        seen.add(next.signature);
      }
      if (first.loss && !first.loss.excuse) this.#keeper.notePassing(first.loss, connection);
      const reason = new Missed(this.stoppedBy ?? "the server broke off in another way each time");
      return await Attempt.of({ ...first.step, run: () => Promise.reject(reason) }, this.#client);
    } finally {
      outcome.resolve(false);
    }
  }

  /** Gives what stands in the way of others, if it lost a request. */
  #commit(attempt: Attempt): Error | undefined {
    const { step, loss, lateVerdict } = attempt;
    attempt.commit();
    if (lateVerdict && step.probe) this.lateVerdicts.set(step.probe, lateVerdict);
    const retired = loss?.orderly && step.turn === "calls" && this.#shared.retires;
    const excused = retired ? new Missed(`the server ${loss.what}`) : loss && obstacleOf(loss);
    const obstacle = excused ?? (loss && this.#losses.charge(loss, this.#client.connection, step.probe));
    if (obstacle) for (const score of step.scores) score.absorb(obstacle);
    const cause = obstacle ?? attempt.thrown;
    if (step.isReal && (cause instanceof Missed || cause instanceof Forbidden))
      this.missedSteps.set(step.name, cause.message);
    return obstacle;
  }
}

/** Rules can share a request. The first to lose it alone answers for it, so its owner goes before the others. */
function blameOrder({ step: { probe } }: Attempt): number {
  if (!probe) return 1;
  return probe.rule.failsOnSilence ? 0 : 2;
}
