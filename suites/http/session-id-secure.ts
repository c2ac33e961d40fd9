import { HEADER, NamedFailure, quote, resultIn, review, Skip } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { NO_SESSION, WITH_SESSIONS } from "./support/statuses.js";

/** Even in base64, this many characters hold only 48 bits. */
const GUESSABLE_CHARS = 8;

export default review({
  id: "http/session-id-secure",
  title: "Session ids are unique and hard to guess",
  fix: "Draw a new id for each session from a secure random source, such as a random UUID, never from a counter or the clock.",
  needs: { transports: STREAMABLE },
  clauses: [{ ...WITH_SESSIONS, level: "SHOULD", at: "basic/transports#session-management" }],
  check({ survey }) {
    const ids = survey.handshakes
      .filter(({ answer }) => resultIn(answer))
      .flatMap(({ answer }) => answer.request.frame.http?.headers[HEADER.session.toLowerCase()] || []);
    const [first, second] = ids;
    if (first === undefined) throw new Skip(NO_SESSION);
    const issued = { kind: "event", text: `the server issued ${ids.map((id) => quote(id)).join(", ")}` } as const;
    if (new Set(ids).size < ids.length)
      throw new NamedFailure("repeated", "Several sessions were given the same id.", issued);
    const varies = (_char: string, index: number): boolean => !second || ids.some((id) => id[index] !== first[index]);
    const varying = Math.max(...ids.map((id) => id.split("").filter(varies).length));
    if (varying > GUESSABLE_CHARS) return;
    const what = second ? "Session ids differ in" : "The session id has";
    throw new NamedFailure(
      "guessable",
      `${what} no more than ${GUESSABLE_CHARS} characters, so one can be guessed.`,
      issued,
    );
  },
});
