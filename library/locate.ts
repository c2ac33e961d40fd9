import { readdirSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { itemIn, type Finding, type Report } from "../reports/report.js";
import { filesNamedBy } from "../reports/source-files.js";
import { isFile, launchedBy, textIn } from "./launched.js";

type Location = NonNullable<Finding["location"]>;

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|swift)$/;
const NOT_SOURCE =
  /^(?:\..*|node_modules|vendor|venv|site-packages|target|dist|build|out|obj|coverage|examples?|docs?)$/;
const TEST = /(?:^|[_.-])(?:tests?|specs?|fixtures?)(?:[_.-]|$)|Tests?\./;
const PROJECT = [
  ".git/HEAD",
  ".git",
  "package.json",
  "pyproject.toml",
  "requirements.txt",
  "go.mod",
  "Cargo.toml",
  "pom.xml",
];
const MOST_ENTRIES = 5000;
const LARGEST_FILE = 500_000;
const MOST_NAMES = 100;
/** A declaration has one of these on its line, or just before. */
const DECLARES = /tool|prompt|resource|\b(?:name|uri)\b/i;

/** Gives each finding about a tool, prompt or resource the line that declares it, if the project in `root` has one. */
export function withLocations(report: Report, root: string): Report {
  const isOwn = ({ subject, owner }: Finding): boolean => owner !== "sdk" && itemIn(subject) !== undefined;
  const names = new Set(
    report.results.flatMap(({ findings = [] }) => findings.filter(isOwn).map(({ subject }) => itemIn(subject))),
  );
  if (names.size === 0 || isElsewhere(report, root)) return report;
  const named = filesNamedBy(report.target, root);
  const isProject = named.length > 0 || PROJECT.some((file) => isFile(join(root, file)));
  const files = new Set([...(isProject ? sourcesUnder(root) : []), ...named]);
  const texts = [...files].map((file) => ({ file, text: textIn(join(root, file), LARGEST_FILE) }));
  const found = new Map([...names].slice(0, MOST_NAMES).map((name) => [name, declarationOf(name ?? "", texts, named)]));
  const located = (finding: Finding): Finding => {
    const location = isOwn(finding) && found.get(itemIn(finding.subject));
    return location ? { ...finding, location } : finding;
  };
  const results = report.results.map((each) =>
    each.findings ? { ...each, findings: each.findings.map(located) } : each,
  );
  return { ...report, results };
}

/** A recording or a published package is not built from these files, whatever names they share with it. */
function isElsewhere({ client, server, target }: Report, root: string): boolean {
  if (server.transport !== "stdio") return false;
  const { folder } = launchedBy({ run: target, env: {}, cwd: root });
  return client !== undefined || folder === undefined || folder.includes("node_modules");
}

function declarationOf(
  quoted: string,
  texts: readonly { file: string; text: string }[],
  named: readonly string[],
): Location | undefined {
  const name = quoted.slice(1, -1);
  const literal = name.replace(/\W/g, "\\$&");
  const mention = new RegExp(`["'\`]${literal}["'\`]|\\b(?:def|fn)\\s+${literal}\\s*[(<]`);
  const candidates = texts
    .filter(({ text }) => name !== "" && text.includes(name))
    .flatMap(({ file, text }) => {
      const lines = text.split("\n");
      return lines.flatMap((line, index) => {
        if (!mention.test(line) || /^\s*(?:\/\/|\*|# )/.test(line)) return [];
        // A dispatch on the name is the next best thing to its declaration.
        const isDispatch = /\bcase\b|==/.test(line);
        const declares = !isDispatch && DECLARES.test(lines.slice(Math.max(0, index - 2), index + 1).join());
        const isBuilt = file.split("/").some((folder) => NOT_SOURCE.test(folder));
        const rank = Number(declares) * 4 + Number(!isBuilt) * 2 + Number(named.includes(file));
        return declares || named.includes(file) ? { file, line: index + 1, rank } : [];
      });
    });
  const [best] = candidates.sort((a, b) => b.rank - a.rank);
  return best && { file: best.file, line: best.line };
}

/** Nearest first, with `/` between folders. */
function sourcesUnder(root: string): string[] {
  const [folders, files] = [[""], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    if (seen > MOST_ENTRIES) break;
    for (const entry of entriesIn(join(root, folder))) {
      seen++;
      if (NOT_SOURCE.test(entry.name) || TEST.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile() && SOURCE.test(entry.name)) files.push(folder + entry.name);
    }
  }
  return files;
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
