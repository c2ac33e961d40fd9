// The unfaulted server on real stdio: npx tsx tests/reference/main.ts [revision,...]
import { isRevision, REVISIONS } from "../../schemas/revisions.js";
import { referenceProcess, speaks } from "./index.js";

const revisions: readonly string[] = process.argv[2]?.split(",") ?? REVISIONS;
if (!revisions.every(isRevision)) {
  process.stderr.write(`Give revisions separated by commas, from: ${REVISIONS.join(", ")}\n`);
  process.exit(2);
}

const server = referenceProcess(speaks(...revisions))();
process.stdin.pipe(server.stdin);
server.stdout.pipe(process.stdout);
server.stderr.pipe(process.stderr);
process.exitCode = (await server.exited).code ?? 1;
process.stdin.destroy();
