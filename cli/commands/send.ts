import { createInterface } from "node:readline";
import type { Command } from "commander";
import { isObject, parseJson, type JsonObject } from "../../harness/basics/json.js";
import type { Listener, Sent } from "../../harness/lab/send.js";
import { allSecrets, argumentSecrets, masker, maskJson, maskReport, type Secret } from "../../harness/secrets/index.js";
import { isReadable, isSecretName } from "../../harness/secrets/harmless.js";
import { oneOf, UsageError } from "../../library/usage.js";
import { printable } from "../../reports/escape.js";
import { EXIT } from "../../reports/gate.js";
import { renderJson } from "../../reports/json.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { interruptible } from "../interrupt.js";
import { addLabFlags, labOptions, type LabFlags } from "../lab.js";
import { appearanceOf, print } from "../streams.js";

interface SendFlags extends LabFlags {
  spec?: string;
  raw?: true;
  answer?: string;
}

const STATUS: Record<Sent["outcome"], number> = { accepted: EXIT.passed, error: EXIT.failed, none: EXIT.unjudged };

export function defineSend(program: Command, launch: readonly string[] | undefined): void {
  addLabFlags(program.command("send").description("make one request, and print the reply"))
    .argument("[method]", "such as tools/list")
    .argument("[params]", "a JSON object")
    .option("--spec <revision>", "the revision to speak (default: the newest that the server does)")
    .option("--answer <json>", "accept the server's elicitations with this content")
    .option("--raw", "send the lines of stdin exactly as typed, with no opening")
    .option("--verbose", "show the whole exchange on stderr")
    .action((method: string | undefined, json: string | undefined, flags: SendFlags) =>
      send(method, json, flags, launch),
    );
}

async function send(
  method: string | undefined,
  json: string | undefined,
  flags: SendFlags,
  launch: readonly string[] | undefined,
): Promise<void> {
  const { raw = false, verbose = false } = flags;
  if (raw && method !== undefined)
    throw new UsageError("--raw reads whole messages from stdin, so it takes no method.");
  if (!raw && !method?.trim()) throw new UsageError("Name the method, as in: send tools/list -- node server.js");
  const params = json === undefined ? undefined : paramsOf(json);
  if (raw && flags.answer !== undefined)
    throw new UsageError("--raw sends only what you type, so it takes no --answer.");
  const answer = flags.answer === undefined ? undefined : answerOf(flags.answer, params);
  const spec = oneOf("revision", flags.spec ?? "latest", [...REVISIONS, "latest"]);
  const revision = spec === "latest" ? undefined : spec;
  const options = await labOptions(flags, launch);
  const { labTarget } = await import("../../library/lab.js");
  const { sendOne } = await import("../../harness/lab/send.js");
  const { sendRaw } = await import("../../harness/lab/raw.js");
  const { renderSent } = await import("../../reports/terminal/sent.js");
  const replies: Promise<void>[] = [];
  const sent = await interruptible(async (signal) => {
    const { target, settings } = await labTarget({ ...options, signal });
    const secrets = [...target.secrets, ...allSecrets([params, answer].flatMap(secretsIn))];
    const mask = masker(secrets);
    const listener: Listener = {
      reply(message) {
        const masked = maskJson(message, mask);
        const printed = print(raw ? `${printable(JSON.stringify(masked))}\n` : renderJson(masked));
        // A failure to print is thrown below, once the server has been ended.
        printed.catch(() => {});
        replies.push(printed);
      },
      warn: (text) => void process.stderr.write(`warning: ${printable(mask(text))}\n`),
    };
    const result = await (method === undefined
      ? sendRaw(target, settings, { lines: linesOfStdin, revision }, listener)
      : sendOne(target, settings, { method, params, revision, answer }, listener));
    const { outcome: _outcome, ...texts } = result;
    maskReport(texts, secrets);
    return { ...result, ...texts };
  });
  await Promise.all(replies);
  const unanswered = sent.outcome === "none";
  process.stderr.write(renderSent({ ...sent, unanswered }, { ...appearanceOf(process.stderr), verbose }));
  process.exitCode = STATUS[sent.outcome];
}

/** What was typed is not repeated, since it may hold a secret. */
function paramsOf(json: string): JsonObject {
  const params = parseJson(json);
  if (isObject(params)) return params;
  const fault = params === undefined ? "are not JSON" : "must be a JSON object";
  throw new UsageError(`The params ${fault}. Put them in single quotes, as in '{"name":"echo"}'.`);
}

/** It may also start with the tool's name, as it does for a check. */
function answerOf(text: string, params: JsonObject | undefined): JsonObject {
  const [, name, json = ""] = /^(?:([^={]+)=)?(.*)$/s.exec(text) ?? [];
  const answer = parseJson(json);
  if (!isObject(answer)) throw new UsageError(`--answer takes a JSON object, as in --answer '{"confirm":true}'.`);
  if (name === undefined || name.trim() === params?.name) return answer;
  throw new UsageError("--answer names another tool than the params do. It needs no name here.");
}

/** The reply is what was asked for, so ordinary words and the server's own handles stay readable in it. */
function secretsIn({ taskId: _task, cursor: _cursor, ...params }: JsonObject = {}): Secret[] {
  return argumentSecrets(params).filter(
    ({ name, value }) => isSecretName(name) || /\d/.test(value) || !isReadable(value),
  );
}

function linesOfStdin(ended: Promise<void>): AsyncIterable<string> {
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  void ended.then(() => lines.close());
  return lines;
}
