import type { ServerSdk } from "../../reports/report.js";
import { dig, listOr } from "../basics/json.js";
import type { Message, Reply } from "../wire/message.js";
import { NO_SUCH_NAME } from "../wire/names.js";
import { ENOUGH, MARKS, type Marks } from "./sdk-marks.js";

/** What the launched server's own files say of a package. */
export type Listed = (name: string) => ServerSdk | undefined;

const MOST_SAMPLES = 300;
const SAMPLE_LENGTH = 600;

/** Keeps one reply of each kind, to tell the SDK by. It only listens, so it costs the server no request. */
export class SdkClues {
  readonly #samples = new Map<string, string>();

  note(messages: readonly Message[]): void {
    for (const message of messages) {
      if (message.kind !== "reply" || message.from !== "server" || this.#samples.size >= MOST_SAMPLES) continue;
      // What a real tool, prompt or resource says may be another server's words, passed on.
      const { method, params } = message.request;
      const name = params.name ?? params.uri;
      if (Array.isArray(message.frame.value) || (typeof name === "string" && !name.includes(NO_SUCH_NAME))) continue;
      const kind = `${method} ${typeof name} ${message.error?.message.slice(0, 40)}`;
      if (!this.#samples.has(kind)) this.#samples.set(kind, sampleOf(message));
    }
  }

  /** Null unless exactly one SDK fits. */
  sdk(listed: Listed = () => undefined): ServerSdk | null {
    const samples = [...this.#samples.values()];
    const having = (prefix: string, pattern: RegExp): boolean =>
      samples.every((sample) => !new RegExp(`^${prefix}`).test(sample) || pattern.test(sample));
    const fitting = MARKS.filter(({ opening }) =>
      having(String.raw`(?:initialize|server/discover) .*"result"\s*:`, opening),
    );
    const certain = fitting.filter((marks) => weightOf(marks, samples) >= ENOUGH);
    // A server with little to offer shows few signs of what is built on its SDK, so one will do if that is installed.
    const isOnTop = (marks: Marks): boolean =>
      certain.some(({ name }) => name === marks.builtOn) && weightOf(marks, samples) > 0 && !!listed(marks.name);
    const named = outermost(fitting.filter((marks) => certain.includes(marks) || isOnTop(marks)));

    const [only, rival] = named;
    if (only && !rival) {
      const words = new Set(signsOf(only, samples).map(([, , each]) => each));
      const { version = null, evidence } = listed(only.name) ?? {};
      return {
        name: only.name,
        version,
        evidence: [`its replies have ${[...words].join(", ")}`, evidence ?? []].flat().join("; "),
      };
    }
    if (samples.length === 0) return null;
    // A project can list an SDK that its server does not use, such as for the client in its tests.
    const possible = rival ? named : fitting.filter(({ unknownMethod }) => having(NO_SUCH_NAME, unknownMethod));
    const found = possible.flatMap((marks) => {
      const sdk = listed(marks.name);
      return sdk ? { ...marks, sdk } : [];
    });
    const [one, other] = outermost(found);
    return one && !other ? { ...one.sdk, evidence: `${one.sdk.evidence}, and its replies fit` } : null;
  }
}

function sampleOf({ request, frame, result }: Reply): string {
  const [tool] = listOr(result?.tools);
  const defaults = tool ? JSON.stringify({ execution: dig(tool, "execution"), _meta: dig(tool, "_meta") }) : "";
  return `${request.method} ${frame.text.slice(0, SAMPLE_LENGTH)} ${defaults.slice(0, SAMPLE_LENGTH)}`;
}

function signsOf({ signs }: Marks, samples: readonly string[]): Marks["signs"] {
  return signs.filter(([, pattern]) => samples.some((sample) => pattern.test(sample)));
}

function weightOf(marks: Marks, samples: readonly string[]): number {
  return signsOf(marks, samples).reduce((sum, [weight]) => sum + weight, 0);
}

/** Less those that another of them is built on. */
function outermost<Sdk extends Marks>(sdks: readonly Sdk[]): Sdk[] {
  return sdks.filter(({ name }) => !sdks.some(({ builtOn }) => builtOn === name));
}
