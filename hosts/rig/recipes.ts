import type { HostId } from "../../reports/report.js";
import { ANTHROPIC, CHAT_COMPLETIONS, GEMINI, RESPONSES, type ModelApi } from "./model-apis.js";

export type Endpoint =
  | { readonly transport: "stdio"; readonly command: string; readonly args: readonly string[] }
  | { readonly transport: "streamable-http" | "http+sse"; readonly url: string };

interface Stage {
  /** The stand-in for the model API. */
  readonly url: string;
  readonly servers: Readonly<Record<string, Endpoint>>;
  /** Outlives a launch, for a host that unpacks itself. */
  readonly cache: string;
  /** How long it is to wait for a server to start, in place of its own default. */
  readonly waitMs: number | undefined;
}

/** How to run one host with no account, no telemetry and no updates. */
export interface Recipe {
  readonly id: HostId;
  readonly package: string;
  readonly version: string;
  /** Under node_modules. No install script runs, so this names the platform's own binary where one would link it. */
  readonly program: string;
  readonly api: ModelApi;
  /** `files` are relative to the scratch home, which is the working folder too. */
  setUp(stage: Stage): { args: string[]; env: NodeJS.ProcessEnv; files: Record<string, string> };
}

function each<Entry>(servers: Stage["servers"], entry: (endpoint: Endpoint) => Entry): Record<string, Entry> {
  return Object.fromEntries(Object.entries(servers).map(([name, endpoint]) => [name, entry(endpoint)]));
}

/** The form that the configs of Claude Code, Copilot CLI and Gemini CLI share. */
function commonEntry(endpoint: Endpoint): object {
  if (endpoint.transport === "stdio") return { command: endpoint.command, args: endpoint.args };
  return { type: endpoint.transport === "http+sse" ? "sse" : "http", url: endpoint.url };
}

function tomlTable(name: string, entries: object): string {
  const lines = Object.entries(entries).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return `[${name}]\n${lines.join("\n")}`;
}

export const RECIPES: readonly Recipe[] = [
  {
    id: "claude-code",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
    api: ANTHROPIC,
    setUp: ({ url, servers, waitMs }) => ({
      args: [
        ..."-p hi --strict-mcp-config --mcp-config mcp.json --allowedTools".split(" "),
        ...Object.keys(servers).map((name) => `mcp__${name}`),
      ],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: "dummy",
        // By default the model gets only names, until it searches for a tool.
        ENABLE_TOOL_SEARCH: "false",
        MCP_TIMEOUT: waitMs?.toString(),
        MCP_SERVER_CONNECTION_BATCH_SIZE: "64",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_TELEMETRY: "1",
        DISABLE_AUTOUPDATER: "1",
      },
      files: { "mcp.json": JSON.stringify({ mcpServers: each(servers, commonEntry) }) },
    }),
  },
  {
    id: "codex",
    package: "@openai/codex",
    version: "0.177.3",
    program: ".bin/codex",
    api: RESPONSES,
    setUp: ({ url, servers, waitMs }) => ({
      args: ["exec", "--skip-git-repo-check", "hi"],
      env: { DUMMY_KEY: "dummy" },
      files: {
        ".codex/config.toml": [
          // A model that it knows would have to search for the tools.
          'model = "stand-in"\nmodel_provider = "local"\ncheck_for_update_on_startup = false',
          waitMs ? `mcp_optional_startup_grace_ms = ${waitMs}` : "",
          tomlTable("analytics", { enabled: false }),
          tomlTable("model_providers.local", {
            name: "local",
            base_url: `${url}/v1`,
            env_key: "DUMMY_KEY",
            wire_api: "responses",
          }),
          ...Object.entries(servers).map(([name, endpoint]) =>
            tomlTable(`mcp_servers.${name}`, {
              ...(endpoint.transport === "stdio" ? commonEntry(endpoint) : { url: endpoint.url }),
              ...(waitMs && { startup_timeout_sec: waitMs / 1000 }),
              default_tools_approval_mode: "approve",
            }),
          ),
        ].join("\n\n"),
      },
    }),
  },
  {
    id: "gemini-cli",
    package: "@google/gemini-cli",
    version: "0.72.0",
    program: ".bin/gemini",
    api: GEMINI,
    setUp: ({ url, servers, waitMs }) => ({
      // With nobody to ask, it would hide each tool that has the name of one of its own that need approval.
      args: ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", "hi"],
      env: {
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_API_KEY: "dummy",
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
      },
      files: {
        ".gemini/settings.json": JSON.stringify({
          security: { auth: { selectedType: "gemini-api-key" } },
          privacy: { usageStatisticsEnabled: false },
          telemetry: { enabled: false },
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
          // Without trust it withholds a server's tools under -p.
          mcpServers: each(servers, (endpoint) => ({ ...commonEntry(endpoint), trust: true, timeout: waitMs })),
        }),
      },
    }),
  },
  {
    id: "copilot-cli",
    package: "@github/copilot",
    version: "1.0.102",
    program: `@github/copilot-linux-${process.arch}/copilot`,
    api: CHAT_COMPLETIONS,
    setUp: ({ url, servers, cache, waitMs }) => ({
      args: ["-p", "hi", "--disable-builtin-mcps", ...Object.keys(servers).map((name) => `--allow-tool=${name}`)],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: "dummy",
        COPILOT_MODEL: "stand-in",
        COPILOT_AUTO_UPDATE: "false",
        // It asks nothing of a model whose context cannot hold the tools.
        COPILOT_PROVIDER_MAX_PROMPT_TOKENS: "5000000",
        COPILOT_PKG_CACHE_HOME: cache,
      },
      files: {
        ".copilot/mcp-config.json": JSON.stringify({
          mcpServers: each(servers, (endpoint) => ({
            type: "local",
            ...commonEntry(endpoint),
            tools: ["*"],
            timeout: waitMs,
          })),
        }),
      },
    }),
  },
  {
    id: "opencode",
    package: "opencode-ai",
    version: "1.19.5",
    program: `opencode-linux-${process.arch}/bin/opencode`,
    api: CHAT_COMPLETIONS,
    setUp: ({ url, servers, waitMs }) => ({
      args: ["run", "hi"],
      env: {
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
        OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      },
      files: {
        ".config/opencode/opencode.json": JSON.stringify({
          autoupdate: false,
          share: "disabled",
          model: "local/stand-in",
          provider: {
            local: {
              npm: "@ai-sdk/openai-compatible",
              options: { baseURL: `${url}/v1`, apiKey: "dummy" },
              models: { "stand-in": { modalities: { input: ["text", "image", "audio"], output: ["text"] } } },
            },
          },
          mcp: each(servers, (endpoint) => ({
            ...(endpoint.transport === "stdio"
              ? { type: "local", command: [endpoint.command, ...endpoint.args] }
              : { type: "remote", url: endpoint.url }),
            timeout: waitMs,
          })),
        }),
      },
    }),
  },
];
