import { wordsOf } from "../../schemas/examples.js";
import { canonical, type JsonObject } from "../basics/json.js";
import { randomArguments, randomNumbers } from "./arbitrary.js";
import { asksToWait, takenBy, type Caller, type TriedStep } from "./caller.js";
import { boundariesOf, inTurns, type Variation } from "./boundaries.js";
import { askedForInput, HELD_UP_MS, type PlannedCall } from "./calls.js";
import { idsFor, namesAnId, type Id } from "./ids.js";
import type { Inputs } from "./inputs.js";
import { invalidCallsOf } from "./invalid.js";
import type { CallStep } from "./trial.js";

/** For each call that the user allowed. */
const EACH = { random: 30, walked: 10, suppliers: 3, forms: 3, losses: 8, lossesOfAnArgument: 2 } as const;
const MOST = { pairs: 100, chain: 3, recentIds: 60 } as const;
const WAITING = "a wait";
const MAKES = /\b(?:create|add|new|start|open|begin|insert|save|make|register|put)\b/;

export interface Fuzzed {
  readonly call: PlannedCall;
  readonly inputs: Inputs;
}

/** What is known of one tool so far. */
interface ToolState extends Fuzzed {
  /** The tool whose result has the id that this one needs. */
  supplier?: ToolState | undefined;
  /** What its last success brought forth. */
  yields: readonly Id[];
  works: boolean;
  /** It refuses to make the same thing twice. */
  wantsNewNames: boolean;
  forms: number;
  spentMs: number;
  /** The arguments that were too dear to send twice. */
  readonly dear: Set<string>;
  /** By the argument that was varied, the calls that cost a restart. */
  readonly losses: Map<string, number>;
}

export interface Exploration {
  readonly seed: number;
  readonly deadline: number;
  /** `sequence` ends with the call, and is there for one that is the same under any revision. */
  tried(tried: TriedStep, sequence?: { key: string; steps: readonly TriedStep[] }): void;
  phase(name: string): void;
}

/** Goes from the plainest calls to the wildest, so that a fault is first met in its simplest form. */
export class Explorer {
  /** False once time has run out on anything. */
  finished = true;

  readonly #caller: Caller;
  readonly #tools: ToolState[];
  readonly #exploration: Exploration;
  /** The time that one tool may take, so that a slow one leaves some for the others. */
  readonly #shareMs: number;
  #sequence: TriedStep[] = [];
  #names = 0;

  constructor(caller: Caller, fuzzed: readonly Fuzzed[], exploration: Exploration) {
    this.#caller = caller;
    this.#exploration = exploration;
    const unknown = { yields: [], works: false, wantsNewNames: false, forms: 0, spentMs: 0 };
    this.#tools = fuzzed.map((each) => ({ ...each, ...unknown, dear: new Set(), losses: new Map() }));
    this.#shareMs = ((exploration.deadline - performance.now()) * 3) / (fuzzed.length + 2);
  }

  async run(): Promise<void> {
    const { seed } = this.#exploration;
    const inTurn = async (phase: string, casesOf: (inputs: Inputs) => Variation[], isSteady = false): Promise<void> => {
      this.#exploration.phase(phase);
      const lists = this.#tools.map((tool) =>
        (this.#hasTime(tool) ? casesOf(tool.inputs) : []).map((each) => ({ tool, each })),
      );
      for (const { tool, each } of inTurns(lists)) await this.#tryCase(tool, each, isSteady);
    };
    await inTurn("plain calls", ({ base }) => [{ arguments: base }], true);
    await this.#findSuppliers();
    await inTurn("boundaries", boundariesOf, true);
    this.#exploration.phase("sequences");
    await this.#pairs();
    await inTurn("invalid values", invalidCallsOf);
    await inTurn("random values", (inputs) =>
      randomArguments(inputs, seed, EACH.random).map((args) => ({ arguments: args })),
    );
    await this.#walk();
  }

  async #tryCase(tool: ToolState, each: Variation, isSteady: boolean): Promise<void> {
    if (!this.#isWorthTrying(tool, each)) return;
    const key = (answer: unknown): string | undefined =>
      isSteady ? canonical([tool.call.name, each.arguments, answer]) : undefined;
    const start = async (answer: CallStep["answer"]): Promise<TriedStep | undefined> => {
      this.#sequence = [];
      return this.#send(tool, each, await this.#supply(tool.supplier), { answer, key: key(answer) });
    };
    const { answered } = (await start(tool.call.answer))?.trial ?? {};
    if (!answered || each.fault || !askedForInput(answered) || tool.forms++ >= EACH.forms) return;
    if (tool.call.answer) await start(undefined);
    await start("cancel");
  }

  /** Makes something anew, since an earlier call may have removed the last one. */
  async #supply(tool: ToolState | undefined): Promise<readonly Id[]> {
    if (!tool) return [];
    const above = await this.#supply(tool.supplier);
    let made = await this.#send(tool, { arguments: this.#plain(tool) }, above);
    if (made?.trial.complaint !== undefined && !tool.wantsNewNames) {
      tool.wantsNewNames = true;
      made = await this.#send(tool, { arguments: this.#plain(tool) }, above);
    }
    return [...(made?.trial.result ? made.ids : tool.yields), ...above];
  }

  #plain({ inputs, wantsNewNames }: ToolState): JsonObject {
    if (!wantsNewNames) return inputs.base;
    const suffix = ++this.#names;
    return Object.entries(inputs.base).reduce((args, [key, value]) => {
      const renamed = { ...args, [key]: `${String(value)}${suffix}` };
      return typeof value === "string" && inputs.allows(renamed) ? renamed : args;
    }, inputs.base);
  }

  async #findSuppliers(): Promise<void> {
    const makers = this.#tools.filter(({ call }) => MAKES.test(wordsOf(call.name)));
    for (const maker of makers.filter(({ works }) => !works)) await this.#supply(maker);
    const tried = new Map(this.#tools.map((tool) => [tool, new Set([tool])]));
    for (let link = 0; link < MOST.chain; link++) {
      for (const tool of this.#tools) {
        const { call, inputs } = tool;
        const lacksId = !call.isGiven && Object.keys(inputs.base).some(namesAnId) && !makers.includes(tool);
        const suppliers = [...new Set([...makers, ...this.#tools])].filter(
          (other) => !dependsOn(other, tool) && !tried.get(tool)?.has(other) && this.#needs(tool, other.yields),
        );
        for (const supplier of suppliers.slice(0, EACH.suppliers)) {
          if (tool.supplier ?? (tool.works && !lacksId)) break;
          tried.get(tool)?.add(supplier);
          this.#sequence = [];
          const key = canonical([call.name, supplier.call.name]);
          const ids = await this.#supply(supplier);
          const { trial } =
            (await this.#send(tool, { arguments: inputs.base }, ids, { answer: call.answer, key })) ?? {};
          // With a real id it may get as far as a form, and be declined.
          if (trial?.result ?? (trial?.answered && askedForInput(trial.answered))) tool.supplier = supplier;
        }
      }
    }
    for (const tool of this.#tools.filter(({ supplier }) => supplier))
      await this.#tryCase(tool, { arguments: tool.inputs.base }, false);
  }

  #needs({ call, inputs }: ToolState, ids: readonly Id[]): boolean {
    return Object.keys(idsFor(call.tool, inputs, ids)).some((key) => key in inputs.base);
  }

  /** Each two things that can be done with one id, in each order. */
  async #pairs(): Promise<void> {
    const makers = this.#tools.filter(({ yields }) => yields.some(({ at }) => !at.startsWith("arguments")));
    const sequences = [...new Set([...this.#tools.flatMap(({ supplier }) => supplier ?? []), ...makers])].map(
      (maker) => {
        const takers = this.#tools.filter(
          ({ call, inputs }) => Object.keys(idsFor(call.tool, inputs, maker.yields)).length > 0,
        );
        return takers.flatMap((first) => takers.map((second) => ({ maker, takers: [first, second] })));
      },
    );
    for (const { maker, takers } of inTurns(sequences).slice(0, MOST.pairs)) {
      const ids = await this.#supply(maker);
      for (const tool of takers) {
        const args = { ...idsFor(tool.call.tool, tool.inputs, ids), ...tool.inputs.base };
        if (this.#isWorthTrying(tool, { arguments: args })) await this.#send(tool, { arguments: args }, ids);
      }
    }
  }

  /** Any tool after any other, with the ids that have come up lately. */
  async #walk(): Promise<void> {
    let recent: readonly Id[] = [];
    for (const roll of randomNumbers(this.#exploration.seed, this.#tools.length * EACH.walked)) {
      const tool = this.#tools[roll % this.#tools.length];
      if (!tool || !this.#isWorthTrying(tool, { arguments: tool.inputs.base })) continue;
      const tried = await this.#send(tool, { arguments: this.#plain(tool) }, recent.slice((roll >> 16) % 3));
      if (tried) recent = [...ownIds(tried), ...recent].slice(0, MOST.recentIds);
    }
  }

  #isWorthTrying(tool: ToolState, each: Variation): boolean {
    const { losses, call, dear } = tool;
    if (dear.has(canonical(each.arguments))) return false;
    if ([...losses.values()].reduce((sum, amount) => sum + amount, 0) >= EACH.losses) return false;
    if (losses.has(WAITING) && asksToWait({ ...call, arguments: each.arguments, generated: true })) return false;
    // That fault is the same for every tool.
    if (each.instead !== undefined) return this.#tools.every((other) => !other.losses.has(causeOf(each)));
    return tool.inputs.isEnum(each.varies ?? "") || (losses.get(causeOf(each)) ?? 0) < EACH.lossesOfAnArgument;
  }

  #hasTime({ spentMs }: ToolState): boolean {
    const hasTime = performance.now() < this.#exploration.deadline && spentMs < this.#shareMs;
    this.finished &&= hasTime;
    return hasTime;
  }

  async #send(
    tool: ToolState,
    each: Variation,
    ids: readonly Id[],
    { answer, key }: { answer: CallStep["answer"]; key?: string | undefined } = { answer: tool.call.answer },
  ): Promise<TriedStep | undefined> {
    if (!this.#hasTime(tool)) return undefined;
    const { call, inputs, losses } = tool;
    const { varies, ...given } = each;
    const offered = Object.entries(idsFor(call.tool, inputs, ids)).filter(
      ([name]) => name !== varies && name in each.arguments,
    );
    const filled = { ...each.arguments, ...Object.fromEntries(offered) };
    const taking = offered.length > 0 &&
      (each.fault ?? inputs.isValid(filled)) && { arguments: filled, takes: offered.map(([name]) => name) };
    const step: CallStep = { ...call, ...given, ...taking, answer, expect: undefined, generated: true };
    const startedAt = performance.now();
    const tried = await this.#caller.try(step);
    const { result, harm, loss, heldUpMs } = tried.trial;
    const isWaiting = asksToWait(step) && (loss ?? performance.now() - startedAt > HELD_UP_MS);
    if (harm ?? loss ?? performance.now() - startedAt > HELD_UP_MS) tool.dear.add(canonical(each.arguments));
    const cause = isWaiting ? WAITING : causeOf(each);
    if (isWaiting || harm || loss || heldUpMs > HELD_UP_MS) losses.set(cause, (losses.get(cause) ?? 0) + 1);
    else tool.spentMs += performance.now() - startedAt;
    if (result && !each.fault) Object.assign(tool, { works: true }, varies === undefined && { yields: ownIds(tried) });
    this.#sequence = [...this.#sequence.slice(-2 * MOST.chain), tried];
    this.#exploration.tried(tried, key === undefined ? undefined : { key, steps: this.#sequence });
    return tried;
  }
}

function causeOf({ varies, fault }: Variation): string {
  return JSON.stringify([varies, fault]);
}

/** Those that a call was given are not its own. */
function ownIds(tried: TriedStep): Id[] {
  const taken = takenBy(tried);
  const makes = MAKES.test(wordsOf(tried.step.name));
  return tried.ids.filter(({ at, value }) => !taken.includes(String(value)) && (makes || !at.startsWith("arguments")));
}

function dependsOn(tool: ToolState | undefined, other: ToolState): boolean {
  return tool !== undefined && (tool === other || dependsOn(tool.supplier, other));
}
