import { UsageError } from "./usage.js";

/** How the checker gets a token of its own. */
export interface AccessOptions {
  /** Sign in as a host does, and judge each step. It registers a client, and contacts the server's issuer. */
  oauth?: boolean;
  /** A client that the issuer knows, or the URL of its metadata document. `MCP_CLIENT_SECRET` holds its secret. */
  clientId?: string;
  /** The loopback redirect that this client has registered. Default `http://127.0.0.1/callback` on a free port. */
  redirectUri?: string;
  /** The scopes to ask for, with spaces between them, in place of those that the server names. */
  scope?: string;
  /** Serve a throwaway issuer at this loopback URL, and check the server with its right and wrong tokens. */
  testIssuer?: string;
  /** Called with a login page that a person has to open. Without it, such a sign-in fails. */
  onSignIn?: (url: string) => void;
}

/** Laid over the options of a server to which they do not apply. */
export const NO_ACCESS: AccessOptions = {
  oauth: undefined,
  clientId: undefined,
  redirectUri: undefined,
  scope: undefined,
  testIssuer: undefined,
};

export function rejectBadAccess({
  oauth,
  clientId,
  redirectUri,
  scope,
  testIssuer,
  ...target
}: AccessOptions & Partial<Record<"trace" | "from" | "name", unknown>>): void {
  if (oauth !== undefined && typeof oauth !== "boolean") throw new UsageError("The oauth option takes true or false.");
  if (oauth && testIssuer !== undefined) throw new UsageError("Give --oauth or --test-issuer, not both.");
  if ((oauth || testIssuer !== undefined) && target.trace !== undefined)
    throw new UsageError("--trace judges a recording, so there is nothing to sign in to.");
  // Each server names its own issuer, which would be sent the secret.
  if (clientId !== undefined && target.from !== undefined && target.name === undefined)
    throw new UsageError("--client-id is for one server, so with --from it needs --name.");
  const texts = { "--client-id": clientId, "--redirect-uri": redirectUri, "--scope": scope };
  for (const [flag, value] of Object.entries(texts).filter(([, given]) => given !== undefined)) {
    if (!oauth && !(flag === "--scope" && testIssuer !== undefined)) throw new UsageError(`${flag} needs --oauth.`);
    if (typeof value !== "string" || (flag !== "--scope" && !value.trim()))
      throw new UsageError(`${flag} needs a value.`);
  }
  if (redirectUri !== undefined) loopbackUrl("--redirect-uri", redirectUri, "http://127.0.0.1:8765/callback");
  if (testIssuer !== undefined) loopbackUrl("--test-issuer", testIssuer, "http://127.0.0.1:9400");
}

function loopbackUrl(flag: string, text: string, example: string): void {
  const url = typeof text === "string" && URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url?.protocol === "http:" && !/[?#@]/.test(text) && url.port !== "0";
  if (!isPlain || !/^(?:localhost|127(?:\.\d+){3}|\[::1])$/.test(url.hostname))
    throw new UsageError(`${flag} takes an http:// URL on 127.0.0.1, [::1] or localhost, such as ${example}.`);
}
