import type { Diagnosis } from "../../reports/report.js";
import { quote } from "../basics/json.js";
import { evidenceOf } from "../wire/evidence.js";
import type { RecordedLaunch } from "./launch.js";

const LOOK_LIVE = "Read the host's log for the server's stderr, and check the server's command with --server.";

/** Why the two sides of a launch never agreed on a revision. */
export function diagnoseLaunch({ negotiation: { request, reply }, exit }: RecordedLaunch): Diagnosis {
  const shown = reply ?? request;
  const evidence = shown ? evidenceOf(shown) : [];
  if (exit?.spawnError) {
    const message = `The recorder could not start the server (${exit.spawnError}).`;
    return { cause: "not-started", message, fix: "Give the program's full path in the host's config.", evidence };
  }
  if (reply?.error) {
    const message = `The server refused ${quote(reply.request.method)}: ${quote(reply.error.message, 200)}.`;
    const fix = "Correct any faults of the client. If it has none, --server shows which revisions the server speaks.";
    return { cause: "refused", message, fix, evidence };
  }
  if (reply) {
    const message = "The server's answer shows no revision that both the client and this checker know.";
    return { cause: "no-common-revision", message, fix: "See which revisions it speaks with --server.", evidence };
  }
  if (exit && exit.code !== 0) {
    const message = "The server ended before it had answered an opening.";
    return { cause: "exited", message, fix: LOOK_LIVE, evidence, exit: { code: exit.code, signal: exit.signal } };
  }
  const message = request
    ? `The recording holds no answer to ${quote(request.method)}.`
    : "The recording holds no opening: neither initialize nor a request with a protocol version in its _meta.";
  return { cause: "silent", message, fix: LOOK_LIVE, evidence };
}
