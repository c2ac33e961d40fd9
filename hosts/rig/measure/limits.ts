import { setTimeout as sleep } from "node:timers/promises";
import { configure, onRequest, textResult } from "../../../tests/reference/index.js";
import type { Limits } from "../../measured.js";
import type { Host } from "../launch.js";
import { LEGACY_ONLY, runAtOnce, runTrials, type Outcome, type Trial } from "../trial.js";

/** The most that is tried of each. */
export const TRIED = { pages: 144, descriptionLength: 30_000, schemaSize: 20_000, resultLength: 400_000 };
export const START_DELAYS = [3, 15, 45];
const STEPS = 12;

const withTools = (...tools: Trial["tools"]): Trial => ({ revisions: LEGACY_ONLY, tools });

export async function measureLimits(host: Host): Promise<Limits> {
  const [paged, described, large] = await runTrials(host, [
    pages(TRIED.pages),
    withTools({ description: "x".repeat(TRIED.descriptionLength) }),
    schemaOfSize(TRIED.schemaSize),
  ]);
  const read = paged?.offered.filter(Boolean).length ?? 0;
  const description = /^.*x/.exec(described?.offered[0]?.description ?? "")?.[0].length ?? 0;
  return {
    pages:
      read === TRIED.pages
        ? null
        : read > 0
          ? { count: read, loses: "rest" }
          : { count: await largest(host, pages, ({ offered }) => offered.every(Boolean), TRIED.pages), loses: "all" },
    descriptionLength: description < TRIED.descriptionLength ? description : null,
    schemaSize: large && keepsProse(large) ? null : await largest(host, schemaOfSize, keepsProse, TRIED.schemaSize),
    resultLength: await resultLength(host),
    waitsSeconds: await longestWait(host),
  };
}

function pages(count: number): Trial {
  const tools = Array.from({ length: count }, () => ({}));
  return { ...withTools(...tools), plants: [configure((server) => (server.pageSize = 1))] };
}

function schemaOfSize(bytes: number): Trial {
  const schema = (description: string) => ({ type: "object", properties: { p: { type: "string", description } } });
  return withTools({ inputSchema: schema("x".repeat(Math.max(3, bytes - JSON.stringify(schema("")).length))) });
}

function keepsProse({ offered }: Outcome): boolean {
  return JSON.stringify(offered[0]?.schema ?? "").includes("xxx");
}

/** The largest size that works, given one that does not. Each launch narrows the range twelvefold. */
async function largest(
  host: Host,
  trialOf: (size: number) => Trial,
  works: (outcome: Outcome) => boolean,
  fails: number,
): Promise<number> {
  let [low, high] = [0, fails];
  while (high - low > 1) {
    const steps = Array.from({ length: STEPS }, (_, step) => low + Math.ceil(((high - low) * (step + 1)) / STEPS));
    const sizes = [...new Set(steps)];
    const first = (await runTrials(host, sizes.map(trialOf))).findIndex((outcome) => !works(outcome));
    if (first < 0) throw new Error(`${host.id} failed at a size of ${high}, and then did not.`);
    [low, high] = [sizes[first - 1] ?? low, sizes[first] ?? high];
  }
  return low;
}

async function resultLength(host: Host): Promise<number | null> {
  const word = "wordiness ";
  const run = () => textResult(word.repeat(TRIED.resultLength / word.length));
  const [outcome] = await runTrials(host, [withTools({ name: "long", run })], ({ name }) => name.endsWith("long"));
  const reached = (JSON.stringify(outcome?.requests[1] ?? "").split(word).length - 1) * word.length;
  // Rounded, since what a host adds to a cut text varies.
  return reached >= TRIED.resultLength - word.length ? null : Number(reached.toPrecision(2));
}

async function longestWait(host: Host): Promise<number> {
  const trials = START_DELAYS.map((seconds) => {
    const slow = onRequest("*", (_, { state }, next) =>
      Promise.resolve((state.started ??= sleep(seconds * 1000))).then(() => next()),
    );
    return { ...withTools({}), plants: [slow] };
  });
  const outcomes = await runAtOnce(host, trials, { waitMs: undefined });
  return START_DELAYS.findLast((_, index) => outcomes[index]?.offered[0]) ?? 0;
}
