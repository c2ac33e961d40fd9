import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dig } from "../../harness/basics/json.js";
import { wordsOf } from "../../reports/source-files.js";
import { objectOr } from "../../schemas/json.js";
import { JsonFile } from "../json-file.js";
import { isFile } from "../launched.js";
import type { CheckOptions } from "../options.js";

/** A way in which the project in the working directory may start its server. */
export interface Candidate {
  /** The file that suggests it. */
  readonly source: string;
  readonly target: Pick<CheckOptions, "server" | "url" | "from" | "name" | "startupTimeout">;
  /** Why it cannot start yet. */
  readonly obstacle?: string;
}

const ON_WINDOWS = process.platform === "win32";
/** The first launch compiles. */
const COMPILING = "5m";

export async function fromManifests(): Promise<Candidate[]> {
  return [...(await ofNode()), ...(await ofPython()), ...ofGo(), ...(await ofRust())];
}

export async function manifest(path: string): Promise<unknown> {
  if (!isFile(path)) return undefined;
  return (await (path.endsWith(".toml") ? JsonFile.readToml("manifest", path) : JsonFile.read("manifest", path))).value;
}

/** A line where that is safe in every shell, since it reads better. */
export function commandFor(words: readonly string[]): string | readonly string[] {
  return words.every((word) => /^[\w@:./=-]+$/.test(word)) ? words.join(" ") : words;
}

/** Those that are named like a server come first. */
function likeliestFirst<T>(entries: Record<string, T>): [string, T][] {
  const rank = (name: string): number => Number(/mcp/i.test(name)) + Number(/server|stdio/i.test(name));
  return Object.entries(entries).sort(([a], [b]) => rank(b) - rank(a));
}

async function ofNode(): Promise<Candidate[]> {
  const source = "package.json";
  const { bin, main, scripts: given } = objectOr(await manifest(source));
  const scripts = objectOr(given);
  const unbuilt = (file: string | undefined): Pick<Candidate, "obstacle"> =>
    file === undefined || isFile(file)
      ? {}
      : { obstacle: `"${file}" does not exist.${scripts.build ? ' Run "npm run build" first.' : ""}` };
  const ofFile = (file: unknown): Candidate[] => {
    if (typeof file !== "string") return [];
    const runner = /\.[cm]?ts$/.test(file) ? ["npx", "--no", "tsx"] : ["node"];
    return [{ source, target: { server: commandFor([...runner, file.replace(/^\.\//, "")]) }, ...unbuilt(file) }];
  };
  const ofScript = (name: string): Candidate[] => {
    const line = scripts[name];
    if (typeof line !== "string") return [];
    const isPlain = /^node [^&|;$]*$/.test(line) && !scripts[`pre${name}`];
    // Without --silent, npm writes its banner to stdout.
    const server = isPlain ? line : commandFor(["npm", "run", "--silent", name]);
    return [
      {
        source,
        target: { server },
        ...unbuilt(isPlain ? wordsOf(line).find((word) => /\.[cm]?js$/.test(word)) : undefined),
      },
    ];
  };
  return [
    ...(typeof bin === "string" ? [bin] : likeliestFirst(objectOr(bin)).map(([, file]) => file)).flatMap(ofFile),
    ...["start:stdio", "start:mcp", "mcp", "start"].flatMap(ofScript),
    ...ofFile(main),
    ...(isFile(source) ? ["server.js", "server.mjs", "index.js", "index.mjs"].filter(isFile).flatMap(ofFile) : []),
  ];
}

async function ofPython(): Promise<Candidate[]> {
  const source = ["pyproject.toml", "requirements.txt"].find(isFile);
  if (!source) return [];
  const project = await manifest("pyproject.toml");
  const scripts = {
    ...objectOr(dig(project, "tool", "poetry", "scripts")),
    ...objectOr(dig(project, "project", "scripts")),
  };
  const manager = ["uv", "poetry", "pdm"].find((name) => isFile(`${name}.lock`));
  const environment = [".venv", "venv"].find((folder) => isFile(join(folder, "pyvenv.cfg")));
  const python = ON_WINDOWS ? "python" : "python3";
  const waysToRun = (program: string, ...args: string[]): string[][] => [
    ...(manager ? [[manager, "run", program, ...args]] : []),
    ...(environment ? [[join(environment, ON_WINDOWS ? "Scripts" : "bin", program), ...args]] : []),
    ...(program === "python" && !manager && !environment ? [[python, ...args]] : []),
  ];
  // A script that is only on the PATH may be an older install, so the project's own code is called instead.
  const called = (entry: unknown): string[][] => {
    const [, module, name] = /^([\w.]+):(\w+)$/.exec(typeof entry === "string" ? entry : "") ?? [];
    const path = existsSync("src") ? "sys.path.insert(0, 'src'); " : "";
    return module
      ? waysToRun("python", "-c", `import sys; ${path}from ${module} import ${name}; sys.exit(${name}())`)
      : [];
  };
  const packages = [".", "src"].flatMap((parent) =>
    namesIn(parent).filter((name) => isFile(join(parent, name, "__main__.py"))),
  );
  const commands = [
    ...likeliestFirst(scripts).flatMap(([name, entry]) => [...waysToRun(name), ...called(entry)]),
    ...["server.py", "src/server.py", "main.py"].filter(isFile).flatMap((file) => waysToRun("python", file)),
    ...packages.flatMap((name) => waysToRun("python", "-m", name)),
  ];
  return commands.map((words) => ({ source, target: { server: commandFor(words) } }));
}

function ofGo(): Candidate[] {
  if (!isFile("go.mod")) return [];
  const isMain = (folder: string): boolean =>
    namesIn(folder).some(
      (name) => /(?<!_test)\.go$/.test(name) && /^package main\b/m.test(readFileSync(join(folder, name), "utf8")),
    );
  const commands = Object.fromEntries(namesIn("cmd").map((name) => [name, `./cmd/${name}`]));
  const folders = [".", ...likeliestFirst(commands).map(([, folder]) => folder), "./cmd"].filter(isMain);
  return folders.map((folder) => ({
    source: "go.mod",
    target: { server: commandFor(["go", "run", folder]), startupTimeout: COMPILING },
  }));
}

async function ofRust(): Promise<Candidate[]> {
  const source = "Cargo.toml";
  const crate = await manifest(source);
  if (crate === undefined) return [];
  const declared = [dig(crate, "bin") ?? []].flat().map((bin) => String(dig(bin, "name")));
  const names = [...declared, ...namesIn("src/bin").map((name) => name.replace(/\.rs$/, ""))];
  if (isFile("src/main.rs") && declared.length === 0) names.push(String(dig(crate, "package", "name")));
  const choices = likeliestFirst(Object.fromEntries(names.map((name) => [name, ["--bin", name]]))).map(
    ([, flags]) => flags,
  );
  return (choices.length > 1 ? choices : [[]]).map((flags) => ({
    source,
    target: { server: commandFor(["cargo", "run", "--quiet", ...flags]), startupTimeout: COMPILING },
  }));
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && !isFile(folder) ? readdirSync(folder) : [];
}
