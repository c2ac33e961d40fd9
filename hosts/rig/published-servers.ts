/** A published stdio server. Its keys are made up, and what it fronts is not there. */
export interface PublishedServer {
  readonly registry: "npm" | "pypi";
  /** The first is the server, at a pinned version. */
  readonly packages: readonly [string, ...string[]];
  /** The package's executable, then its arguments. */
  readonly argv: readonly [string, ...string[]];
  readonly env: Readonly<Record<string, string>>;
}

function from(registry: PublishedServer["registry"]) {
  const words = (text: string) => text.split(" ") as [string, ...string[]];
  return (packages: string, command: string, env: PublishedServer["env"] = {}): PublishedServer => ({
    registry,
    packages: words(packages),
    argv: words(command),
    env,
  });
}

const npm = from("npm");
const pypi = from("pypi");
const NOWHERE = "http://127.0.0.1:1";

/** Every server gets these, since they share the names of their switches. */
export const QUIET = { DO_NOT_TRACK: "1", CI: "1", FASTMCP_CHECK_FOR_UPDATES: "off", SENTRY_DSN: "" };

export const PUBLISHED_SERVERS: readonly PublishedServer[] = [
  npm("@modelcontextprotocol/server-filesystem@2026.8.31", "mcp-server-filesystem ."),
  npm("@modelcontextprotocol/server-filesystem@0.6.2", "mcp-server-filesystem ."),
  npm("@modelcontextprotocol/server-memory@2026.8.31", "mcp-server-memory"),
  npm("@modelcontextprotocol/server-everything@2026.8.31", "mcp-server-everything"),
  npm("@modelcontextprotocol/server-sequential-thinking@2026.8.31", "mcp-server-sequential-thinking"),
  npm("@modelcontextprotocol/server-github@2025.4.8", "mcp-server-github"),
  npm("@modelcontextprotocol/server-postgres@0.6.2", "mcp-server-postgres postgresql://127.0.0.1:1/none"),
  npm("@playwright/mcp@0.0.86", "playwright-mcp"),
  npm("chrome-devtools-mcp@1.13.0", "chrome-devtools-mcp --no-usage-statistics --no-performance-crux", {
    CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1",
  }),
  npm("@upstash/context7-mcp@4.7.1", "context7-mcp"),
  npm("@notionhq/notion-mcp-server@2.5.2", "notion-mcp-server", { NOTION_TOKEN: "dummy" }),
  npm("tavily-mcp@0.2.22", "tavily-mcp", { TAVILY_API_KEY: "dummy" }),
  npm("@eslint/mcp@0.3.13", "mcp"),
  npm("figma-developer-mcp@0.13.2", "figma-developer-mcp --stdio", { FIGMA_API_KEY: "dummy" }),
  npm("firecrawl-mcp@3.26.0", "firecrawl-mcp", { FIRECRAWL_API_KEY: "dummy" }),
  npm("@sentry/mcp-server@0.39.0", "sentry-mcp", { SENTRY_ACCESS_TOKEN: "dummy" }),
  npm("@softeria/ms-365-mcp-server@0.155.0", "ms-365-mcp-server"),
  npm("@dokploy/mcp@0.30.7", "dokploy-mcp", { DOKPLOY_URL: NOWHERE, DOKPLOY_API_KEY: "dummy" }),
  npm("@zereight/mcp-gitlab@2.1.64", "mcp-gitlab", { GITLAB_API_URL: NOWHERE, GITLAB_PERSONAL_ACCESS_TOKEN: "dummy" }),
  pypi("mcp-server-time==2026.10.19", "mcp-server-time"),
  pypi("mcp-server-time==0.6.2 mcp==1.1.0", "mcp-server-time --local-timezone UTC"),
  pypi("mcp-server-git==2026.10.19", "mcp-server-git"),
  pypi("mcp-server-fetch==2026.10.24", "mcp-server-fetch"),
  pypi("mcp-server-sqlite==2025.4.25 mcp==1.6.0 pydantic==2.10.6", "mcp-server-sqlite --db-path test.db"),
  pypi("markitdown-mcp==0.0.1a8", "markitdown-mcp"),
  pypi("duckduckgo-mcp-server==0.7.0", "duckduckgo-mcp-server"),
  pypi("awslabs.aws-documentation-mcp-server==1.2.3", "awslabs.aws-documentation-mcp-server"),
  pypi("mcp-atlassian==0.23.1", "mcp-atlassian", {
    JIRA_URL: NOWHERE,
    JIRA_PERSONAL_TOKEN: "dummy",
    CONFLUENCE_URL: NOWHERE,
    CONFLUENCE_PERSONAL_TOKEN: "dummy",
  }),
  pypi("arxiv-mcp-server==0.8.2", "arxiv-mcp-server"),
  pypi("excel-mcp-server==2.2.2", "excel-mcp-server stdio --allow-dir ."),
  pypi("mcp-server-motherduck==1.1.0", "mcp-server-motherduck --db-path :memory: --read-write"),
  pypi("wikipedia-mcp==2.0.1", "wikipedia-mcp"),
  pypi("mcp-grafana==2.1.1", "mcp-grafana", { GRAFANA_URL: NOWHERE, GRAFANA_USAGE_STATS: "disabled" }),
];
