import type { Diagnosis, Evidence, SignInStep } from "../../reports/report.js";
import { dig, quote } from "../basics/json.js";
import { evidenceOf } from "../wire/evidence.js";
import type { HttpExchange } from "../wire/frame.js";
import { describeResponse } from "../wire/http.js";

/** Ends the sign-in. */
export class Broken extends Error {
  readonly fix: string;
  readonly exhibits: readonly (HttpExchange | Evidence)[];

  constructor(message: string, fix: string, ...exhibits: (HttpExchange | Evidence)[]) {
    super(message);
    this.fix = fix;
    this.exhibits = exhibits;
  }
}

/** The sign-in's account of itself. */
export class Steps {
  readonly list: SignInStep[] = [];
  #current: SignInStep["name"] = "challenge";

  begin(name: SignInStep["name"]): void {
    this.#current = name;
  }

  done(message: string): void {
    this.list.push({ name: this.#current, status: "pass", message });
  }

  /** Runs the steps, and gives the diagnosis of the one that broke, if one did. */
  async run(work: () => Promise<void>): Promise<Diagnosis | undefined> {
    try {
      await work();
      return undefined;
    } catch (error) {
      if (!(error instanceof Broken)) throw error;
      this.list.push({ name: this.#current, status: "fail", message: error.message });
      const message = `The sign-in broke at the step "${this.#current}". ${error.message}`;
      return { cause: "locked-out", message, fix: error.fix, evidence: error.exhibits.flatMap(evidenceOf) };
    }
  }
}

/** Reads on after "got": `HTTP 400 with the error "invalid_grant"`. */
export function describeAnswer(exchange: HttpExchange): string {
  const error = dig(exchange.json, "error");
  if (typeof error !== "string") return describeResponse(exchange);
  return `HTTP ${exchange.status} with ${describeError(error, dig(exchange.json, "error_description"))}`;
}

export function describeError(error: string, description: unknown): string {
  return `the error ${quote(error)}${typeof description === "string" ? ` (${quote(description, 200)})` : ""}`;
}
