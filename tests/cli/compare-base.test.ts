import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repositoryWith } from "../support/repository.js";
import { BRIEFLY, smallServer } from "../support/small-server.js";
import { cli, scratchDirectory } from "./run.js";

const offering = (name) =>
  smallServer(`[{ name: "${name}", description: require("words") + __dirname, inputSchema: { type: "object" } }]`);
const WORDS = ["node_modules/words/index.js", 'module.exports = "Reads files in ";'];

async function compareIn({ root, git }, flags, folder = ".") {
  const temp = scratchDirectory();
  const state = () => [
    git("status", "--porcelain", "--ignored", "-uall"),
    git("worktree", "list"),
    git("diff"),
    git("for-each-ref"),
  ];
  const before = state();
  const env = { TMPDIR: temp, TEMP: temp };
  const { exitCode, stdout, stderr } = await cli(["compare", "--format", "json", ...flags], {
    cwd: join(root, folder),
    env,
  });
  expect([state(), readdirSync(temp)]).toEqual([before, []]);
  return { exitCode, stderr, messages: stdout && JSON.parse(stdout).changes.map(({ message }) => message) };
}

test("--base holds the working tree against a ref, with the config's server, though that names a path", async () => {
  const repository = repositoryWith({ ".gitignore": "node_modules", "app/server.js": offering("read") });
  repository.write(...WORDS);
  repository.write("app/server.js", offering("fetch"));
  const config = { server: ["node", join(repository.root, "app/server.js")], ...BRIEFLY };
  repository.write("app/mcp-conformance.json", JSON.stringify(config));
  expect(await compareIn(repository, ["--base", "HEAD"], "app")).toMatchObject({
    exitCode: 1,
    messages: ['renamed to "fetch"'],
  });
});

test("--build runs on a copy of each side, and cannot empty the installed packages", async () => {
  const build = `const fs = require("fs");
    require("words");
    fs.rmSync("node_modules/words", { recursive: true, force: true });
    fs.copyFileSync("source.js", "built.js");`;
  const config = { server: "node built.js", ...BRIEFLY };
  const files = { ".gitignore": "node_modules\nbuilt.js", "source.js": offering("read"), "build.js": build };
  const repository = repositoryWith({ ...files, "mcp-conformance.json": config });
  repository.write(...WORDS);
  repository.write("built.js", offering("stale"));
  repository.write("source.js", offering("fetch"));
  const flags = ["--base", "HEAD", "--build"];
  expect((await compareIn(repository, [...flags, "node build.js"])).messages).toEqual(['renamed to "fetch"']);
  expect((await compareIn(repository, ["--base", "HEAD"])).stderr).toMatch(/The old side: .*add --build/);
  expect((await compareIn(repository, [...flags, "echo no tsc && exit 3"])).stderr).toMatch(/status 3\. no tsc/);
});

test.each([
  [["--base", "nowhere", "--server", "x"], /no commit "nowhere"/],
  [["--base", "HEAD", "--url", "http://localhost:1/mcp"], /needs --server/],
  [["--base", "HEAD", "a", "b"], /Name two sides/],
  [["a", "b", "--build", "x"], /need --base/],
])("compare %j is refused", async (flags, says) => {
  expect(await compareIn(repositoryWith({ a: "" }), flags)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(says),
  });
});
