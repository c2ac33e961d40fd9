import { Type, type Static, type TSchema } from "@sinclair/typebox";
import { CALL_OUTCOMES, FORMAT_VERSION, HOST_IDS, LEVELS, OWNERS, type Report } from "../reports/report.js";
import { REVISIONS } from "../schemas/revisions.js";

const text = (description?: string) => Type.String({ description });
const nullable = <Schema extends TSchema>(schema: Schema) => Type.Union([schema, Type.Null()]);
const oneOf = <const Value extends string>(values: readonly Value[]) =>
  Type.Unsafe<Value>({ type: "string", enum: values });

const revision = oneOf(REVISIONS);
const level = oneOf(LEVELS);
const mark = Type.Optional(oneOf(["accepted", "new-rule"]));
const owner = Type.Optional(oneOf(OWNERS));
const asGiven = Type.Unsafe<Record<string, unknown>>({ type: "object" });
const evidence = Type.Array(Type.Object({ kind: oneOf(["sent", "received", "stderr", "event"]), text: text() }));

const eachList = <Item extends TSchema>(item: Item) => {
  const list = Type.Optional(Type.Array(item));
  return { tools: list, prompts: list, resources: list, resourceTemplates: list };
};

const variant = Type.Object({
  revisions: Type.Array(revision),
  capabilities: Type.Optional(asGiven),
  ...eachList(asGiven),
  without: Type.Optional(Type.Object(eachList(Type.Unknown()))),
});

const server = Type.Object({
  name: nullable(text()),
  version: nullable(text()),
  transport: oneOf(["stdio", "streamable-http", "http+sse"]),
  sdk: Type.Optional(
    nullable(Type.Object({ name: text("Its package's name."), version: nullable(text()), evidence: text() })),
  ),
  era: nullable(oneOf(["legacy", "modern", "dual"])),
  revisions: Type.Array(revision, { description: "Those that it was seen to accept, oldest first." }),
  unasked: Type.Array(revision, { description: "Those that --spec left unasked." }),
  ceiling: nullable(revision),
  capabilities: asGiven,
  tools: Type.Array(asGiven),
  prompts: Type.Array(asGiven),
  resources: Type.Array(asGiven),
  resourceTemplates: Type.Array(asGiven),
  extensions: Type.Optional(Type.Array(text("The id of an extension that it declares or shows."))),
  variants: Type.Optional(
    Type.Array(variant, { description: "Where the other revisions run differ from the newest." }),
  ),
  observations: Type.Array(text("Behaviour that is legal but worth knowing.")),
});

const step = Type.Object({ tool: text(), arguments: Type.Unknown() });

const call = Type.Object({
  ...step.properties,
  revision,
  outcome: oneOf(CALL_OUTCOMES),
  generated: Type.Optional(Type.Integer({ description: "How many calls of --fuzz it stands for." })),
  output: Type.Optional(Type.Array(Type.Object({ path: text(), type: text(), digest: Type.Optional(text()) }))),
});

const finding = Type.Object({
  subject: text("What is at fault, and in brackets how. It is the same from run to run."),
  message: text(),
  evidence,
  steps: Type.Optional(Type.Array(step, { description: "The fewest tool calls that were found to show it." })),
  reproduce: Type.Optional(text("A shell line that replays its steps.")),
  owner,
  location: Type.Optional(Type.Object({ file: text(), line: Type.Integer() })),
  baseline: mark,
  reason: Type.Optional(text("The reason that the baseline gives for accepting it.")),
});

const result = Type.Object({
  rule: text("<topic>/<name>"),
  title: text(),
  revision,
  level,
  status: oneOf(["pass", "fail", "skip", "blocked"]),
  message: text(),
  spec: text("A link to the clause."),
  evidence,
  fix: Type.Optional(text()),
  reproduce: Type.Optional(text("A shell line that replays the first finding.")),
  owner,
  cure: Type.Optional(text("The setting or release of the SDK with which a minimal server passes.")),
  sdks: Type.Optional(
    Type.Array(Type.Object({ name: text(), version: text(), reason: text("What the SDK does.") }), {
      description: "The server's own SDK, when a finding is its fault.",
    }),
  ),
  breaks: Type.Optional(
    Type.Array(oneOf(HOST_IDS), { description: "The hosts that lose tools or the connection to it." }),
  ),
  findings: Type.Optional(Type.Array(finding)),
  baseline: mark,
});

const host = Type.Object({
  id: oneOf(HOST_IDS),
  version: text("The one that was measured."),
  connects: nullable(Type.Boolean({ description: "Null when the run did not see enough to say." })),
  lost: Type.Array(text("A tool that the model will never see.")),
  altered: Type.Array(Type.Object({ tool: text(), message: text() })),
  reason: Type.Optional(text("The chief cause of a loss, or why there is no verdict.")),
});

const diagnosis = Type.Object({
  cause: oneOf([
    "not-started",
    "exited",
    "silent",
    "answers-after-eof",
    "not-mcp",
    "refused",
    "no-common-revision",
    "unreachable",
    "tls",
    "wrong-path",
    "redirected",
    "port-taken",
    "locked-out",
    "sessions-not-shared",
    "unknown-tool",
    "incomplete",
    "limit",
  ]),
  message: text(),
  fix: text(),
  evidence,
  exit: Type.Optional(Type.Object({ code: nullable(Type.Integer()), signal: nullable(text()) })),
  stderr: Type.Optional(text()),
});

const baselineEntry = Type.Object({
  server: Type.Optional(text()),
  rule: text(),
  subject: Type.Optional(text()),
  revisions: Type.Array(text()),
  transport: Type.Optional(oneOf(["stdio", "http"])),
  level: Type.Optional(level),
  message: Type.Optional(text()),
  needs: Type.Optional(text()),
  reason: Type.Optional(text()),
});

const clientFault = Type.Object({
  kind: oneOf(["framing", "envelope", "schema", "meta", "order"]),
  message: text(),
  line: Type.Integer(),
  count: Type.Integer(),
  evidence,
});

const client = Type.Object(
  { name: nullable(text()), version: nullable(text()), faults: Type.Array(clientFault) },
  { description: "Present when a recording was judged. Its faults never count against the gate." },
);

const report = Type.Object({
  formatVersion: Type.Literal(FORMAT_VERSION),
  checker: Type.Object({ name: text(), version: text() }),
  target: text("The command line or URL that was checked, with secrets masked."),
  server,
  client: Type.Optional(client),
  judged: Type.Array(revision, { description: "The revisions whose rules ran, oldest first." }),
  results: Type.Array(result, { description: "One per rule and revision." }),
  calls: Type.Optional(Type.Array(call)),
  views: Type.Optional(
    Type.Array(Type.Object({ uri: text(), note: text(), screenshot: Type.Optional(text("A PNG in base64.")) })),
  ),
  signIn: Type.Optional(
    Type.Array(
      Type.Object({
        name: oneOf(["challenge", "discovery", "client", "authorization", "token", "use"]),
        status: oneOf(["pass", "fail"]),
        message: Type.String(),
      }),
    ),
  ),
  hosts: Type.Optional(Type.Array(host)),
  diagnosis: Type.Optional(diagnosis),
  baseline: Type.Optional(
    Type.Object({
      file: text(),
      stale: Type.Array(baselineEntry),
      updated: Type.Optional(Type.Literal(true)),
      notUpdated: Type.Optional(Type.Literal(true)),
    }),
  ),
  run: Type.Object({
    durationMs: Type.Number(),
    launches: Type.Integer(),
    read: Type.Optional(Type.Boolean()),
    called: Type.Optional(Type.Array(text())),
    fuzz: Type.Optional(Type.Object({ seed: Type.Integer(), finished: Type.Boolean() })),
  }),
});

/** Assignability overlooks a missing optional field, so each field becomes required and records whether it was. */
type Spelled<T> = T extends object
  ? T extends (infer Item)[]
    ? Spelled<Item>[]
    : { [Key in keyof Required<T>]: [Spelled<T[Key]>] }
  : T;
type Same<A, B> = [A, B] extends [B, A] ? true : false;

// If this line does not compile, Report has changed: make the same change above.
true satisfies Same<Spelled<Static<typeof report>>, Spelled<Report>>;

export function reportSchema(): string {
  const header = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "mcp-conformance report",
    description: "The output of --format json. Fields may be added within a formatVersion.",
  };
  return `${JSON.stringify({ ...header, ...report }, null, 2)}\n`;
}
