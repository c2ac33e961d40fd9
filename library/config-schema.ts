import { Type, type TSchema } from "@sinclair/typebox";
import { FAIL_ON } from "../reports/gate.js";

export const CONFIG_FORMAT_VERSION = 1;

/** A record's own pattern misses a key with a line break. */
export const mapOf = <T extends TSchema>(value: T) =>
  Type.Record(Type.String(), value, { additionalProperties: value });

const optional = <T extends TSchema>(schema: T, description: string) => Type.Optional({ ...schema, description });
const Texts = Type.Union([Type.String(), Type.Array(Type.String())]);
const TextMap = mapOf(Type.String());
const AnyObject = Type.Record(Type.String(), Type.Unknown());
const Duration = Type.Union([Type.String(), Type.Number()]);

const Call = Type.Object(
  {
    tool: Type.String(),
    arguments: optional(AnyObject, "Without these, arguments are generated from the tool's schema."),
    answer: optional(AnyObject, "The content with which its elicitations are accepted. Without it they are declined."),
    expect: optional(AnyObject, "A partial match on the result."),
  },
  { additionalProperties: false },
);

export const Config = Type.Object(
  {
    $schema: Type.Optional(Type.String()),
    formatVersion: optional(Type.Literal(CONFIG_FORMAT_VERSION), "The version of this file's format."),
    server: optional(
      Texts,
      "The command that starts the server: a line for the shell, or a program and its arguments.",
    ),
    url: optional(Type.String(), "The endpoint of an HTTP server."),
    header: optional(TextMap, "Sent with every HTTP request. ${NAME} reads an environment variable."),
    oauth: optional(Type.Boolean(), "Sign in as a host does, and judge each step."),
    clientId: optional(Type.String(), "The client to sign in as. MCP_CLIENT_SECRET holds its secret."),
    redirectUri: optional(Type.String(), "The loopback redirect that this client has registered."),
    scope: optional(Type.String(), "The scopes to ask for, in place of those that the server names."),
    testIssuer: optional(Type.String(), "Serve a throwaway issuer at this loopback URL, and check with its tokens."),
    env: optional(TextMap, "Added to the server's environment. ${NAME} reads an environment variable."),
    cwd: optional(Type.String(), "The server's working directory."),
    http: optional(
      Type.Object(
        {
          url: Type.String(),
          server: Type.Optional(Texts),
          header: Type.Optional(TextMap),
          env: Type.Optional(TextMap),
          cwd: Type.Optional(Type.String()),
        },
        { additionalProperties: false },
      ),
      "The HTTP form of a server whose stdio form is given beside it. Both are checked.",
    ),
    from: optional(Type.String(), "A host's config file to take the servers from."),
    name: optional(Type.String(), "The one server to check from that file."),
    spec: optional(Texts, 'The revisions to judge, "latest" or "all".'),
    rule: optional(Texts, "Only these rules: ids, topics or globs."),
    skip: optional(Texts, "Not these rules: ids, topics or globs."),
    hosts: optional(
      Type.Union([Type.Boolean(), Texts]),
      "Add the rules for what breaks a popular host: true, or the ids of some.",
    ),
    read: optional(Type.Boolean(), "Whether a sample of the listed resources and prompts is fetched."),
    render: optional(Type.Boolean(), "Load each view of MCP Apps in a browser, with no network."),
    call: optional(Type.Array(Type.Union([Type.String(), Call])), "Tools to run for real."),
    callReadOnly: optional(Type.Boolean(), "Also run the tools that claim to be read-only."),
    fuzz: optional(Type.Boolean(), "Derive many more calls of the allowed tools from their schemas."),
    seed: optional(Type.Integer(), "For the random values of fuzz."),
    fuzzTime: optional(Duration, 'The most time for fuzz, such as "60s".'),
    baseline: optional(Type.String(), "The file of accepted failures."),
    failOn: optional(Type.Union(FAIL_ON.map((level) => Type.Literal(level))), "The weakest level that fails the gate."),
    format: optional(Texts, 'Outputs, each as "name" or "name=file".'),
    timeout: optional(Duration, 'The wait for each reply, such as "10s".'),
    startupTimeout: optional(Duration, 'The wait for the first reply, such as "60s".'),
    runTimeout: optional(Duration, 'The time that the whole check may take, such as "10m".'),
    idle: optional(Duration, 'How long to hold a connection in silence before using it, such as "2m".'),
    jobs: optional(Type.Integer({ minimum: 1 }), "The most copies of the server that run at once."),
  },
  {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "mcp-conformance configuration",
    additionalProperties: false,
  },
);
