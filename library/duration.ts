import { UsageError } from "./usage.js";

/** A number of milliseconds, or a string with a unit: `500ms`, `10s`, `2m`. */
export type Duration = string | number;

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };
export const LONGEST_MS = 24 * 60 * 60_000;

export function milliseconds(flag: string, duration: Duration): number {
  const ms = typeof duration === "string" ? parse(flag, duration.trim()) : duration;
  if (!(Number.isFinite(ms) && ms >= 1 && ms <= LONGEST_MS)) {
    throw new UsageError(`${flag} must be between 1 ms and 24 hours, not ${duration}.`);
  }
  return Math.round(ms);
}

function parse(flag: string, text: string): number {
  const [, amount, unit] = /^(\d+|\d*\.\d+)\s*(ms|s|m)?$/i.exec(text) ?? [];
  if (amount === undefined) throw new UsageError(`${flag} takes a duration such as 500ms, 10s or 2m, not "${text}".`);
  const scale = UNIT_MS[unit?.toLowerCase() ?? ""];
  if (scale === undefined) throw new UsageError(`${flag} ${text} needs a unit: write ${amount}s or ${amount}ms.`);
  return Number(amount) * scale;
}
