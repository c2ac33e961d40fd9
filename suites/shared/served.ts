import {
  Blocked,
  describeReply,
  Failure,
  isUnrouted,
  LISTS,
  NamedFailure,
  probe,
  type Clause,
  type ListKind,
  type Probe,
} from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";

export { isUnrouted };

/** Only the modern pages oblige a server to answer. Hosts have always listed whatever is declared. */
function clausesFor(capability: string): Clause[] {
  const at = `server/${capability}#capabilities`;
  return [
    { ...LEGACY, level: "COMPAT", at },
    { ...MODERN, level: "MUST", at },
  ];
}

/** The rule that a declared capability's list method is routed. Later pages are the pagination rules' business. */
export function listServed(id: string, kind: ListKind, clauses = clausesFor(LISTS[kind].capability)): Probe {
  const { method, capability } = LISTS[kind];
  return probe({
    id,
    title: `A server that declares ${capability} answers ${method}`,
    fix: `Answer ${method}, with or without params, if only with an empty list. Or stop declaring ${capability}.`,
    needs: { capability },
    clauses,
    async check({ client }) {
      const [first] = (await client.list(kind)).pages;
      if (!first?.error) return;
      const refusal = `${method} got ${describeReply(first)}`;
      if (isUnrouted(first)) throw new Failure(`The server declares ${capability}, but ${refusal}.`, first);

      // The second bare request tells a dislike of it from a server that was not ready yet.
      if (!("params" in first.request.body) && (await client.request(method, {})).result) {
        const again = await client.request(method);
        if (again.error)
          throw new NamedFailure("params required", `Without params, which are optional, ${refusal}.`, again);
      }
      // It may lack a database or credentials, which is legal and shows nothing.
      throw new Blocked(refusal);
    },
  });
}
