import { renderTerminal } from "../../reports/terminal/index.js";
import { REVISIONS } from "../../schemas/revisions.js";

export const [A, B, C, D, E] = REVISIONS;

export function result(rule, status, rest = {}) {
  const revision = rest.revision ?? D;
  const spec = `https://modelcontextprotocol.io/specification/${revision}/basic#requests`;
  return { rule, title: "A title", revision, level: "MUST", status, message: "A title", spec, evidence: [], ...rest };
}

export function finding(subject, message) {
  const evidence = [
    { kind: "sent", text: '{"jsonrpc":"2.0","id":1,"method":"tools/list"}' },
    { kind: "received", text: '{"jsonrpc":"2.0","id":1,"result":{}}' },
  ];
  return { subject, message, evidence };
}

export function failure(rule, { findings = [finding("", "It went wrong.")], ...rest } = {}) {
  const [{ message, evidence }] = findings;
  return result(rule, "fail", { message, evidence, findings, fix: "Put it right.", ...rest });
}

export const DIAGNOSIS = {
  cause: "exited",
  message: "The server exited before it answered.",
  fix: "Run the command by hand.",
  evidence: [],
  exit: { code: 3, signal: null },
  stderr: "starting\r\n\u001b[31mError: no API key\u001b[0m\n",
};

export function report(results, { server = {}, ...rest } = {}) {
  const judged = REVISIONS.filter((revision) => results.some((entry) => entry.revision === revision));
  return {
    formatVersion: 1,
    checker: { name: "mcp-conformance", version: "0.0.0" },
    target: "node server.js",
    server: {
      name: "made-up",
      version: "1.2.3",
      transport: "stdio",
      era: "legacy",
      revisions: judged,
      unasked: [],
      ceiling: judged.at(-1) ?? null,
      capabilities: {},
      tools: [],
      prompts: [],
      resources: [],
      resourceTemplates: [],
      observations: [],
      ...server,
    },
    judged,
    results,
    run: { durationMs: 1234, launches: 1 },
    ...rest,
  };
}

export function terminal(value, options = {}) {
  return renderTerminal(value, { failOn: "must", verbose: false, color: false, width: 100, ...options });
}
