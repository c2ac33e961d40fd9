import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { renderHtml } from "../../reports/html/index.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { C, D, DIAGNOSIS, failure, finding, report, result } from "./made-up.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((directory) => join(directory, "chromium"))
  .find((path) => existsSync(path));

const ADDRESS = "http://localhost/report.html";
const HOSTILE = `"'></title></pre></script><script>window.ran=1</script><img src="/leak" onerror="window.ran=1">`;

const MIXED = report([
  failure("tools/broken", { revision: C, level: "SHOULD", findings: [finding("then", "Then.")] }),
  failure("tools/broken", { revision: D, findings: [finding("now", "Now.")] }),
  result("tools/fine", "pass", { revision: C }),
  result("prompts/absent", "skip"),
  result("prompts/stuck", "blocked", { level: "COMPAT" }),
]);

/** A report with `text` wherever a server or a user has a say. */
function saying(text) {
  const evidence = [{ kind: "received", text }];
  const findings = [{ subject: text, message: text, reason: text, evidence }];
  const results = REVISIONS.flatMap((revision) => [
    failure("subscriptions/a", { revision, findings, fix: text, reproduce: text, spec: `https://localhost/${text}` }),
    ...Array.from({ length: 20 }, (_, n) => result(`subscriptions/b${n}`, "blocked", { revision, message: text })),
  ]);
  return report(results, {
    target: text,
    server: { name: text, version: text, observations: [text], capabilities: { [text]: {} } },
    diagnosis: { ...DIAGNOSIS, message: text, stderr: text, fix: text, evidence },
    baseline: { file: text, stale: [{ rule: text, subject: text, revisions: [text] }] },
    run: { durationMs: 1, launches: 1, called: [text] },
  });
}

describe.skipIf(!executablePath)("the HTML report in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  /** Every request is answered here, so none reaches a socket. */
  async function open(value, { tamper = (html) => html, ...options } = {}) {
    const page = await browser.newPage(options);
    const requests = [];
    const errors = [];
    const body = tamper(renderHtml([{ report: value }], { failOn: "must" }));
    page.on("console", (message) => errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await page.route("**", (route) => {
      requests.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body });
    });
    await page.goto(ADDRESS);
    return { page, requests, errors };
  }

  test("the filters must all hold for one result", async () => {
    const { page, errors } = await open(MIXED);
    const shown = async (filters) => {
      for (const name of ["level", "revision", "status"])
        await page.selectOption(`[name=${name}]`, filters[name] ?? "");
      return page.locator(".rule code:visible").allTextContents();
    };
    expect(await shown({ level: "COMPAT" })).toEqual(["prompts/stuck"]);
    expect(await shown({ status: "skip" })).toEqual(["prompts/absent"]);
    expect(await page.locator(".group h2:visible, .total:visible").allTextContents()).toEqual(["Skipped", "1 rule"]);
    expect(await shown({ revision: C })).toEqual(["tools/broken", "tools/fine"]);
    expect(await page.locator(".finding > p:visible").allTextContents()).toEqual([`Then. (${C})`]);
    expect(await shown({ level: "MUST", revision: C, status: "fail" })).toEqual([]);
    expect(await page.textContent("output")).toBe("No rule matches.");
    expect(await shown({})).toHaveLength(4);
    expect(errors).toEqual([]);
  });

  test("without scripts every rule can be unfolded, and no filter shows", async () => {
    const { page } = await open(MIXED, { javaScriptEnabled: false });
    expect(await page.locator(".rule:visible").count()).toBe(2);
    for (const heading of ["Skipped", "Passed"]) await page.click(`h2:text("${heading}")`);
    expect(await page.locator(".rule:visible").count()).toBe(4);
    expect(await page.isVisible(".filters")).toBe(false);
  });

  test("hostile text stays text, runs nothing and fetches nothing", async () => {
    const { page, requests, errors } = await open(saying(HOSTILE));
    expect(await page.textContent(".command")).toBe(HOSTILE);
    expect(await page.locator("img, script").count()).toBe(1);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect({ requests, errors }).toEqual({ requests: [ADDRESS], errors: [] });
  });

  test("the policy stops markup that got past the escaping", async () => {
    const { page, requests } = await open(MIXED, { tamper: (html) => html.replace("<main>", `<main>${HOSTILE}`) });
    expect(await page.locator("img").count()).toBe(1);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(requests).toEqual([ADDRESS]);
  });

  test("nothing overflows at 380 px", async () => {
    const { page } = await open(saying("W".repeat(400)), { viewport: { width: 380, height: 800 } });
    const overflowing = await page.$$eval("html, .card, pre", (elements) =>
      elements.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 80)),
    );
    expect(overflowing).toEqual([]);
  });
});
