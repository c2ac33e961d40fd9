import { editOutput, onEndOfInput, onStart } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "a megabyte on stderr": { plant: onStart((peer) => peer.writeStderr("log line\n".repeat(120_000))) },
    "CRLF line ends": { plant: editOutput((line) => line.replace(/\n$/, "\r\n")) },
  },
  fails: {
    "a banner": { plant: onStart((peer) => peer.writeStdout("Server running\n")), says: /"Server running"/ },
    "a prompt with no newline": { plant: onStart((peer) => peer.writeStdout("Loading... ")), says: /Loading/ },
    "a JSON log line": { plant: onStart((peer) => peer.writeStdout('{"level":30,"method":"GET"}\n')), says: /level/ },
    "a copy of each reply in a log line": { plant: editOutput((line) => `sending ${line}${line}`), says: /sending/ },
    "a byte order mark": { plant: onStart((peer) => peer.writeStdout("\uFEFF")), says: /byte order mark/ },
    "a farewell": {
      plant: onEndOfInput((peer, next) => {
        peer.writeStdout("Bye\n");
        next();
      }),
      says: /Bye/,
    },
    "Content-Length framing": {
      plant: editOutput((line) => `Content-Length: ${Buffer.byteLength(line) - 1}\r\n\r\n${line.trimEnd()}`),
      says: /Content-Length header/,
    },
  },
});
