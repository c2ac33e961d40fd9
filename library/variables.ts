import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { variableSecrets, type Secret } from "../harness/secrets.js";
import { UsageError } from "./usage.js";

type Variables = Readonly<Record<string, string | undefined>>;

/** Fills in `${…}` as the common hosts do, and remembers what it took from the environment. */
export class Expander {
  readonly used: Secret[] = [];
  readonly #workspace: string;

  constructor(workspace: string) {
    this.#workspace = workspace;
  }

  expand(text: string, variables: Variables): string {
    return text.replace(
      /\$\{([^{}]+)}/g,
      (_whole, reference: string) => this.#builtIn(reference) ?? this.#lookUp(reference, variables),
    );
  }

  #builtIn(name: string): string | undefined {
    const workspace = this.#workspace;
    const known = {
      workspaceFolder: workspace,
      workspaceFolderBasename: basename(workspace),
      userHome: homedir(),
      pathSeparator: sep,
      "/": sep,
    };
    return new Map(Object.entries(known)).get(name);
  }

  #lookUp(reference: string, variables: Variables): string {
    const [written = "", fallback] = reference.split(/:-(.*)/s);
    // Nobody can be prompted for VS Code's inputs, so they come from variables as well.
    const name = written.startsWith("input:")
      ? written.replace(/\W/g, "_").toUpperCase()
      : written.replace(/^env:/, "");
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    if (!value && fallback !== undefined) return fallback;
    if (value === undefined)
      throw new UsageError(`\${${written}} needs the environment variable ${name}, which is not set.`);
    this.used.push(...variableSecrets(name, value));
    return value;
  }
}
