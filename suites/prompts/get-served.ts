import { describeReply } from "../../harness/expect.js";
import { Failure, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { samplePrompts } from "../../harness/samples.js";
import { noneRouted } from "../shared/routing.js";

export default probe({
  id: "prompts/get-served",
  title: "A server that lists prompts serves prompts/get",
  fix: "Add a handler for prompts/get.",
  needs: { capability: "prompts", read: true },
  clauses: [{ level: "COMPAT", at: "server/prompts#getting-a-prompt" }],
  async check({ client }) {
    const samples = await samplePrompts(client);
    const [first] = samples;
    if (!first) throw new Skip("no prompt was fetched");
    if (!noneRouted(samples)) return;
    throw new Failure(`Prompts are listed, but prompts/get got ${describeReply(first.reply)}.`, first.reply);
  },
});
