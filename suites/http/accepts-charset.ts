import { describeResponse, dig, Failure, isSuccess, JSON_TYPE, probe } from "../../harness/api.js";
import { postOf, responseIn, STREAMABLE } from "../shared/http.js";
import { HTTP_COMPAT, servedLike, statusFor, usualPost } from "./support/statuses.js";

const WITH_CHARSET = `${JSON_TYPE}; charset=utf-8`;

export default probe({
  id: "http/accepts-charset",
  title: "A Content-Type with a charset is accepted",
  fix: "Compare only the media type of Content-Type. Many HTTP libraries add charset=utf-8 on their own.",
  needs: { transports: STREAMABLE, turn: "ordered" },
  clauses: HTTP_COMPAT,
  async check({ client }) {
    const exchange = await statusFor(client, postOf(client, { "Content-Type": WITH_CHARSET }));
    if (isSuccess(exchange) && dig(responseIn(exchange), "result")) return;
    if (servedLike(await usualPost(client), exchange)) return;
    const got = describeResponse(exchange);
    throw new Failure(`A request with Content-Type: ${WITH_CHARSET} was refused with ${got}.`, exchange);
  },
});
