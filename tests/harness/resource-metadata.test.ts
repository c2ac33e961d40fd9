import { expect, onTestFinished, test } from "vitest";
import { oauth, PROTECTED, SIGNED_IN } from "../reference/http/oauth.js";
import { referenceSite } from "../reference/index.js";
import { failuresOf, judgeUrl } from "../support/judge.js";

test.each([`${PROTECTED}/`, PROTECTED])("the metadata of the endpoint /mcp/ is found at %s", async (path) => {
  const documents = (origin) => ({
    [path]: { resource: `${origin}/mcp/`, authorization_servers: ["https://login.example"] },
  });
  const site = await referenceSite([oauth({ challenge: () => 'Bearer scope="read"', documents })]);
  onTestFinished(() => site.close());
  const report = await judgeUrl(`${site.url}/`, { ...SIGNED_IN, spec: ["2025-11-25"] });
  expect(failuresOf(report)).toEqual({});
  expect(report.results.find(({ rule }) => rule === "auth/metadata-discoverable").status).toBe("pass");
});
