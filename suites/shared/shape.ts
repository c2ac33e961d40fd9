import {
  givesContent,
  isObject,
  isShapeField,
  LIMITS,
  LIST_KINDS,
  listOr,
  LISTS,
  quote,
  subjectOf,
  withoutContent,
  type Clause,
  type Exhibit,
  type Listeners,
  type MonitorContext,
  type Reply,
} from "../../harness/api.js";
import type { ExtensionName } from "../../schemas/extensions.js";
import { formatPath, checkExtension, type Violation } from "../../schemas/protocol.js";

/** Fields of every result that have rules of their own, so that one cause stays one finding. */
const JUDGED_ELSEWHERE = new Set<unknown>(["resultType", "ttlMs", "cacheScope", "_meta"]);

/** Listeners that hold the results of some methods to the revision's schema. */
export function watchResultShape(
  { protocol, pass, fail }: MonitorContext<Clause>,
  methods: readonly string[],
  judgedElsewhere: (violation: Violation, reply: Reply) => boolean = () => false,
): Listeners {
  return {
    result(reply) {
      if (!methods.includes(reply.request.method)) return;
      pass();
      for (const violation of protocol.checkResult(reply.request, reply.result)) {
        if (JUDGED_ELSEWHERE.has(violation.path[0]) || judgedElsewhere(violation, reply)) continue;
        const { subject, path, exhibits } = locate(reply, violation.path);
        // List positions are left out of the subject, which must be the same from run to run.
        const field = formatPath(path.filter((step) => typeof step === "string"));
        // Where content stands in the wrong place, its type is the fault and not what it says.
        const isContent = givesContent(reply.request.method) && !isShapeField(path.at(-1));
        const fault = isContent ? violation.message.replace(/, not ".*"$/s, ", not a string") : violation.message;
        fail(`${subject} ${field}`.trim(), `In ${subject}, ${formatPath(path) || "the value"} ${fault}.`, ...exhibits);
      }
    },
  };
}

/** Names the item that a path into a result falls in, and gives the path from there. */
export function locate(
  reply: Reply,
  path: Violation["path"],
): { subject: string; path: Violation["path"]; exhibits: Exhibit[] } {
  const { method, params } = reply.request;
  const [field, index, ...rest] = path;
  const kind = LIST_KINDS.find((candidate) => candidate === field && LISTS[candidate].method === method);
  const item = kind && typeof index === "number" ? listOr(reply.result?.[kind])[index] : undefined;
  if (kind && isObject(item))
    return { subject: subjectOf(kind, item), path: rest, exhibits: itemExhibits(reply, item) };
  const named = params.name ?? params.uri;
  return {
    subject: `the ${method} result${named === undefined ? "" : ` for ${quote(named, 200)}`}`,
    path,
    exhibits: [reply],
  };
}

/** A large item can have thousands of faults, and is written out once for all of them. */
const excerpts = new WeakMap<object, string>();

/** The request, and the one item out of a reply that may be far too long to show. */
export function itemExhibits(reply: Reply, item: unknown): Exhibit[] {
  const text = (isObject(item) && excerpts.get(item)) || `… ${quote(item, LIMITS.evidenceChars)}`;
  if (isObject(item)) excerpts.set(item, text);
  const shown = givesContent(reply.request.method) ? withoutContent(text, true, ["content"]) : text;
  return [reply.request, { kind: "received", text: shown }];
}

/** The faults of a value under a definition of an extension's model. `root` is what the value is called. */
export function modelFaults(
  extension: ExtensionName,
  definition: string,
  value: unknown,
  ...root: string[]
): { field: string; text: string }[] {
  return checkExtension(extension, definition, value).map(({ path, message }) => ({
    field: formatPath([...root, ...path.filter((step) => typeof step === "string")]),
    text: `${formatPath([...root, ...path])} ${message}`,
  }));
}
