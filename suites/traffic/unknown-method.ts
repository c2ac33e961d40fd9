import { NO_SUCH_NAME, traffic } from "../../harness/api.js";

export const unknownMethod = traffic({
  name: "a request for an unknown method",
  run: ({ client }) => client.request(`${NO_SUCH_NAME}/method`),
});
