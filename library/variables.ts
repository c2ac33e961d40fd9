import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, resolve, sep } from "node:path";
import { variableSecrets, type Secret } from "../harness/secrets/index.js";
import { fileError } from "./files.js";
import type { Dialect } from "./host-lists.js";
import { UsageError } from "./usage.js";

type Variables = Readonly<Record<string, string | undefined>>;

const BRACED = /\$\{([^{}]+)}/g;
const REFERENCES: Record<Dialect, RegExp | undefined> = {
  common: BRACED,
  vscode: BRACED,
  gemini: /\$\{([^{}]+)}|\$(\w+)/g,
  opencode: /\{((?:env|file):[^{}]+)}/g,
  literal: undefined,
};

export function untildified(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

/** Fills in references as a host does, and remembers what it took from the environment. */
export class Expander {
  readonly used: Secret[] = [];
  readonly #workspace: string;
  readonly #dialect: Dialect;
  readonly #folder: string;

  /** `folder` is the config file's own. */
  constructor(workspace: string, dialect: Dialect = "common", folder = workspace) {
    this.#workspace = workspace;
    this.#dialect = dialect;
    this.#folder = folder;
  }

  expand(text: string, variables: Variables): string {
    const pattern = REFERENCES[this.#dialect];
    if (!pattern) return text;
    return text.replace(pattern, (whole, reference: string | undefined) => {
      if (reference === undefined) {
        // A bare name that is not set may be meant for a shell, unless it is all that the value holds.
        const isMeant = Object.hasOwn(variables, whole.slice(1)) || /^(?:Bearer )?\$[A-Z_]\w*$/.test(text);
        return isMeant ? this.#lookUp(whole.slice(1), variables) : whole;
      }
      if (this.#dialect === "opencode" && reference.startsWith("file:")) return this.#read(reference.slice(5));
      return this.#builtIn(reference) ?? this.#lookUp(reference, variables);
    });
  }

  #read(path: string): string {
    try {
      const value = readFileSync(resolve(this.#folder, untildified(path)), "utf8").trim();
      this.used.push(...variableSecrets("FILE_CONTENT", value));
      return value;
    } catch (error) {
      throw fileError(`Cannot read "${path}"`, error);
    }
  }

  #builtIn(name: string): string | undefined {
    const workspace = this.#workspace;
    const known = {
      workspaceFolder: workspace,
      workspaceRoot: workspace,
      workspacePath: workspace,
      extensionPath: resolve(this.#folder),
      workspaceFolderBasename: basename(workspace),
      workspaceRootFolderName: basename(workspace),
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
