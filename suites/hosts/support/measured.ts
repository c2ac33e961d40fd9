import { review, Skip, narrowed, subjectOf, type Rule } from "../../../harness/api.js";
import type { Loss } from "../../../hosts/losses.js";
import { predict, type Prediction } from "../../../hosts/predict.js";
import { hostNames, type HostId } from "../../../reports/report.js";
import { itemExhibits } from "../../shared/shape.js";
import { HOST_CLAUSE } from "./hosts.js";

type Definition = Pick<Parameters<typeof review>[0], "id" | "title" | "fix" | "uses"> & {
  /** Which of what a host will suffer this rule answers for. */
  lossesOf: (prediction: Prediction) => readonly Loss[];
};

/** A rule that rests on what the real hosts did. Each host is judged under the revision that it will use. */
export function measuredRule({ lossesOf, ...rule }: Definition): Rule {
  return review({
    ...rule,
    needs: { contacts: true },
    clauses: [HOST_CLAUSE],
    check({ survey, transport, settings, revision, fail }) {
      const all = predict(survey, transport, settings.chosenHosts);
      const here = all.filter(({ visit }) => visit.revision === revision);
      const known = here.filter(({ unknown }) => !unknown);
      if (known.length === 0) throw new Skip(here[0]?.unknown ?? "no host will use this revision");
      const causes = new Map<string, { loss: Loss; hostsByFate: Map<string, Set<HostId>> }>();
      for (const prediction of known) {
        for (const loss of lossesOf(prediction)) {
          const cause = causes.get(subjectFor(loss)) ?? { loss, hostsByFate: new Map<string, Set<HostId>>() };
          const hosts = cause.hostsByFate.get(fateOf(loss)) ?? new Set();
          cause.hostsByFate.set(fateOf(loss), hosts.add(prediction.host.id));
          causes.set(subjectFor(loss), cause);
        }
      }
      for (const [subject, { loss, hostsByFate }] of causes) {
        const fates = [...hostsByFate].map(([fate, hosts]) => `${hostNames(...hosts)} will ${fate}`);
        const { culprit, exhibit, why } = loss;
        const exhibits = culprit ? itemExhibits(culprit.reply, culprit.definition) : exhibit ? [exhibit] : [];
        fail(subject, `${fates.join(", and ")}: ${why}.`, ...exhibits);
      }
    },
  });
}

function subjectFor({ culprit, path, cause }: Loss): string {
  return culprit ? `${subjectOf("tools", culprit.definition)} ${path ?? ""}`.trim() : narrowed("", cause);
}

function fateOf({ costs, culprit }: Loss): string {
  if (costs === "connection") return "not connect";
  if (costs === "all") return "lose every tool";
  const [first] = costs;
  if (!first) return "forbid valid arguments";
  return culprit ? "lose a tool" : `lose ${subjectOf("tools", first.definition)} and any after it`;
}
