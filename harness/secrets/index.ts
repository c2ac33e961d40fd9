import type { CallSettings } from "../basics/settings.js";
import { isSecretName } from "./harmless.js";
import { isSecret, type Secret } from "./secret.js";
import { secretsWithin, secretsInJson, urlPieces } from "./values.js";

export { commandPieces, commandSecrets, variableSecrets } from "./command.js";
export { isCredential } from "./harmless.js";
export { masker, maskJson, maskReport, respelled, type Mask } from "./mask.js";
export { shown, type Secret } from "./secret.js";

/** All that must not be shown: what the user gave, the secrets of our own environment, and the parts of both. */
export function allSecrets(given: readonly Secret[]): Secret[] {
  const whole = [...given, ...inheritedSecrets()];
  return [...whole, ...whole.filter(({ kind }) => kind !== "part").flatMap(secretsWithin)];
}

/** Nobody chose these for the server and no report lists them, so here only what looks like a secret is one. */
function inheritedSecrets(): Secret[] {
  return Object.entries(process.env).flatMap(([name, value = ""]): Secret[] => {
    if (isSecretName(name)) return value.length >= 8 && !/^(?:\/|[a-z]:\\)/i.test(value) ? [{ name, value }] : [];
    const inUrl = /^[\w+:]+:\/\/\S+$/.test(value) ? urlPieces(value).filter(isSecret) : [];
    const token = /\bBearer ([\w.~+/=-]{8,})/i.exec(value)?.[1];
    return [...inUrl.filter((part) => isSecretName(part.name)), ...(token ? [{ name: "TOKEN", value: token }] : [])];
  });
}

export function argumentSecrets(json: unknown): Secret[] {
  return secretsInJson("ARGUMENT", json ?? {}, true).map((secret) => ({ ...secret, kind: "argument" }));
}

export function callSecrets({ named, answers }: CallSettings): Secret[] {
  return [...named.map((call) => call.arguments), ...answers.values()].flatMap(argumentSecrets);
}
