import { keepUnanswered, settlesWithin, traffic } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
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

const standingStream = traffic({
  name: "the answer to the GET",
  async run({ client }) {
    const { http } = client.connection;
    if (!http || http.sse || eraOf(client.revision) === "modern") return;
    if (!http.streamable.listening) await client.sync();
    const { listening } = http.streamable;
    if (listening) await settlesWithin(listening.answered, client.connection.graceMs);
  },
});

/** The last two are what the server means to keep from the model. */
const NOT_HERE: readonly string[] = [...Object.values(CAUSES).flat(), "for the app only", "client capability"];

export default measuredRule({
  id: "hosts/tools-offered",
  title: "No fault in a schema or a reply keeps a tool from the model",
  fix: "Correct what the finding names. Leave an optional field out instead of sending null.",
  uses: { undeclaredTools, standingStream },
  lossesOf: ({ losses }) => losses.filter(({ cause, costs }) => costs !== "connection" && !NOT_HERE.includes(cause)),
});
