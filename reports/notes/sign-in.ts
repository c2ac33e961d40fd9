import type { Report } from "../report.js";
import type { Note } from "./note.js";

/** A sign-in that worked is one line. One that broke shows how far it got. */
export function signInSteps({ signIn = [] }: Report): Note {
  const worked = signIn.length > 0 && signIn.every(({ status }) => status === "pass");
  const lines = worked
    ? [
        `✓ ${signIn
          .map(({ name }) => name)
          .filter((name, index, all) => all.lastIndexOf(name) === index)
          .join(", ")}. ${signIn.at(-1)?.message}`,
      ]
    : signIn.map(({ name, status, message }) => `${status === "pass" ? "✓" : "✗"} ${name}: ${message}`);
  return { label: "Sign-in", lines, shown: lines.length };
}

/** A server that let nobody in has few results, so those that passed are worth naming. */
export function seenFromOutside({ diagnosis, results }: Report): Note {
  const passed = diagnosis?.cause === "locked-out" ? results.filter(({ status }) => status === "pass") : [];
  const rules = [...new Set(passed.map(({ rule }) => rule).filter((rule) => rule.startsWith("auth/")))];
  return { label: "Passed", lines: rules.length > 0 ? [rules.join(", ")] : [] };
}
