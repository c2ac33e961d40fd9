import { NO_SUCH_NAME, traffic, type Reply } from "../../harness/api.js";

export const unknownMethod = traffic({
  name: "a request for an unknown method",
  run: ({ client }) => client.request(`${NO_SUCH_NAME}/method`),
});

/** A router may take anything under a known prefix for its own. */
const NEAR_MISSES = [`tools/${NO_SUCH_NAME}`];

export const unknownMethods = traffic({
  name: "requests for other unknown methods",
  uses: { unknownMethod },
  async run({ client, unknownMethod: first, someOf, hasRoom }) {
    const replies: Reply[] = [first];
    for (const method of first.error && hasRoom() ? someOf(NEAR_MISSES, 0) : [])
      replies.push(await client.request(method, {}, { faulty: "an unknown method" }));
    return replies;
  },
});

/** Starts a sentence. */
export function describeUnknown({ request: { method } }: Reply): string {
  return NEAR_MISSES.includes(method)
    ? `A request for the unknown method ${method}`
    : "A request for an unknown method";
}
