import type { Diagnosis } from "../../reports/report.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { quote } from "../basics/json.js";
import { evidenceOf } from "../wire/evidence.js";
import { describeReply } from "../wire/message.js";
import { Unanswered } from "../wire/outcomes.js";
import type { FailedHandshake } from "./connector.js";
import type { Handshake } from "./survey.js";

type Explanation = Pick<Diagnosis, "cause" | "message" | "fix">;

const SHOWN_FRAMES = 4;

/** One account of why no opening worked. */
export function diagnoseOpening({ connection, handshake, ending }: FailedHandshake): Diagnosis {
  const { answer } = handshake;
  const received = (connection.backlog ?? []).filter(({ frame }) => frame.from === "server").slice(0, SHOWN_FRAMES);
  const exit =
    ending.exit && !ending.exit.spawnError ? { code: ending.exit.code, signal: ending.exit.signal } : undefined;
  return {
    ...explain({ connection, handshake, ending }),
    evidence: [answer.request, ...received.map(({ frame }) => frame)].flatMap(evidenceOf),
    ...(exit && { exit }),
    ...(ending.stderr && { stderr: ending.stderr }),
  };
}

function explain({ connection, handshake: { answer }, ending }: FailedHandshake): Explanation {
  if (!(answer instanceof Unanswered)) {
    return {
      cause: "refused",
      message: `The server accepts no opening: initialize got ${describeReply(answer)}, and server/discover showed no modern server.`,
      fix: "Answer initialize with a result, or server/discover for 2026-07-28. The error may name a setting that is missing.",
    };
  }
  const { spawnError, code } = ending.exit ?? {};
  // Shells report a missing program as 127 or 9009, and one that cannot be run as 126.
  const missing = spawnError === "ENOENT" || code === 127 || code === 9009;
  if (answer.kind === "ended" && (missing || spawnError || code === 126)) {
    return {
      cause: "not-started",
      message: `The command ${missing ? "was not found" : "could not be run"}: it ${answer.what}.`,
      fix: "Check the program's name, path and permissions, and run the same command in a terminal.",
    };
  }
  const traffic = (connection.backlog ?? []).filter(({ frame }) => frame.from === "server");
  if (traffic.some(({ frame }) => /^content-length:/i.test(frame.text))) {
    return {
      cause: "not-mcp",
      message: "The server frames messages with Content-Length headers, as a language server does.",
      fix: "Read and write one JSON message per line, with no headers.",
    };
  }
  if (connection.garbled) {
    return {
      cause: "not-mcp",
      message: "The server's answer to initialize is not valid JSON-RPC, or does not carry the request's id.",
      fix: "Write each response as one line of JSON, with the id of the request that it answers.",
    };
  }
  if (answer.kind === "silence" && connection.replyIfAny(answer.request) && connection.startupMs === undefined) {
    return {
      cause: "answers-after-eof",
      message: "The server answers only after its stdin closes. Clients keep stdin open, so none can connect.",
      fix: "Handle each line as it arrives instead of reading to the end, and flush stdout after each message.",
    };
  }
  const noise = traffic.some(({ frame }) => frame.value === undefined) ? " What it wrote to stdout is not MCP." : "";
  if (answer.kind === "ended") {
    return {
      cause: "exited",
      message: `The server ${answer.what} before it answered initialize.${noise}`,
      fix: `${ending.stderr ? "Its stderr may say why. " : ""}Run the command in a terminal: a stdio server stays up and waits for input. It may lack an argument, or a variable (--env).`,
    };
  }
  return {
    cause: "silent",
    message: `The server never answered initialize: it ${answer.what}.${noise}`,
    fix: "Check that the command serves MCP on stdio, not on a port, and flushes stdout. If it is only slow to start, raise --startup-timeout.",
  };
}

export function diagnoseCounterOffer({ asked, offered, answer }: Handshake): Diagnosis {
  return {
    cause: "no-common-revision",
    message: `Asked for ${asked}, the server offers ${quote(offered)}, and it accepts none of ${REVISIONS.join(", ")}.`,
    fix: "Answer initialize with the protocolVersion that was asked for if the server implements it, and otherwise with one that it does.",
    evidence: evidenceOf(answer),
  };
}
