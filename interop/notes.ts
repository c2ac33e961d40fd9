import type { Run } from "../library/sdk-matrix.js";

/** What an SDK does where its minimal server fails a rule. The report gives it one line, with the rule's id. */
export interface Note {
  /** The ids of the releases. */
  readonly sdks: readonly string[];
  readonly transport?: Run["transport"];
  readonly reason: string;
  /** A setting, which the server turns on when `INTEROP_CURED` is set. The rule must then pass. */
  readonly cure?: string;
}

const HTTP = "streamable-http";
const TYPESCRIPT_1 = ["typescript-1.17", "typescript-1"];
const TYPESCRIPT = [...TYPESCRIPT_1, "typescript-2"];
const PYTHON_1 = ["python-1.12", "python-1", "fastmcp-2", "fastmcp-3"];
const PYTHON = [...PYTHON_1, "python-2", "fastmcp"];
const GO = ["go-1.2", "go"];
const MCP_GO = ["mcp-go-0.43", "mcp-go"];

/** By rule. The first note that fits a release and transport is the one. */
export const NOTES: Readonly<Record<string, readonly Note[]>> = {
  "completion/missing-argument": [{ sdks: TYPESCRIPT, reason: "It gives -32603 for params that are not valid." }],
  "errors/concise-message": [{ sdks: TYPESCRIPT, reason: "Its error for bad params is Zod's issues as JSON." }],
  "errors/legacy-codes": [
    { sdks: ["python-2", "fastmcp"], reason: "A listen that is open when the input ends gets error -32000." },
  ],
  "headers/valid-characters": [{ sdks: ["mcp-go"], reason: "It takes unencoded non-ASCII text in Mcp-Name." }],
  "hosts/output-dialect": [{ sdks: TYPESCRIPT_1, reason: "It writes Zod schemas as draft-07." }],
  "http/refusal-id": [{ sdks: PYTHON_1, reason: 'Its HTTP errors carry the id "server-error".' }],
  "streams/response-included": [{ sdks: ["java"], reason: "A tools/call without params gets an empty stream." }],
  "http/origin-local": [
    {
      sdks: ["typescript-1"],
      reason: "By default it serves a request with any Origin.",
      cure: "Set the transport's enableDnsRebindingProtection and allowedOrigins.",
    },
    {
      sdks: ["rust"],
      reason: "By default it serves a request with any Origin.",
      cure: "Set allowed_origins in StreamableHttpServerConfig.",
    },
    {
      sdks: ["java"],
      reason: "By default it serves a request with any Origin.",
      cure: "Give the transport an httpHeaderValidator with an allowedOrigin.",
    },
    {
      sdks: [...GO, ...MCP_GO, ...PYTHON_1, "typescript-1.17"],
      reason: "It serves any Origin, so your middleware must check it.",
    },
  ],
  "http/session-ended": [
    { sdks: ["mcp-go"], reason: "By default it still serves a deleted session.", cure: "Pass WithStateful(true)." },
    { sdks: ["mcp-go-0.43"], reason: "It still serves a deleted session." },
  ],
  "http/session-missing": [{ sdks: MCP_GO, reason: "It serves a GET or DELETE without a session id." }],
  "http/version-header": [
    { sdks: ["java", "mcp-go-0.43"], reason: "It ignores the MCP-Protocol-Version header." },
    { sdks: ["go-1.2"], reason: "It ignores the MCP-Protocol-Version header on a DELETE." },
  ],
  "jsonrpc/accepts-batch": [
    { sdks: [...TYPESCRIPT, ...PYTHON], transport: "stdio", reason: "It answers no batch, which only 2025-03-26 has." },
    { sdks: ["go-1.2"], reason: "It serves no batch that holds a notification." },
    { sdks: ["java"], transport: "stdio", reason: "It exits at a batch, which only 2025-03-26 has." },
    { sdks: [...PYTHON, ...MCP_GO, "rust", "java"], reason: "It refuses a batch, which only 2025-03-26 has." },
  ],
  "jsonrpc/unknown-method": [{ sdks: GO, transport: HTTP, reason: "An unknown method gets HTTP 400 and plain text." }],
  "jsonrpc/unknown-method-code": [
    { sdks: PYTHON_1, reason: "An unknown method gets error -32602." },
    { sdks: ["go-1.2"], reason: "An unknown method gets error code 0." },
  ],
  "lifecycle/early-ping": [{ sdks: ["python-1.12"], reason: "It refuses a ping before the handshake has ended." }],
  "lifecycle/latest-version": [{ sdks: ["go-1.2"], reason: "It offers 2025-06-18, though it speaks 2025-11-25." }],
  "logging/invalid-level": [
    { sdks: [...GO, "java"], reason: "It accepts a log level that does not exist." },
    { sdks: TYPESCRIPT, reason: "It gives -32603 for a log level that does not exist." },
  ],
  "meta/key-names": [{ sdks: ["fastmcp-2"], reason: "Its key _fastmcp is no valid name in _meta." }],
  "meta/reverse-dns": [{ sdks: ["fastmcp-2"], reason: "Its key for tasks begins modelcontextprotocol.io/." }],
  "meta/server-info": [{ sdks: ["rust"], reason: "Only its server/discover result names the server." }],
  "meta/version-per-request": [{ sdks: ["typescript-2"], reason: "It checks the version of the first request only." }],
  "pagination/invalid-cursor": [
    { sdks: [...TYPESCRIPT, ...PYTHON, "java"], reason: "It ignores the cursor and returns the whole list." },
  ],
  "prompts/missing-argument": [
    { sdks: PYTHON_1, reason: "It refuses the request, but with error code 0." },
    { sdks: [...MCP_GO, "go-1.2", "java"], reason: "It runs your handler without a required argument." },
  ],
  "prompts/unknown-name": [{ sdks: PYTHON_1, reason: "An unknown prompt gets error code 0." }],
  "resources/not-found": [
    { sdks: ["python-1.12", "python-1", "fastmcp-2"], reason: "A missing resource gets error code 0." },
    {
      sdks: [...TYPESCRIPT, "python-2", "fastmcp", "go"],
      reason: "It gives -32602, which is right only from 2026-07-28.",
    },
  ],
  "stdio/survives-malformed-line": [
    { sdks: [...GO, "java"], reason: "It exits at the first line that it cannot parse." },
  ],
  "streams/priming": [
    { sdks: GO, reason: "By default a stream has no priming event.", cure: "Set EventStore in StreamableHTTPOptions." },
    { sdks: [...TYPESCRIPT, ...PYTHON], reason: "Without an event store, a stream has no priming event." },
    { sdks: ["java"], reason: "A stream has no priming event." },
  ],
  "streams/unbuffered": [{ sdks: ["mcp-go"], reason: "Its streams have no X-Accel-Buffering header." }],
  "streams/unique-event-ids": [
    { sdks: ["rust"], reason: "Several streams of a session begin with event id 0." },
    { sdks: ["java"], reason: "It uses the session id as every event's id." },
  ],
  "tasks/forbidden-refused": [{ sdks: ["fastmcp-2"], reason: "It refuses with a tool error, not with -32601." }],
  "tasks/undeclared-ignored": [
    { sdks: ["fastmcp-3"], reason: "A call with params.task gets a tool error." },
    { sdks: ["typescript-1"], reason: "A call with params.task gets error -32603." },
  ],
};

export function noteOn(id: string, transport: Run["transport"], rule: string): Note | undefined {
  return NOTES[rule]?.find((note) => note.sdks.includes(id) && (note.transport ?? transport) === transport);
}
