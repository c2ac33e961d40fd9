import { loadProtocol } from "../../schemas/protocol.js";
import { isRevision, type Revision } from "../../schemas/revisions.js";
import { dig, objectOr, parseJson } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { settlesWithin } from "../basics/time.js";
import type { Connection } from "../client/connection.js";
import { NEWEST_LEGACY } from "../survey/handshake.js";
import { versionIn } from "../transports/http/headers.js";
import type { Target } from "../transports/target.js";
import { resultIn } from "../wire/outcomes.js";
import { objectionsTo } from "./objections.js";
import { SendRun, type Listener, type Sent } from "./send.js";

interface RawInput {
  /** Called once the server is there to take them. The lines stop when `ended` resolves. */
  lines(ended: Promise<void>): AsyncIterable<string>;
  /** Without it, the one that the lines name, or else the newest that the server speaks. */
  readonly revision: Revision | undefined;
}

/** Sends each line as it is, with no opening of its own, and waits for a request's reply before the next line. */
export function sendRaw(target: Target, settings: RunSettings, input: RawInput, listener: Listener): Promise<Sent> {
  const run = new SendRun(target, settings);
  const { lab } = run;
  return run.perform(async () => {
    const diagnosis = await lab.survey();
    if (diagnosis && !lab.pool.everStarted) return diagnosis;
    let spoken = lab.scheduler.survey.revisions.at(-1) ?? NEWEST_LEGACY;
    const connection = await lab.pool.connect(true);
    connection.observe(({ from, value, text }) => {
      if (from === "client") return;
      if (dig(value, "error")) run.noteError();
      if (value === undefined) listener.warn(`The server wrote something that is no message: ${text}`);
      else listener.reply(value);
    });
    let number = 0;
    for await (const line of input.lines(connection.ended)) {
      number++;
      const value = parseJson(line);
      const opens = dig(value, "method") === "initialize";
      if (opens) connection.clientCapabilities = objectOr(dig(value, "params", "capabilities"));
      spoken = opens
        ? (revisionIn(dig(value, "params", "protocolVersion")) ?? NEWEST_LEGACY)
        : (revisionIn(versionIn(value)) ?? spoken);
      const objections = objectionsTo(value, loadProtocol(input.revision ?? spoken));
      for (const objection of objections) listener.warn(`Line ${number}: ${objection}`);
      spoken = (await sendLine(run, connection, line, objections.length > 0)) ?? spoken;
    }
    // What follows a notification or a broken line has no id to wait for.
    await settlesWithin(connection.ended, connection.graceMs);
    if (connection.endedBecause && run.sent.outcome !== "none")
      listener.warn(`The server ${connection.endedBecause.what}.`);
    await run.finish(connection);
    return undefined;
  });
}

/** Gives the revision that the line negotiated, if it did. */
async function sendLine(
  run: SendRun,
  connection: Connection,
  line: string,
  odd: boolean,
): Promise<Revision | undefined> {
  const calls = connection.send(line, { unreadable: odd });
  const answers = await Promise.all(
    calls.filter(({ kind }) => kind === "request").map((call) => connection.replyTo(call)),
  );
  if (answers.length === 0 && connection.http) {
    const frame = connection.lastSent;
    await settlesWithin(connection.ended, connection.graceMs);
    await run.confirm(frame?.text === line ? frame : undefined, connection.graceMs);
  }
  for (const answer of answers) run.note(answer);
  return revisionIn(resultIn(answers.find(({ request }) => request.method === "initialize"))?.protocolVersion);
}

function revisionIn(version: unknown): Revision | undefined {
  return isRevision(version) ? version : undefined;
}
