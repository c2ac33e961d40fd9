import { fileURLToPath } from "node:url";
import type { Run } from "../library/sdk-matrix.js";
import { CARGO, GO, JDK, MAVEN, NPM, PYTHON, type Command, type Toolchain } from "./toolchains.js";

/** Its commands run in its directory. */
export interface Sdk {
  /** The name of its directory. */
  readonly id: string;
  readonly name: string;
  readonly package: string;
  /** The directory of the server's source, where an older release shares it with a newer one. */
  readonly source?: string;
  readonly toolchains: readonly Toolchain[];
  readonly build: readonly Command[];
  /** Prints the installed version of the package, as the first x.y.z of its output. */
  readonly version: Command;
  /** Serves stdio, or Streamable HTTP when a port is appended. */
  readonly serve: Command;
  readonly env?: Readonly<Record<string, string>>;
  /** A true fault that comes and goes, which the matrix cannot hold. Its rule is skipped. */
  readonly race?: { readonly transport: Run["transport"]; readonly rule: string; readonly reason: string };
  /** What a reader of its results should know, for docs/sdks.md. */
  readonly note?: string;
}

type Recipe = Omit<Sdk, "id" | "name">;

export function npm(name: string): Recipe {
  return {
    package: name,
    toolchains: [NPM],
    build: [
      ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"],
      ["npm", "exec", "--no", "--prefix", "../..", "--", "tsc"],
    ],
    version: ["node", "--print", `require("./node_modules/${name}/package.json").version`],
    serve: ["node", "dist/server.js"],
  };
}

export function pip(name: string, source: string): Recipe {
  const python = ".venv/bin/python";
  return {
    package: name,
    source,
    toolchains: [PYTHON],
    build: [
      ["python3", "-m", "venv", ".venv"],
      [python, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "-r", "requirements.txt"],
    ],
    version: [python, "-c", `from importlib.metadata import version; print(version("${name}"))`],
    serve: [python, `../${source}/server.py`],
    env: { FASTMCP_CHECK_FOR_UPDATES: "off", FASTMCP_TELEMETRY_MODE: "off" },
  };
}

function goModule(id: string, name: string, source = id): Recipe & Pick<Sdk, "id"> {
  const output = `../${id}/dist/server`;
  return {
    id,
    package: name,
    source,
    toolchains: [GO],
    build: [["go", "build", "-C", `../${source}`, `-modfile=../${id}/go.mod`, "-buildvcs=false", "-o", output, "."]],
    version: ["go", "list", "-m", name],
    serve: ["dist/server"],
  };
}

const GO_SDK = "github.com/modelcontextprotocol/go-sdk";
const MCP_GO = "github.com/mark3labs/mcp-go";

/** The releases of one SDK share a name, and are oldest first. */
export const SDKS: readonly Sdk[] = [
  { id: "typescript-1.17", name: "TypeScript SDK", ...npm("@modelcontextprotocol/sdk") },
  {
    id: "typescript-1",
    name: "TypeScript SDK",
    ...npm("@modelcontextprotocol/sdk"),
    note: "Over HTTP the server has no sessions, since this SDK leaves their bookkeeping to the application.",
  },
  { id: "typescript-2", name: "TypeScript SDK", ...npm("@modelcontextprotocol/server") },
  { id: "python-1.12", name: "Python SDK", ...pip("mcp", "python-1") },
  { id: "python-1", name: "Python SDK", ...pip("mcp", "python-1") },
  { id: "python-2", name: "Python SDK", ...pip("mcp", "python-2") },
  { id: "fastmcp-2", name: "FastMCP", ...pip("fastmcp", "fastmcp") },
  { id: "fastmcp-3", name: "FastMCP", ...pip("fastmcp", "fastmcp") },
  { id: "fastmcp", name: "FastMCP", ...pip("fastmcp", "fastmcp") },
  { name: "Go SDK", ...goModule("go-1.2", GO_SDK, "go") },
  {
    name: "Go SDK",
    ...goModule("go", GO_SDK),
    note: "Over HTTP it speaks 2026-07-28 only with the option `Stateless`, which is off by default.",
  },
  { name: "mcp-go", ...goModule("mcp-go-0.43", MCP_GO, "mcp-go") },
  {
    name: "mcp-go",
    ...goModule("mcp-go", MCP_GO),
    race: {
      transport: "stdio",
      rule: "subscriptions/acknowledged-first",
      reason: "When it grants a subscription nothing, its response can overtake the acknowledgement.",
    },
  },
  {
    id: "rust",
    name: "Rust SDK",
    package: "rmcp",
    toolchains: [CARGO],
    build: [["cargo", "build", "--locked", "--target-dir", "target"]],
    version: ["cargo", "tree", "--locked", "--package", "rmcp", "--depth", "0"],
    serve: ["target/debug/interop-server"],
  },
  {
    id: "java",
    name: "Java SDK",
    package: "io.modelcontextprotocol.sdk:mcp",
    toolchains: [JDK, MAVEN],
    build: [["mvn", "--batch-mode", "--quiet", "clean", "compile", "dependency:copy-dependencies"]],
    version: ["find", "target/dependency", "-name", "mcp-[0-9]*.jar"],
    // The quick compiler alone makes the many short launches cheaper.
    serve: ["java", "-XX:TieredStopAtLevel=1", "-cp", "target/classes:target/dependency/*", "Server"],
    race: {
      transport: "stdio",
      rule: "jsonrpc/request-answered",
      reason:
        "On a busy machine it can lose a reply, since a thread gives up sending after waiting 100 ms for another.",
    },
  },
];

export function directoryOf({ id }: Pick<Sdk, "id">): string {
  return fileURLToPath(new URL(id, import.meta.url));
}
