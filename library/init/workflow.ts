import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { dig } from "../../harness/basics/json.js";
import { NAME, VERSION } from "../../harness/basics/version.js";
import { wordsOf } from "../../reports/source-files.js";
import { isFile, upFrom } from "../launched.js";
import type { CheckOptions } from "../options.js";
import { manifest } from "./manifests.js";

/** What a runner needs before the server starts: other steps, then commands in the project's folder. */
interface Setup {
  readonly uses?: string;
  readonly install?: string;
  readonly build?: string;
}

/** A GitHub workflow that runs the gate, and on a pull request says what changes for clients. */
export async function workflowFor(
  { server }: CheckOptions,
  secrets: readonly string[],
): Promise<{ path: string; text: string }> {
  const root = upFrom(process.cwd()).find((folder) => existsSync(join(folder, ".git"))) ?? process.cwd();
  const folder = relative(root, ".").replaceAll("\\", "/");
  const project = await manifest("package.json");
  const [program = ""] = typeof server === "string" ? wordsOf(server) : (server ?? []);
  const setups = [nodeSetup(project), pythonSetup(program), goSetup(folder)];
  const build = setups.flatMap((setup) => setup.build ?? []).join(" && ");
  const isInstalled = ["dependencies", "devDependencies"].some((kind) => dig(project, kind, NAME));
  const tarball = readdirSync(".").find((name) => name === `${NAME}-${VERSION}.tgz`);
  const checker = isInstalled
    ? `npx --no -- ${NAME}`
    : `npx --yes ${tarball ? `--package ./${tarball} -- ${NAME}` : `${NAME}@${VERSION}`}`;
  const formats = '--format "markdown=$GITHUB_STEP_SUMMARY"';
  const steps = [
    "uses: actions/checkout@v5\n  with:\n    fetch-depth: 2",
    "uses: actions/setup-node@v5\n  with:\n    node-version: 22\n    package-manager-cache: false",
    ...setups.flatMap(({ uses }) => (uses ? `uses: ${uses}` : [])),
    ...[...setups.map(({ install }) => install), build].flatMap((command) => (command ? `run: ${command}` : [])),
    `name: Check the server\n  run: ${checker} --format github ${formats}`,
    ...(server === undefined
      ? []
      : [
          [
            "name: Say what this pull request changes for clients",
            "if: ${{ !cancelled() && github.event_name == 'pull_request' }}",
            "# Remove this line to fail on a breaking change.",
            "continue-on-error: true",
            `run: ${checker} compare --base HEAD^${build && ` --build "${build}"`} ${formats}`,
          ].join("\n  "),
        ]),
  ];
  const lines = [
    `name: ${JSON.stringify(`MCP conformance${folder && ` of ${folder}`}`)}`,
    "on: [push, pull_request]",
    "permissions:\n  contents: read",
    // A command with a Windows path runs nowhere else.
    `jobs:\n  conformance:\n    runs-on: ${program.includes("\\") ? "windows" : "ubuntu"}-latest`,
    "    defaults:\n      run:\n        shell: bash",
    ...(folder ? [`        working-directory: ${JSON.stringify(folder)}`] : []),
    ...(secrets.length > 0 ? ["    env:", ...secrets.map((name) => `      ${name}: \${{ secrets.${name} }}`)] : []),
    "    steps:",
    ...steps.map((step) => `- ${step}`.replace(/^/gm, "      ")),
  ];
  const name = `${NAME}${folder && `-${folder.replace(/\W+/g, "-")}`}.yml`;
  return { path: relative(".", join(root, ".github/workflows", name)), text: `${lines.join("\n")}\n` };
}

function nodeSetup(project: unknown): Setup {
  if (project === undefined) return {};
  const has = (lock: string): boolean => upFrom(process.cwd()).some((folder) => isFile(join(folder, lock)));
  const build = dig(project, "scripts", "build") ? { build: "npm run build" } : {};
  if (has("pnpm-lock.yaml")) return { install: "corepack enable && pnpm install --frozen-lockfile", ...build };
  if (has("yarn.lock")) return { install: "corepack enable && yarn install", ...build };
  if (has("bun.lock") || has("bun.lockb")) return { uses: "oven-sh/setup-bun@v2", install: "bun install", ...build };
  return { install: has("package-lock.json") ? "npm ci" : "npm install", ...build };
}

function pythonSetup(program: string): Setup {
  if (program === "uv" || program === "uvx")
    return { uses: "astral-sh/setup-uv@v6", ...(isFile("uv.lock") && { install: "uv sync" }) };
  if (!isFile("pyproject.toml") && !isFile("requirements.txt")) return {};
  const uses = 'actions/setup-python@v6\n  with:\n    python-version: "3.x"';
  if (program === "poetry" || program === "pdm")
    return { uses, install: `pipx install ${program} && ${program} install` };
  const wanted = isFile("requirements.txt") ? "-r requirements.txt" : "-e .";
  const environment = /^(?:\.\/)?(\.?venv)[/\\]/.exec(program)?.[1];
  return {
    uses,
    install: `${environment ? `python -m venv ${environment} && ${environment}/${program.includes("\\") ? "Scripts" : "bin"}/` : ""}pip install ${wanted}`,
  };
}

/** The runner's image has Rust and Java. */
function goSetup(folder: string): Setup {
  if (!isFile("go.mod")) return {};
  return {
    uses: `actions/setup-go@v6\n  with:\n    go-version-file: ${JSON.stringify(`${folder && `${folder}/`}go.mod`)}`,
  };
}
