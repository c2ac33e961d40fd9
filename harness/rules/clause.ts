import type { Level } from "../../reports/report.js";
import { extensionAt, EXTENSIONS, type ExtensionName } from "../../schemas/extensions.js";
import { within, type Revision, type Span } from "../../schemas/revisions.js";

/** What binds the server in a span of revisions. The level belongs here, since it changes between revisions. */
export interface Clause extends Span {
  readonly level: Level;
  /** A page of that revision and a heading's anchor, such as `server/resources#error-handling`. */
  readonly at: string;
  /** What gives the level, where that is no key word under the heading. */
  readonly basis?: "schema" | "json-rpc" | "conflicting-texts";
}

/** What every rule says of itself, whatever its kind. */
export interface RuleInfo<C extends Clause = Clause> {
  /** `<topic>/<name>`, which is also its path under `suites/`. Released ids never change. */
  readonly id: string;
  /** What a conforming server does. */
  readonly title: string;
  /** What the server's author should change. */
  readonly fix: string;
  /** Disjoint spans. The rule does not exist in a revision that none covers. */
  readonly clauses: readonly C[];
}

export function clauseFor<C extends Clause>(rule: RuleInfo<C>, revision: Revision): C | undefined {
  return rule.clauses.find((clause) => within(revision, clause));
}

/** A clause under a heading of an extension's own text. Its rule runs only on a server that uses the extension. */
export function extensionClause(name: ExtensionName, level: Level, heading: string, basis?: Clause["basis"]): Clause {
  return { ...EXTENSIONS[name].span, level, at: `extensions/${name}#${heading}`, ...(basis && { basis }) };
}

export function specUrl(revision: Revision, { at }: Clause): string {
  const source = extensionAt(at)?.source;
  if (source)
    return `https://github.com/${source.repository}/blob/${source.commit}/${at.replace(/^[^#]*/, source.path)}`;
  return `https://modelcontextprotocol.io/specification/${revision}/${at.replace(/\/index(?=#|$)/, "")}`;
}
