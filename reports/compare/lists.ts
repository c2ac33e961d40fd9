import { subjectsCovering, type ListName, type Report, type Result } from "../report.js";
import { knownIn } from "./views.js";

export interface List {
  readonly name: ListName;
  readonly noun: string;
  /** The field that tells one item from another. */
  readonly key: string;
  readonly capability: string;
  readonly method: string;
  /** How the ids of its `-served` and `-shape` rules start. */
  readonly rules: string;
}

export const LISTS: readonly List[] = [
  { name: "tools", noun: "tool", key: "name", capability: "tools", method: "tools/list", rules: "tools/list" },
  {
    name: "prompts",
    noun: "prompt",
    key: "name",
    capability: "prompts",
    method: "prompts/list",
    rules: "prompts/list",
  },
  {
    name: "resources",
    noun: "resource",
    key: "uri",
    capability: "resources",
    method: "resources/list",
    rules: "resources/list",
  },
  {
    name: "resourceTemplates",
    noun: "template",
    key: "uriTemplate",
    capability: "resources",
    method: "resources/templates/list",
    rules: "resources/templates",
  },
];

/**
 * Why a declared list was not read whole, if the results show that. Reports of 0.1.0 have no diagnosis for it, and
 * store what came, or nothing, as if it were the list.
 */
export function unreadList(report: Report): string | undefined {
  const result = resultsUnder(report);
  for (const list of declaredLists(report)) {
    const why =
      knownIn(report)
        .map((revision) => whyPartial(list, resultsUnder(report, revision)))
        .find(Boolean) ?? whyMissing(report, list, result);
    if (why) return `Its ${list.method} could not be read whole, so what it offers is unknown: ${sentence(why)}`;
  }
  const ends = result("pagination/ends");
  return ends?.status === "blocked" && ends.message.includes("to its end")
    ? `What it offers is unknown, since ${sentence(ends.message)}`
    : undefined;
}

/** The empty lists of which the report does not show that they were read: the rules were left out, or nobody asked. */
export function doubtfulLists(report: Report): List[] {
  const result = resultsUnder(report);
  // A report with `variants` has a diagnosis if it missed a list of whose topic it ran any rule.
  const isVouchedFor = ({ capability }: List): boolean =>
    report.server.variants !== undefined && report.results.some(({ rule }) => rule.startsWith(`${capability}/`));
  const ran = (rule: string): boolean => ["pass", "fail"].includes(result(rule)?.status ?? "");
  return declaredLists(report).filter(
    (list) =>
      report.server[list.name].length === 0 &&
      !isVouchedFor(list) &&
      !ran(`${list.rules}-shape`) &&
      !hasNoHandler(result(`${list.rules}-served`)),
  );
}

type ResultOf = (rule: string) => Result | undefined;

function whyPartial({ name, method, rules }: List, result: ResultOf): string | undefined {
  return (
    findingOn(method, result("pagination/ends")) ??
    findingOn(method, result("pagination/cursor-accepted")) ??
    findingOn(`the ${method} result ${name}`, result(`${rules}-shape`))
  );
}

function whyMissing({ server }: Report, { name, method, rules }: List, result: ResultOf): string | undefined {
  const [served, shape, ends] = [`${rules}-served`, `${rules}-shape`, "pagination/ends"].map(result);
  const blocked = ends?.status === "blocked" && ends.message.startsWith(`${method} `) ? ends.message : undefined;
  if (server[name].length > 0) return blocked;
  if (hasNoHandler(served)) return undefined;
  if (served?.status === "blocked" || served?.status === "fail") return served.message;
  const answered = shape?.status !== "skip" || served?.status !== "pass";
  return (
    findingOn(method, result("jsonrpc/request-answered")) ??
    blocked ??
    (answered ? undefined : "it never gave a result")
  );
}

function findingOn(subject: string, result: Result | undefined): string | undefined {
  return result?.findings?.find((found) => subjectsCovering(found.subject).includes(subject))?.message;
}

/** Such a list is known to offer a client nothing. */
function hasNoHandler(served: Result | undefined): boolean {
  if (served?.status === "blocked") return served.message.startsWith("resources are not served");
  return served?.status === "fail" && !served.message.startsWith("Without params");
}

function declaredLists({ server }: Report): List[] {
  return LISTS.filter(({ capability }) => server.capabilities[capability]);
}

function resultsUnder({ results, judged }: Report, under = judged.at(-1)): ResultOf {
  return (id) => results.find(({ rule, revision }) => rule === id && revision === under);
}

function sentence(text: string): string {
  return text.endsWith(".") ? text : `${text}.`;
}
