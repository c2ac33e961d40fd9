import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../../harness/basics/json.js";
import { readTrace } from "../../harness/trace/reader.js";
import { TraceWriter } from "../../harness/trace/writer.js";
import { BaselineFile } from "../../library/baseline-file.js";
import { compare } from "../../library/compare.js";
import { readConfig } from "../../library/config.js";
import { HostConfig } from "../../library/host-config.js";
import { JsonFile } from "../../library/json-file.js";
import { scratchDirectory } from "../cli/run.js";
import { failure, finding, report, result } from "../reports/made-up.js";
import { anyEdit, anyJson, awkwardText, edited, holds, INHERITED, textOf } from "./fuzzing.js";
import { RICH_SCHEMA } from "./servers.js";
import { expectSoundComparison, expectSoundReport, unlessRefused } from "./soundness.js";

/** Gives a function that writes one scratch file and returns its path. */
function saver() {
  const path = join(scratchDirectory(), "file.json");
  return (content) => (writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content)), path);
}
const damaged = (value, maxLength = 2) =>
  fc.array(anyEdit, { minLength: 1, maxLength }).map((edits) => edited(value, edits));

describe("a JSON file", () => {
  test("reads as JSON.parse does, with a BOM, CRLF, comments and trailing commas too", () => {
    const save = saver();
    return holds(
      fc.asyncProperty(anyJson, fc.boolean(), async (value, byHand) => {
        const plain = JSON.stringify(value, null, 1);
        const text = byHand
          ? `\ufeff${plain.replace(/\n *[\]}]/g, ",$&").replaceAll("\n", " // a\r\n/* b */")}`
          : plain;
        expect(JSON.stringify((await JsonFile.read("file", save(text))).value)).toBe(JSON.stringify(value));
      }),
      100,
    );
  });

  test("is refused when JSON.parse refuses it", () => {
    const save = saver();
    return holds(
      fc.asyncProperty(textOf([...Array.from('{}[]":,\\-+.01eu \n\t'), '"a"', "null", "true"], 6), async (text) => {
        fc.pre(!/\/|,\s*[\]}]|\ufeff/.test(text));
        const file = await unlessRefused(() => JsonFile.read("file", save(text)));
        expect(file?.value).toEqual(parseJson(text));
      }),
    );
  });
});

test("a damaged config is refused, or gives settings of the right types", () => {
  const save = saver();
  const config = {
    server: ["node", "a.js"],
    env: { A: "${PATH}" },
    header: { "X-A": "b" },
    call: ["a", { tool: "b", arguments: { c: 1 }, answer: {} }],
    format: ["json=a.json"],
    spec: "latest",
    rule: ["tools"],
    timeout: "2s",
  };
  return holds(
    fc.asyncProperty(damaged(config, 3), async (content) => {
      const { env = {}, header = {}, call = [] } = (await unlessRefused(() => readConfig(save(content)))) ?? {};
      for (const text of [...Object.values(env), ...Object.values(header), ...call]) expect(text).toBeTypeOf("string");
    }),
  );
});

describe("a host config", () => {
  test("that is damaged is refused, or gives targets made of strings", () => {
    const save = saver();
    const config = {
      inputs: [{ id: "key", default: "a" }],
      servers: {
        local: { command: "node", args: ["a.js", 1], env: { A: "${input:key}" }, cwd: "${workspaceFolder}" },
        remote: { url: "${B:-address}", headers: { "X-A": "b" } },
      },
    };
    return holds(
      fc.asyncProperty(damaged(config, 3), async (content) => {
        const host = await unlessRefused(() => HostConfig.read(save(content)));
        for (const name of host?.names ?? []) {
          const {
            server = [],
            url = "",
            header = [],
            env = {},
          } = (await unlessRefused(() => host.target(name)))?.options ?? {};
          for (const text of [server, url, header, Object.values(env)].flat()) expect(text).toBeTypeOf("string");
        }
      }),
    );
  });

  test("gives a server its environment, whatever the names", () => {
    const save = saver();
    const name = fc.constantFrom("a", "1", "a/b~", ...INHERITED);
    return holds(
      fc.asyncProperty(name, name, awkwardText, async (server, variable, text) => {
        fc.pre(!text.includes("${"));
        const host = await HostConfig.read(
          save({ servers: { [server]: { command: "a", env: { [variable]: text } } } }),
        );
        expect(Object.entries((await host.target(server)).options.env)).toEqual([[variable, text]]);
      }),
      50,
    );
  });
});

describe("a baseline", () => {
  const failing = (subject) => report([failure("tools/name-format", { findings: [finding(subject, subject)] })]);
  const settle = async (path, update, subject) =>
    (await BaselineFile.open(path, update)).settle({ report: failing(subject) }, String);

  test("excuses the failure that it was written for, and no other", () => {
    const save = saver();
    return holds(
      fc.asyncProperty(awkwardText, awkwardText, async (written, seen) => {
        const path = save({ formatVersion: 1, failures: [] });
        await settle(path, true, written);
        const marks = [await settle(path, false, written), await settle(path, false, seen)].map(
          ({ results }) => results[0].baseline,
        );
        expect(marks[0]).toBe("accepted");
        expect(marks[1] === "accepted").toBe(written === seen);
      }),
      20,
    );
  });

  test("that is damaged is refused, or gives a sound report", () => {
    const save = saver();
    const entry = { rule: "tools/name-format", subject: "b", revisions: ["2025-11-25"], level: "MUST", reason: "c" };
    const baseline = { formatVersion: 1, failures: [entry], ruleSet: { revisions: ["2025-11-25"], rules: ["a/b"] } };
    return holds(
      fc.asyncProperty(damaged(baseline), async (content) => {
        const settled = await unlessRefused(() => settle(save(content), false, "a"));
        if (settled) await expectSoundReport(settled);
      }),
      100,
    );
  });
});

describe("compare", () => {
  const server = {
    capabilities: { tools: { listChanged: true } },
    tools: [{ name: "a", inputSchema: RICH_SCHEMA, outputSchema: RICH_SCHEMA, annotations: { readOnlyHint: true } }],
    prompts: [{ name: "b", arguments: [{ name: "c", required: true }] }],
    resources: [{ name: "d", uri: "e:f" }],
  };
  const listing = (lists) => report([result("a/b", "pass")], { server: lists });

  test("finds no change from any listing to itself, and gives a sound comparison of any two", () =>
    holds(
      fc.asyncProperty(damaged(server, 4), fc.array(anyEdit, { maxLength: 4 }), async (lists, edits) => {
        const [before, after] = [listing(lists), listing(edited(lists, edits))];
        const same = await unlessRefused(() => compare(before, structuredClone(before)));
        expect(same?.changes ?? []).toEqual([]);
        const comparison = await unlessRefused(() => compare(before, after));
        if (comparison) await expectSoundComparison(comparison);
      }),
      60,
    ));

  test("refuses a damaged report, or gives a sound comparison", () => {
    const save = saver();
    const [passed, failed] = [report([result("a/b", "pass")]), report([failure("a/b")])];
    return holds(
      fc.asyncProperty(damaged(failed, 3), fc.boolean(), async (content, isOld) => {
        const sides = isOld ? [save(content), passed] : [passed, save(content)];
        const comparison = await unlessRefused(() => compare(...sides));
        if (comparison) await expectSoundComparison(comparison);
      }),
      100,
    );
  });
});

test("a trace gives back the bytes that were recorded", () => {
  const save = saver();
  const chunk = fc.oneof(fc.uint8Array(), awkwardText).map((content) => Buffer.from(content));
  return holds(
    fc.asyncProperty(fc.array(chunk, { maxLength: 30, size: "max" }), async (chunks) => {
      const path = save("");
      const writer = new TraceWriter(path, "server", expect.unreachable);
      for (const bytes of chunks) writer.bytes("server", bytes);
      const read = [];
      for await (const { bytes } of readTrace(path)) if (bytes) read.push(bytes);
      expect(Buffer.concat(read)).toEqual(Buffer.concat(chunks));
    }),
    20,
  );
});
