import { describeReply, Failure, probe, Skip } from "../../harness/api.js";
import { noneRouted } from "../shared/routing.js";
import { promptGets } from "../traffic/samples.js";

export default probe({
  id: "prompts/get-served",
  title: "A server that lists prompts serves prompts/get",
  fix: "Add a handler for prompts/get.",
  needs: { capability: "prompts", read: true },
  uses: { samples: promptGets },
  clauses: [{ level: "COMPAT", at: "server/prompts#getting-a-prompt" }],
  check({ samples }) {
    const [first] = samples;
    if (!first) throw new Skip("no prompt was fetched");
    if (!noneRouted(samples)) return;
    throw new Failure(`Prompts are listed, but prompts/get got ${describeReply(first.reply)}.`, first.reply);
  },
});
