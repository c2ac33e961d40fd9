import { keepUnanswered, traffic } from "../../harness/api.js";
import { CAUSES } from "./support/causes.js";
import { measuredRule } from "./support/measured.js";

const undeclaredTools = traffic({
  name: "the tools that are not declared",
  needs: { turn: "harmful" },
  async run({ client }) {
    if (client.declares("tools")) return;
    const request = client.start("tools/list", undefined, { faulty: "tools/list without the capability" });
    await client.replyIfAny(request).catch(keepUnanswered);
  },
});

/** Over HTTP, it gives the GET that follows the opening time to be answered. */
const roundTrip = traffic({
  name: "a request after the GET",
  run: async ({ client }) => void (client.connection.http && (await client.sync())),
});

/** A tool that is kept for an app is meant to stay from the model. */
const NOT_HERE: readonly string[] = [...Object.values(CAUSES).flat(), "for the app only"];

export default measuredRule({
  id: "hosts/tools-offered",
  title: "No fault in a schema or a reply keeps a tool from the model",
  fix: "Correct what the finding names. Leave an optional field out instead of sending null.",
  uses: { undeclaredTools, roundTrip },
  lossesOf: ({ losses }) => losses.filter(({ cause, costs }) => costs !== "connection" && !NOT_HERE.includes(cause)),
});
