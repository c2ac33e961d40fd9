import type { RunSettings } from "../harness/options.js";
import { stdioTarget } from "../harness/stdio/target.js";
import type { Target } from "../harness/wire.js";
import { headersOf } from "./headers.js";
import { commandOf, type CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";
import type { Secret } from "../harness/secrets.js";

export async function targetOf(
  options: CheckOptions,
  { timeoutMs, startupTimeoutMs }: Pick<RunSettings, "timeoutMs" | "startupTimeoutMs">,
  known: readonly Secret[] = [],
): Promise<Target> {
  const command = commandOf(options);
  const { headers, secrets } = headersOf(options.header, { ...process.env, ...options.env });
  if (options.url !== undefined) {
    const url = urlOf(options.url);
    const { HttpTarget } = await import("../harness/http/target.js");
    return new HttpTarget({
      url,
      headers,
      timeoutMs,
      secrets: [...known, ...secrets],
      launch: command && { command, startupTimeoutMs },
    });
  }
  if (!command) throw new UsageError("Name the server to check, with the server or the url option.");
  if (Object.keys(headers).length > 0)
    throw new UsageError("--header needs --url. A stdio server takes credentials from --env.");
  const target = stdioTarget(command);
  return { ...target, secrets: [...known, ...target.secrets] };
}

function urlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // What was typed is not repeated, since it may hold a password or a key.
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new UsageError("--url takes a whole http:// or https:// URL, such as http://localhost:3000/mcp.");
  }
  return url;
}
