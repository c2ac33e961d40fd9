import type { RunSettings } from "../harness/basics/settings.js";
import type { Access } from "../harness/oauth/access.js";
import type { Site } from "../harness/transports/http/channel.js";
import { isLoopback } from "../harness/wire/http.js";
import type { AccessOptions } from "./access-options.js";
import { UsageError } from "./usage.js";

/** The test issuer is serving once this resolves, so a server that is launched later finds it. */
export async function accessOf(
  options: AccessOptions & { env?: Readonly<Record<string, string>> },
  site: Site | undefined,
  settings: RunSettings,
): Promise<Access | undefined> {
  const { oauth, clientId, redirectUri, scope, testIssuer, onSignIn, env } = options;
  if (!oauth && testIssuer === undefined) return undefined;
  const flag = oauth ? "--oauth" : "--test-issuer";
  if (!site) throw new UsageError(`${flag} needs --url. A stdio server takes credentials from --env.`);
  if (Object.keys(site.origin.userHeaders).some((name) => name.toLowerCase() === "authorization"))
    throw new UsageError(
      `${flag} gets its own token, so it cannot go with an Authorization header or a login in the URL.`,
    );
  const scopes = scope?.split(/\s+/).filter(Boolean);
  if (testIssuer === undefined) {
    const { SECRET_VARIABLE, SignIn } = await import("../harness/oauth/sign-in.js");
    const secret = (env?.[SECRET_VARIABLE] ?? process.env[SECRET_VARIABLE])?.trim() || undefined;
    const client = clientId === undefined ? undefined : { id: clientId.trim(), secret };
    const redirect = redirectUri === undefined ? undefined : new URL(redirectUri);
    return new SignIn(site, settings, { client, scopes, redirect, onSignIn });
  }
  const { host, port } = new URL(testIssuer);
  if (isLoopback(site.origin.url) && port === site.origin.url.port)
    throw new UsageError("--test-issuer needs a port of its own, not that of --url.");
  const { TestAccess } = await import("../harness/oauth/test-access.js");
  return TestAccess.start(site, settings, testIssuer.trim(), scopes).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== "listen") throw error;
    throw new UsageError(`The test issuer cannot listen on ${host} (${error.code}). Choose another port.`);
  });
}
