import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execa } from "execa";
import type { JsonObject } from "../../schemas/json.js";
import type { OfferedTool } from "./model-apis.js";
import type { Endpoint, Recipe } from "./recipes.js";
import { startStandIn } from "./stand-in.js";

const LAUNCH_LIMIT_MS = 420_000;

/** A host, and the scratch folder in which it is installed. */
export interface Host extends Recipe {
  readonly scratch: string;
}

export interface Launched {
  /** What the model was offered in its first turn, the host's own tools included. */
  readonly tools: readonly OfferedTool[];
  readonly requests: readonly JsonObject[];
}

export interface Manner {
  /** Picks the tools that the model calls. */
  readonly calls?: (tool: OfferedTool) => boolean;
  /** How long the host waits for a server to start. Its own default if undefined. */
  readonly waitMs: number | undefined;
}

/** Runs a host once on these servers, with an empty environment and a new home. */
export async function launch(
  host: Host,
  servers: Record<string, Endpoint>,
  { calls = () => false, waitMs }: Manner,
): Promise<Launched> {
  const home = await mkdtemp(join(host.scratch, "home-"));
  const model = await startStandIn(host.api, calls);
  try {
    const { args, env, files } = host.setUp({ url: model.url, servers, waitMs, cache: join(host.scratch, "cache") });
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(home, path)), { recursive: true });
      await writeFile(join(home, path), content);
    }
    const { all, shortMessage } = await execa(join(host.scratch, "install/node_modules", host.program), args, {
      cwd: home,
      extendEnv: false,
      env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, TMPDIR: home, ...env },
      // An open pipe would be waited for.
      stdin: "ignore",
      all: true,
      reject: false,
      timeout: LAUNCH_LIMIT_MS,
    });
    const [first] = model.requests;
    if (!first) throw new Error(`${host.id} never asked the model. ${shortMessage ?? ""}\n${all.slice(0, 2000)}`);
    return { tools: host.api.toolsIn(first), requests: model.requests };
  } finally {
    model.close();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
