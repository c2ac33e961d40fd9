import { traffic } from "../../../harness/api.js";
import { FOREIGN_URI } from "../../traffic/missing-resource.js";
import { uriFault } from "../../shared/uri.js";

/** Subscribes to a listed resource and leaves again, in a legacy revision. */
export const resourceSubscription = traffic({
  name: "a subscription to a resource",
  needs: { turn: "ordered" },
  async run({ client }) {
    const listed = (await client.items("resources")).map(({ uri }) => uri);
    const uri = listed.find((candidate) => !uriFault(candidate)) ?? FOREIGN_URI;
    return [
      await client.request("resources/subscribe", { uri }),
      await client.request("resources/unsubscribe", { uri }),
    ];
  },
});
