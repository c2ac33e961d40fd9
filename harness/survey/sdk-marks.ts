import { NO_SUCH_NAME } from "../wire/names.js";

/** How an SDK writes its replies. Each pattern is tried on `<method> <reply>`. `npm run interop` checks them. */
export interface Marks {
  /** Its package's name. */
  readonly name: string;
  /** Every result of `initialize` or `server/discover` looks like this. Other servers' may too. */
  readonly opening: RegExp;
  /** So does every error for a method that does not exist. */
  readonly unknownMethod: RegExp;
  /** Each has a weight. They name the SDK when they add up to `ENOUGH`, so one that a person might write weighs less. */
  readonly signs: readonly (readonly [weight: number, pattern: RegExp, words: string])[];
  /** The SDK whose signs it shows too. */
  readonly builtOn?: string;
}

export const ENOUGH = 3;

const RESULT_FIRST = /^\S+ \{"result":\{"/;
const ID_FIRST = /^\S+ \{"jsonrpc":"2\.0","id":[^,]+,"result":\{"/;
const PYTHON_UNKNOWN = /"Invalid request parameters"|"message":"Method not found"/;
const about = (pattern: string): RegExp => new RegExp(pattern.replaceAll("NAME", NO_SUCH_NAME));

export const MARKS: readonly Marks[] = [
  {
    name: "@modelcontextprotocol/sdk",
    opening: RESULT_FIRST,
    unknownMethod: /Method not found"/,
    signs: [
      [3, /"(?:message|text)":"MCP error -32\d{3}: /, 'errors that begin with "MCP error"'],
      [3, /^tools\/call .*"code":-32603,"message":"\[\\n {2}\{\\n/, "Zod's issues as an internal error"],
      [3, /"execution":\{"taskSupport":"forbidden"\}/, "its default taskSupport"],
    ],
  },
  {
    name: "@modelcontextprotocol/server",
    opening: RESULT_FIRST,
    unknownMethod: /Method not found"/,
    signs: [
      [3, /"message":"Invalid [\w/]+ request: \[\\n/, "its wording for invalid params"],
      [2, about('"code":-32602,"message":"(?:Tool|Prompt) NAME not found"'), "its wording for an unknown name"],
      [1, /^server\/discover \{"result":\{/, "its member order"],
    ],
  },
  {
    name: "mcp",
    opening: ID_FIRST,
    unknownMethod: PYTHON_UNKNOWN,
    signs: [
      [3, /"message":"Invalid request parameters","data":""/, "its wording for invalid params"],
      [2, /"capabilities":\{"experimental":\{\},.*"listChanged":false\}/, "its default capabilities"],
      [1, /"error":\{"code":0,/, "error code 0"],
      [1, /"title":"\w+Arguments"/, "its titles for schemas"],
    ],
  },
  {
    name: "fastmcp",
    builtOn: "mcp",
    opening: ID_FIRST,
    unknownMethod: PYTHON_UNKNOWN,
    signs: [
      [3, /"_?fastmcp":\{/, "its key in _meta"],
      [2, about(`"Unknown (?:tool|prompt): 'NAME'"`), "its wording for an unknown name"],
      [1, /"(?:Unknown resource|Resource not found): (?:Unknown resource: )?'/, "its wording for an unknown resource"],
      [1, /"extensions":\{"io\.modelcontextprotocol\/ui":\{\}\}/, "its default capabilities"],
    ],
  },
  {
    name: "github.com/modelcontextprotocol/go-sdk",
    opening: ID_FIRST,
    unknownMethod: /JSON RPC not handled|"method not found: \\"/,
    signs: [
      [3, /JSON RPC not handled: \\"/, "its wording for an unknown method"],
      [1, /"message":"method not found: \\"/, "its wording for an unknown method"],
      [1, /"code":-32602,"message":"unknown (?:tool|prompt) \\"/, "its wording for an unknown name"],
      [1, /\/list .*"code":-32602,"message":"invalid params"\}/, "its wording for a bad cursor"],
      [1, /"result":\{"capabilities":\{(?:"completions":\{\},)?"logging":\{\}/, "its default capabilities"],
    ],
  },
  {
    name: "github.com/mark3labs/mcp-go",
    opening: ID_FIRST,
    unknownMethod: /"Method \S+ not found"/,
    signs: [
      [
        3,
        /"(tool|prompt) '[^']*' not found: \1 not found"|"handler not found for resource URI '/,
        "its wording for an unknown name",
      ],
    ],
  },
  {
    name: "rmcp",
    opening: ID_FIRST,
    unknownMethod: about('"code":-32601,"message":"NAME'),
    signs: [
      [2, /^(\S+) .*"code":-32601,"message":"\1"\}/, "a method's name as the whole error"],
      [1, /"code":-32602,"message":"tool not found"\}/, "its wording for an unknown tool"],
      [2, /"message":"invalid parameters for [\w/]+","data":\{"detail":/, "its wording for invalid params"],
      [2, /' not found","data":\{"available_prompts":/, "its wording for an unknown prompt"],
    ],
  },
  {
    name: "io.modelcontextprotocol.sdk:mcp",
    opening: ID_FIRST,
    unknownMethod: /"Method not found: /,
    signs: [
      [3, /"Unknown tool: invalid_tool_name"/, "its wording for an unknown tool"],
      [3, /"Invalid prompt name","data":"Prompt not found: /, "its wording for an unknown prompt"],
    ],
  },
  // No server on it has been measured, so only a project file can name it.
  { name: "ModelContextProtocol", opening: /^/, unknownMethod: /^/, signs: [] },
];
