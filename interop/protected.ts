import { rulesOf } from "../reports/summary.js";
import { build } from "./build.js";
import { reportOn } from "./check.js";
import { npm, pip, type Sdk } from "./sdks.js";

interface SetUp {
  readonly name: string;
  readonly flags: readonly string[];
  readonly serve?: Sdk["serve"];
  /** The rules that it truly fails. */
  readonly fails: readonly string[];
}

const ISSUER = "http://127.0.0.1:9400";
const TEST_ISSUER = [`--test-issuer=${ISSUER}`, `--env=ISSUER=${ISSUER}`];
/** It publishes nothing for clients of 2025-03-26, and its verifiers take too few scopes for an invalid token. */
const OF_FASTMCP = ["auth/insufficient-scope", "auth/issuer-discoverable"];

/** The set-ups of docs/http.md, and the SDKs' own authorization servers. They are no part of the matrix. */
export const PROTECTED: readonly (Sdk & { readonly setUps: readonly SetUp[] })[] = [
  {
    id: "typescript-protected",
    name: "TypeScript SDK",
    ...npm("@modelcontextprotocol/server"),
    setUps: [
      { name: "JWTs", flags: TEST_ISSUER, fails: [] },
      {
        name: "its router",
        flags: ["--oauth"],
        serve: ["node", "dist/own-issuer.js"],
        // The SDK's example provider throws plain errors, and compares redirects once more, with the port.
        fails: ["auth/invalid-token", "auth/loopback-port", "auth/token-response"],
      },
    ],
  },
  {
    id: "fastmcp-protected",
    name: "FastMCP",
    ...pip("fastmcp", "fastmcp-protected"),
    setUps: [
      { name: "JWTs", flags: TEST_ISSUER, fails: OF_FASTMCP },
      { name: "introspection", flags: [...TEST_ISSUER, "--env=OPAQUE_TOKENS=1"], fails: OF_FASTMCP },
      { name: "its router", flags: ["--oauth"], fails: ["auth/issuer-identified", "auth/loopback-port"] },
    ],
  },
];

/** Gives the problems. */
export async function checkProtected(sdk: (typeof PROTECTED)[number], namespace: boolean): Promise<string[]> {
  await build(sdk);
  const problems = [];
  for (const { name, flags, serve = sdk.serve, fails } of sdk.setUps) {
    const { results } = await reportOn({ ...sdk, serve }, "streamable-http", namespace, ["--rule=auth", ...flags]);
    const failed = rulesOf(results.filter(({ status }) => status === "fail")).toSorted();
    if (failed.join() !== fails.join())
      problems.push(`With ${name} it fails [${failed.join()}], not [${fails.join()}].`);
  }
  return problems;
}
