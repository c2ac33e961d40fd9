// The process that stands in for an in-memory server. The other end of the socket is in command.ts.
// It is CommonJS, which Node starts sooner.
const { connect } = require("node:net");
const { createInterface } = require("node:readline");

const socket = connect(process.argv[2]);
const send = (kind, value) => socket.write(`${JSON.stringify([kind, value])}\n`);
let exiting = false;

async function exit({ code, signal }) {
  if (exiting) return;
  exiting = true;
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  if (!signal) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

send("pid", process.pid);
process.on("SIGTERM", () => send("sigterm"));
process.stdin.on("data", (bytes) => send("stdin", bytes.toString("base64"))).on("end", () => send("end"));
// A client that closes our output does not decide when the server ends.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

socket.on("close", () => void exit({ code: 1 }));
createInterface({ input: socket })
  .on("error", (error) => process.stderr.write(`Lost the reference server: ${error.message}\n`))
  .on("line", (line) => {
    const [kind, value] = JSON.parse(line);
    if (kind === "exit") void exit(value);
    else process[kind].write(Buffer.from(value, "base64"));
  });
