import { execa } from "execa";
import { directoryOf, type Sdk } from "./sdks.js";

/** Installs the pinned packages and builds the server. Returns the version of the SDK that is now installed. */
export async function build(sdk: Sdk): Promise<string> {
  const run = execa({ cwd: directoryOf(sdk) });
  for (const [program, ...args] of sdk.build) await run(program, args);
  const { stdout, command } = await run(sdk.version[0], sdk.version.slice(1));
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (!version) throw new Error(`"${command}" printed no version.`);
  return version;
}
