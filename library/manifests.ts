import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Command } from "../harness/basics/settings.js";
import type { Listed } from "../harness/survey/sdk.js";
import { isFile, launchedBy, textIn, upFrom, type Launched } from "./launched.js";

const LARGEST_MANIFEST = 20e6;
const LARGEST_BINARY = 200e6;
const VERSION = String.raw`(\d+\.\d+\.\d+[\w.]*(?:-[\w.]+)?)`;

/** Where a package shows, and the version if that is given there. */
type Sighting = { readonly where: string; readonly version?: string | undefined } | undefined;
type Reader = (name: string, launched: Launched) => Sighting;

const READERS: Readonly<Record<string, Reader>> = {
  "@modelcontextprotocol/sdk": inNode,
  "@modelcontextprotocol/server": inNode,
  mcp: inPython,
  fastmcp: inPython,
  "github.com/modelcontextprotocol/go-sdk": inGo,
  "github.com/mark3labs/mcp-go": inGo,
  rmcp: inRust,
  "io.modelcontextprotocol.sdk:mcp": inJava,
  ModelContextProtocol: inDotnet,
};

/** Looks for an SDK in the launched server's own project, environment or binary. */
export function listedBy(command: Command | undefined): Listed {
  return (name) => {
    const seen = command && READERS[name]?.(name, launchedBy(command));
    return seen && { name, version: seen.version ?? null, evidence: `${seen.where} lists it` };
  };
}

function inNode(name: string, { folder }: Launched): Sighting {
  const folders = folder ? upFrom(folder) : [];
  // A build's folder may hold a package.json that only sets the module type.
  const manifest = folders.map((each) => read(each, "package.json")).find((text) => /"name"|ependencies"/.test(text));
  const range = new RegExp(`"${name}"\\s*:\\s*"([^"]*)"`).exec(manifest ?? "")?.[1];
  // What a published package does not ask for, it has bundled, whatever lies beside it.
  const isPublished = folders.some((each) => basename(each) === "node_modules");
  const asks = new RegExp(`"dependencies"\\s*:\\s*\\{[^}]*"${name}"`).test(manifest ?? "");
  if (!isPublished || asks) {
    const installed = firstMatch(folders, `node_modules/${name}/package.json`, `"version"\\s*:\\s*"${VERSION}"`);
    if (installed) return { where: "node_modules", version: installed.version };
  }
  if (range === undefined) return undefined;
  const locked = `"node_modules/${name}": \\{\\s*"version": "${VERSION}"`;
  return (
    (isPublished ? undefined : firstMatch(folders, "package-lock.json", locked)) ?? {
      where: "package.json",
      version: new RegExp(`^${VERSION}$`).exec(range)?.[1],
    }
  );
}

function inPython(name: string, launched: Launched): Sighting {
  const { program, entry, words } = launched;
  const project = projectOf(launched, /^(?:pyproject\.toml|requirements\.txt)$/);
  const homes = [program, entry].flatMap((file) => (file ? dirname(dirname(file)) : []));
  const managed = /^(?:uv|poetry|pdm)\b/.test(basename(words[0] ?? "")) && !words.includes("--with");
  const environment = [...(managed ? project.map((each) => join(each, ".venv")) : []), ...homes].find((each) =>
    isFile(join(each, "pyvenv.cfg")),
  );
  if (environment && launched.folder) {
    const lib = join(environment, "lib");
    const sites = [join(environment, "Lib"), ...namesIn(lib).map((each) => join(lib, each))];
    const names = sites.flatMap((site) => namesIn(join(site, "site-packages"))).join("\n");
    const version = new RegExp(`^${name}-${VERSION}\\.dist-info$`, "m").exec(names)?.[1];
    return version === undefined ? undefined : { where: "its virtual environment", version };
  }
  const requirement = `(?:^|["'])${name}(?:\\[[^\\]]*\\])?\\s*(?:==\\s*${VERSION}|[<>~=;"']|$)`;
  return (
    firstMatch(project, "uv.lock", lockEntry(name)) ??
    firstMatch(project, "poetry.lock", lockEntry(name)) ??
    firstMatch(project, "requirements.txt", requirement) ??
    firstMatch(project, "pyproject.toml", requirement)
  );
}

function inGo(name: string, launched: Launched): Sighting {
  const module = `${name.replaceAll(".", "\\.")}\\s+v${VERSION}`;
  return inBinary(launched, `\\ndep\\t${module}`) ?? firstMatch(projectOf(launched, /^go\.mod$/), "go.mod", module);
}

function inRust(name: string, launched: Launched): Sighting {
  return (
    firstMatch(projectOf(launched, /^Cargo\.lock$/), "Cargo.lock", lockEntry(name)) ??
    inBinary(launched, `[/\\\\]${name}-${VERSION}[/\\\\]src`)
  );
}

function inJava(name: string, launched: Launched): Sighting {
  const group = name.replace(/:.*/, "");
  const project = projectOf(launched, /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/);
  const inPom = `<groupId>${group}</groupId>\\s*<artifactId>[\\w-]+</artifactId>(?:\\s*<version>${VERSION}<)?`;
  const inGradle = `${group}:[\\w-]+(?::${VERSION})?`;
  return (
    firstMatch(project, "pom.xml", inPom) ??
    firstMatch(project, "build.gradle", inGradle) ??
    firstMatch(project, "build.gradle.kts", inGradle)
  );
}

function inDotnet(name: string, launched: Launched): Sighting {
  const project = projectOf(launched, /\.csproj$/);
  const file = project.flatMap(namesIn).find((each) => each.endsWith(".csproj"));
  return file ? firstMatch(project, file, `Include="${name}[.\\w]*"(?:\\s+Version="${VERSION}")?`) : undefined;
}

/** Go records its modules in a binary, and Rust the paths of its crates. */
function inBinary({ entry, program }: Launched, pattern: string): Sighting {
  if (!entry || !program || basename(entry) !== basename(program)) return undefined;
  const version = new RegExp(pattern).exec(textIn(entry, LARGEST_BINARY, "latin1"))?.[1];
  return version === undefined ? undefined : { where: "its binary", version };
}

function lockEntry(name: string): string {
  return `^name = "${name}"\\s+version = "${VERSION}"`;
}

/** The nearest folder with such a manifest, if there is one. */
function projectOf({ folder }: Launched, manifest: RegExp): string[] {
  const nearest = upFrom(folder ?? "").find((each) => namesIn(each).some((name) => manifest.test(name)));
  return folder && nearest ? [nearest] : [];
}

function firstMatch(folders: readonly string[], file: string, pattern: string): Sighting {
  for (const folder of folders) {
    const match = new RegExp(pattern, "m").exec(read(folder, file));
    if (match) return { where: file, version: match[1] };
  }
  return undefined;
}

function read(folder: string, file: string): string {
  return textIn(join(folder, file), LARGEST_MANIFEST);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
