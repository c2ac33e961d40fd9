import type { Report } from "../../reports/report.js";
import type { RunSettings } from "../basics/settings.js";
import { ConnectionPool } from "../client/pool.js";
import type { Target } from "../transports/target.js";
import type { Judging } from "./check.js";

/**
 * Surveys and judges one server. A server that cannot be judged gives a report with a diagnosis, not a rejection.
 * The first process starts before anything that judges it is loaded.
 */
export async function runCheck(
  target: Target,
  settings: RunSettings,
  load: () => Judging | Promise<Judging>,
): Promise<Report> {
  const startedAt = performance.now();
  const pool = new ConnectionPool(target, settings);
  if (target.transport === "stdio") pool.launchAhead();
  try {
    const { judge } = await import("./check.js");
    return await judge(pool, target, settings, await load(), startedAt);
  } finally {
    await pool.closeAll();
  }
}
