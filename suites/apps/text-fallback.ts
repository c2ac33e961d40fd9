import {
  callTool,
  describeReply,
  META,
  narrowed,
  probe,
  readList,
  Skip,
  subjectOf,
  succeeded,
  type CallOutcome,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { saysNothing, viewCalls } from "./support/calls.js";
import { apps } from "./support/views.js";

/** A second call may be refused for any reason, so only a refusal that names this one counts. */
const BLAMES_UI = /(?<![\w/])ui\b(?![:/])|modelcontextprotocol\/ui|\bmcp[ -]?apps?\b/i;

export default probe({
  id: "apps/text-fallback",
  title: "A tool with a view is of use to a client without MCP Apps",
  fix: "When the client does not declare io.modelcontextprotocol/ui, give the result as text, or leave the tool off its list.",
  needs: { call: true },
  clauses: [apps("SHOULD", "server-behavior")],
  async check({ client, revision, calls, fail }) {
    // Empty content for every client is the finding of apps/result-content.
    const served = viewCalls(calls).filter(({ last }) => !saysNothing(last));
    const judge = (outcomes: readonly CallOutcome[]): void => {
      const same = outcomes.filter(({ call }) => served.some((usual) => usual.call.name === call.name));
      if (same.length === 0) throw new Skip("no tool with a view was called without MCP Apps");
      for (const { call, last } of same) {
        const subject = subjectOf("tools", call.tool);
        const refusal = last.error ?? (last.result?.isError && last.result.content);
        const lead = `Without MCP Apps, calling ${subject} got`;
        if (succeeded(last) && saysNothing(last))
          fail(narrowed(subject, "no content"), `${lead} nothing in content.`, last);
        else if (refusal && BLAMES_UI.test(JSON.stringify(refusal)))
          fail(narrowed(subject, "refused"), `${lead} ${describeReply(last)}, which demands a UI.`, last);
      }
    };
    // A legacy client declares its capabilities once, so this takes another connection's calls.
    if (eraOf(revision) === "legacy") return ({ bareCalls }) => judge(bareCalls.get(revision) ?? []);

    const params = {
      _meta: { [META.clientCapabilities]: { ...client.connection.clientCapabilities, extensions: {} } },
    };
    const offered = await readList(
      { request: (method, more) => client.request(method, { ...more, ...params }) },
      "tools",
    );
    const outcomes: CallOutcome[] = [];
    for (const { call } of served)
      if (offered.items.some(({ name }) => name === call.name)) outcomes.push(await callTool(client, call, { params }));
    return judge(outcomes);
  },
});
