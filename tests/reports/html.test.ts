import { expect, test } from "vitest";
import { FORMATS } from "../../reports/formats.js";
import { C, D, DIAGNOSIS, failure, finding, report, result } from "./made-up.js";

const render = await FORMATS.html();
const html = (value, failOn = "must") =>
  render([{ report: value }], { failOn }).replace(/<(style|script)>.*?<\/\1>/gs, "");

test("the verdict follows --fail-on", () => {
  const value = report([failure("tools/a", { level: "SHOULD" })]);
  expect(html(value)).toContain('"verdict passed"><strong>Passed</strong> <span>1 SHOULD failure');
  expect(html(value, "should")).toContain('"verdict failed"><strong>Failed</strong> <span>1 SHOULD failure');
});

test("a failure comes before the passes, with its exchange, fix, link and command", () => {
  const page = html(report([result("tools/a", "pass"), failure("tools/b", { reproduce: "echo hi | node s.js" })]));
  expect(page).toMatch(/tools\/b.*It went wrong.*tools\/list.*Put it right.*href="https:.*echo hi \| node.*tools\/a/);
  expect(page).toContain('<td class="MUST">✗ 1/2</td>');
});

test("only an https address becomes a link", () => {
  for (const spec of ["javascript:alert(1)", "http://localhost/", "//localhost/", "data:text/html,https://"]) {
    expect(html(report([failure("tools/a", { spec }), result("tools/b", "pass", { spec })]))).not.toContain("href");
  }
});

test("invisible characters are spelled out", () => {
  expect(html(report([], { server: { name: "a\u202eb\u001b" } }))).toContain("<h1>a\\u202eb\\u001b");
});

test("a server that died gets a diagnosis and no verdict", () => {
  const page = html(report([], { diagnosis: DIAGNOSIS }));
  expect(page).toMatch(/No verdict.*exited before.*status 3.*starting\nError: no API key<.*by hand/s);
});

test("a finding is marked only in the revisions where the baseline accepts it", () => {
  const accepted = { ...finding("", "Old."), baseline: "accepted", reason: "The SDK does it." };
  const results = [
    failure("tools/a", { revision: D, findings: [accepted], baseline: "accepted" }),
    failure("tools/a", { revision: C, findings: [finding("", "Old.")] }),
    failure("tools/b", { findings: [{ ...finding("", "Young."), baseline: "new-rule" }], baseline: "new-rule" }),
  ];
  const baseline = { file: "b.json", stale: [{ rule: "tools/c", subject: "tool x", revisions: [D] }] };
  const [top, failures, newer, excused] = html(report(results, { baseline })).split('<section class="group">');
  expect(top).toMatch(/accepts 1 finding\..*no longer fail.*tools\/c for tool x/);
  expect(failures).toContain(`data-results="MUST ${C} fail"`);
  expect(failures).not.toContain("accepted");
  expect(newer).toMatch(/new rule.*Young\./);
  expect(excused).toMatch(/>accepted<.*Old\..*The SDK does it\./);
});

test("several servers share a page, each with its own verdict", () => {
  const reports = [
    { name: "good", report: report([result("tools/a", "pass")]) },
    { name: "bad", report: report([failure("tools/a")]) },
  ];
  expect(render(reports, { failOn: "must" })).toMatch(
    /href="#server-1">bad.*id="server-0".*<h1>good.*verdict passed.*id="server-1".*<h1>bad.*verdict failed/,
  );
});
