import type { RenderOptions } from "../formats.js";
import type { Diagnosis, Evidence } from "../report.js";
import { diagnosisBlock, stderrLines } from "./diagnosis.js";
import { Page } from "./page.js";

interface Account {
  readonly unanswered: boolean;
  readonly problems: readonly string[];
  readonly diagnosis?: Diagnosis | undefined;
  readonly exchange: readonly Evidence[];
  readonly stderr: string;
}

/** What `send` says on stderr: nothing when all went well, unless it is verbose. */
export function renderSent(account: Account, options: Pick<RenderOptions, "color" | "verbose" | "width">): string {
  const page = new Page(options);
  const { unanswered, problems, diagnosis, exchange, stderr } = account;
  const lines = [
    ...(page.verbose ? exchange.flatMap(({ kind, text }) => page.labelled(kind, [page.clip(text, Infinity)])) : []),
    ...(page.verbose || unanswered ? page.labelled("stderr", stderrLines(page, stderr)) : []),
    ...problems.map((problem) => `error: ${page.clip(problem, 700)}`),
    ...(diagnosis ? diagnosisBlock(page, diagnosis) : []),
  ];
  return lines.map((line) => `${line}\n`).join("");
}
