import { Ajv } from "ajv";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { CHECKER_BUG } from "../../harness/run/scorecard.js";
import { reportIn } from "../../library/saved-report.js";
import { UsageError } from "../../library/usage.js";
import { COMPARISON_FORMATS } from "../../reports/compare/formats.js";
import { FORMATS } from "../../reports/formats.js";
import schema from "../../schemas/report.schema.json" with { type: "json" };

const validate = new Ajv().compile(schema);
const OPTIONS = { failOn: "compat", verbose: false, color: false, width: 100 };
const ACTS_ON_A_TERMINAL = /[^\n -~\u00a0-\u2027\u202f-\ud7ff\ue000-\u{10ffff}]/u;

/** No rule crashed, the report fits its schema, and every format is well formed. */
export async function expectSoundReport(report) {
  const crashed = report.results.filter(({ message }) => message.includes(CHECKER_BUG));
  expect(crashed.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
  const outputs = await renderAll(FORMATS, [{ report }]);
  const saved = JSON.parse(outputs.json);
  expect(validate(saved) ? [] : validate.errors).toEqual([]);
  reportIn(saved);
  new SaxesParser().write(outputs.junit).close();
  expect(JSON.parse(outputs.sarif).runs).toHaveLength(1);
}

export async function expectSoundComparison(comparison) {
  const outputs = await renderAll(COMPARISON_FORMATS, comparison);
  expect(JSON.parse(outputs.json).changes).toHaveLength(comparison.changes.length);
}

async function renderAll(formats, data) {
  const outputs = {};
  for (const [name, load] of Object.entries(formats)) {
    outputs[name] = (await load())(data, OPTIONS);
    expect(ACTS_ON_A_TERMINAL.exec(outputs[name])?.[0], name).toBeUndefined();
  }
  // The page has one script of its own.
  expect(outputs.html.split("<script").length).toBeLessThanOrEqual(2);
  expect(/<script.*/.exec(marked.parse(outputs.markdown))?.[0]).toBeUndefined();
  return outputs;
}

/** What a reader gives, or undefined if it throws a usage error. Any other error is a bug, and is thrown on. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
