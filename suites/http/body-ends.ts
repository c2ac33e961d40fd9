import { duration, probe, settlesWithin, Skip } from "../../harness/api.js";
import { isStream } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { postsOfEachMethod } from "../traffic/methods.js";
import { postClauses } from "./support/statuses.js";

export default probe({
  id: "http/body-ends",
  title: "A JSON response ends after its body",
  fix: "End the HTTP response once the JSON is written, and count Content-Length in bytes. Clients read to the end before they parse.",
  needs: { transports: STREAMABLE },
  uses: { posts: postsOfEachMethod },
  // 2024-11-05 knows no response in the body of a POST.
  clauses: [{ until: "2024-11-05", level: "COMPAT", at: "basic/transports#http-with-sse" }, ...postClauses("MUST")],
  async check({ client, posts, fail }) {
    const bodies = [...posts].filter(([, post]) => !isStream(post));
    if (bodies.length === 0) throw new Skip("every request was answered with a stream");
    const { timeoutMs } = client.connection;
    await settlesWithin(Promise.all(bodies.map(([, { finished }]) => finished)), timeoutMs);
    const [method, post] = bodies.find(([, { end }]) => end === undefined) ?? [];
    if (post)
      fail(
        "",
        `The JSON for ${method} came whole, but its HTTP response had not ended ${duration(timeoutMs)} later.`,
        post,
      );
  },
});
