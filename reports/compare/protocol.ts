import { eraOf, REVISIONS, type Era } from "../../schemas/revisions.js";
import type { ServerProfile } from "../report.js";
import type { Change } from "./comparison.js";
import { objectOr, isObject } from "../../schemas/json.js";
import { merged, type View } from "./views.js";

const subject = "protocol";

export function protocolChanges(before: ServerProfile, after: ServerProfile, views: readonly View[]): Change[] {
  const transport: Change = {
    kind: "review",
    subject,
    path: "transport",
    message: `changed from ${before.transport} to ${after.transport}`,
    old: before.transport,
    new: after.transport,
  };
  // Capabilities come and go with revisions, so a gained one is not held to those of another.
  const known = views.filter(({ basis }) => basis === "known");
  const capabilities = known.flatMap((view) =>
    capabilityChanges(before, after, view).map((change) => [change, view] as const),
  );
  return [
    ...eraChanges(before, after),
    ...revisionChanges(before, after),
    ...merged(capabilities, known),
    ...(before.transport === after.transport ? [] : [transport]),
  ];
}

function revisionChanges(before: ServerProfile, after: ServerProfile): Change[] {
  // What --spec left unasked on either side is unknown, not lost.
  return REVISIONS.filter((revision) => ![...before.unasked, ...after.unasked].includes(revision)).flatMap(
    (revision): Change[] => {
      const [was, is] = [before.revisions.includes(revision), after.revisions.includes(revision)];
      if (was === is) return [];
      const message = is
        ? `now speaks ${revision}`
        : `no longer speaks ${revision}, so a client with only that revision cannot connect`;
      return [
        {
          kind: is ? "safe" : "breaking",
          subject,
          path: "revisions",
          message,
          old: before.revisions,
          new: after.revisions,
        },
      ];
    },
  );
}

function eraChanges(before: ServerProfile, after: ServerProfile): Change[] {
  const speaks = ({ revisions }: ServerProfile, era: Era): boolean =>
    revisions.some((revision) => eraOf(revision) === era);
  return (["legacy", "modern"] as const)
    .filter((era) => speaks(before, era) !== speaks(after, era))
    .map((era) => {
      const gained = speaks(after, era);
      const message = `${gained ? "gained" : "lost"} the ${era} era, so ${era}-only clients can ${gained ? "now" : "no longer"} connect`;
      return { kind: gained ? "safe" : "breaking", subject, path: "era", message, old: before.era, new: after.era };
    });
}

function capabilityChanges(before: ServerProfile, after: ServerProfile, view: View): Change[] {
  const old = pathsIn(view.before.find(({ capabilities }) => capabilities)?.capabilities ?? before.capabilities);
  const now = pathsIn(view.after.find(({ capabilities }) => capabilities)?.capabilities ?? after.capabilities);
  const outermost = (paths: string[], others: string[]): string[] => {
    const own = new Set(paths);
    for (const path of others) own.delete(path);
    return [...own].filter((path) => ![...path.matchAll(/\./g)].some(({ index }) => own.has(path.slice(0, index))));
  };
  // Sides with no revision in common are compared across eras, and the modern era has tasks as an extension.
  const moved = (path: string): boolean =>
    path === "tasks" && before.era === "legacy" && eraOf(view.revision) === "modern";
  return [
    ...outermost(old, now).map((path): Change => ({
      kind: moved(path) ? "review" : "breaking",
      subject,
      path: `capabilities.${path}`,
      message: "no longer declared",
      old: true,
      new: false,
    })),
    ...outermost(now, old).map((path): Change => ({
      kind: "safe",
      subject,
      path: `capabilities.${path}`,
      message: "now declared",
      old: false,
      new: true,
    })),
  ];
}

/** The dotted paths of what is declared. These two only group others, so an empty one declares nothing. */
function pathsIn(capabilities: unknown, prefix = ""): string[] {
  return Object.entries(objectOr(capabilities)).flatMap(([name, value]) => {
    const isGroup = prefix === "" && (name === "experimental" || name === "extensions");
    const own = !isGroup && (value === true || isObject(value)) ? [prefix + name] : [];
    return [...own, ...pathsIn(value, `${prefix}${name}.`)];
  });
}
