import { LIST_KINDS, LISTS, readList, traffic, trafficFor, type ListKind } from "../../harness/api.js";

/** Every page of each declared list. */
export const lists = traffic({
  name: "the lists",
  async run({ client }) {
    // One that is lost says nothing about the others.
    const declared = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
    await Promise.allSettled(declared.map((kind) => client.list(kind)));
  },
});

/** Data may change between pages, so what one reading shows proves little. */
export const secondReading = trafficFor((kind: ListKind) =>
  traffic({ name: `a second ${LISTS[kind].method}`, run: ({ client }) => readList(client, kind) }),
);
