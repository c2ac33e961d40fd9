import { monitor, NO_SUCH_NAME } from "../../harness/api.js";
import { fullPromptGets, oddPromptGets } from "../traffic/filled.js";
import { promptGets } from "../traffic/samples.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "prompts/get-shape",
  title: "Prompt messages fit the revision's schema",
  fix: 'Give each message the role "user" or "assistant", and one content block of a type that the negotiated revision has.',
  needs: { capability: "prompts" },
  idle: "no prompt was fetched",
  uses: { promptGets, fullPromptGets, oddPromptGets },
  clauses: [{ level: "MUST", at: "server/prompts#promptmessage" }],
  // Any result for an unknown prompt is already the finding of prompts/unknown-name.
  watch: (context) =>
    watchResultShape(context, ["prompts/get"], (_violation, { request }) => request.params.name === NO_SUCH_NAME),
});
