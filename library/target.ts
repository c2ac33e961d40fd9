import type { RunSettings } from "../harness/basics/settings.js";
import { callSecrets } from "../harness/secrets/index.js";
import type { Target } from "../harness/transports/target.js";
import { headersOf } from "./headers.js";
import type { HostedTarget } from "./host-config.js";
import { commandOf, type CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

export async function targetOf(
  options: CheckOptions,
  { timeoutMs, startupTimeoutMs, calls }: Pick<RunSettings, "timeoutMs" | "startupTimeoutMs" | "calls">,
  hosted?: Pick<HostedTarget, "secrets">,
): Promise<Target> {
  const launched = commandOf(options);
  const command = launched && { ...launched, isolated: hosted !== undefined };
  const known = [...(hosted?.secrets ?? []), ...callSecrets(calls)];
  const { headers, secrets } = headersOf(options.header, { ...process.env, ...options.env });
  if (options.url !== undefined) {
    const url = urlOf(options.url);
    const { HttpTarget } = await import("../harness/transports/http/target.js");
    return new HttpTarget({
      url,
      headers,
      timeoutMs,
      secrets: [...known, ...secrets],
      hosted:
        command &&
        new (await import("../harness/transports/http/hosted.js")).HostedServer(command, url, startupTimeoutMs),
    });
  }
  if (!command) throw new UsageError("Name the server to check, with the server or the url option.");
  if (Object.keys(headers).length > 0)
    throw new UsageError("--header needs --url. A stdio server takes credentials from --env.");
  const { stdioTarget } = await import("../harness/transports/stdio/target.js");
  return stdioTarget(command, undefined, known);
}

function urlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // What was typed is not repeated, since it may hold a password or a key.
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new UsageError("--url takes a whole http:// or https:// URL, such as http://localhost:3000/mcp.");
  }
  return url;
}
