import { existsSync } from "node:fs";
import { relative } from "node:path";
import { variableFor } from "../../harness/reproduce/shell.js";
import { isReadable, isSecretName } from "../../harness/secrets/harmless.js";
import { commandPieces, variableSecrets, type Secret } from "../../harness/secrets/index.js";
import { isSecret } from "../../harness/secrets/secret.js";
import { headerPieces, urlPieces } from "../../harness/secrets/values.js";
import { mapValues } from "../../schemas/json.js";
import { CONFIG_FORMAT_VERSION } from "../config-schema.js";
import { commandOf, type CheckOptions } from "../options.js";
import { UsageError } from "../usage.js";

const SCHEMA = "./node_modules/mcp-conformance/schemas/config.schema.json";

/** A config reads no variable in these, so it could only hold the secret itself. */
export function refuseSecretsInAddress(options: CheckOptions): void {
  const command = commandOf(options);
  const written = [...(command ? commandPieces(command) : []), ...urlPieces(options.url ?? "")].filter(isSecret);
  if (written.some(isSurelySecret)) {
    throw new UsageError(
      "The server's command or URL seems to hold a secret, and the config is meant to be committed. Pass it with --env or --header, or as $NAME inside a single-quoted --server.",
    );
  }
}

/** The config file for these options, and the variables that it reads in place of their secrets. */
export function configFor(options: CheckOptions, baseline: string): { text: string; variables: string[] } {
  const { server, url, from, name, cwd, header = [], env = {}, timeout, startupTimeout, runTimeout, jobs } = options;
  const headers = [header].flat().flatMap((line) => (typeof line === "string" ? [headerFor(line)] : []));
  const values = mapValues(env, (value, key) =>
    variableSecrets(key, value, cwd).some(isSurelySecret) ? `\${${key}}` : value,
  );
  const config = {
    $schema: existsSync(SCHEMA) ? SCHEMA : undefined,
    formatVersion: CONFIG_FORMAT_VERSION,
    server,
    url,
    from,
    name,
    cwd: cwd && (relative(".", cwd).replaceAll("\\", "/") || undefined),
    header: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    env: Object.keys(values).length > 0 ? values : undefined,
    timeout,
    startupTimeout,
    runTimeout,
    jobs,
    baseline,
  };
  const read = JSON.stringify([config.header, config.env, server]).matchAll(/\$\{?(?:env:)?([A-Z_][A-Z\d_]*)/g);
  const variables = [...new Set([...read].flatMap(([, variable]) => variable ?? []))];
  return {
    text: `${JSON.stringify(config, undefined, 2)}\n`,
    variables: variables.filter((each) => !/^(?:HOME|PWD|PATH)$/.test(each)),
  };
}

/** Masking hides whatever it is unsure of, but a config that lost an ordinary setting would not work. */
function isSurelySecret({ name, value }: Secret): boolean {
  return isSecretName(name) || (value.length >= 16 && !/[\s/\\]/.test(value) && !isReadable(value));
}

function headerFor(line: string): [string, string] {
  const [name = "", value = ""] = line.split(/:(.*)/s).map((part) => part.trim());
  if (/^(?:\w+ )?\$(?:\{[\w:]+}|\w+)$/.test(value)) return [name, value];
  const pieces = headerPieces(name, value, "TOKEN").map((piece) =>
    isSecret(piece) ? `\${MCP_${variableFor(piece.name).toUpperCase()}}` : piece,
  );
  return [name, pieces.join("")];
}
