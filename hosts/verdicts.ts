import type { Survey } from "../harness/api.js";
import { HOST_IDS, type Diagnosis, type HostId, type HostVerdict, type Report } from "../reports/report.js";
import { alterationsOf } from "./alterations.js";
import { about } from "./features.js";
import { MEASURED } from "./measured.js";
import { predict, type Prediction } from "./predict.js";

/** These stop any client. The others may be the checker's own trouble, such as a key that it lacks. */
const STOPS_ALL = new Set<Diagnosis["cause"] | undefined>([
  "not-started",
  "exited",
  "silent",
  "answers-after-eof",
  "not-mcp",
  "refused",
  "unreachable",
  "wrong-path",
]);

/** Adds each host's verdict, and to each failure the hosts that it breaks. */
export function withHostVerdicts(report: Report, survey: Survey, ids: readonly HostId[] = HOST_IDS): Report {
  const predictions = predict(survey, report.server.transport, ids);
  if (predictions.length === 0) {
    const connects = STOPS_ALL.has(report.diagnosis?.cause) ? false : null;
    const reason = "the checker could not open the server";
    const chosen = MEASURED.hosts.filter(({ id }) => ids.includes(id));
    return {
      ...report,
      hosts: chosen.map(({ id, version }) => ({ id, version, connects, lost: [], altered: [], reason })),
    };
  }
  const broken = hostsBrokenByRule(predictions.filter(({ unknown }) => !unknown));
  const results = report.results.map((result) => {
    const breaks = result.status === "fail" && broken.get(result.rule);
    return breaks ? { ...result, breaks: [...breaks] } : result;
  });
  return { ...report, results, hosts: predictions.map(verdictOf) };
}

function verdictOf({ host, era, visit, losses, connects, lost, unknown }: Prediction): HostVerdict {
  const { id, version } = host;
  if (unknown) return { id, version, connects: null, lost: [], altered: [], reason: unknown };
  const gone = new Set(lost);
  const altered = (visit.tools ?? []).flatMap((tool) => {
    const message = gone.has(tool) ? "" : alterationsOf(tool, host, era).join(" ");
    return message ? { tool: tool.name, message } : [];
  });
  const [worst] = losses;
  return { id, version, connects, lost: lost.map(({ name }) => name), altered, ...(worst && { reason: worst.why }) };
}

/** A rule whose fault was seen and costs nothing has an empty set. One that the hosts were not tried with has none. */
function hostsBrokenByRule(predictions: readonly Prediction[]): Map<string, Set<HostId>> {
  const broken = new Map<string, Set<HostId>>();
  const hostsOf = (rule: string): Set<HostId> => broken.get(rule) ?? broken.set(rule, new Set()).get(rule) ?? new Set();
  for (const { host, signs, visit, losses } of predictions) {
    const ofTools = (visit.tools ?? []).flatMap(({ traits }) => [...traits.keys()]);
    for (const feature of new Set([...signs.map((sign) => sign.feature), ...ofTools]))
      about(feature).rules.forEach(hostsOf);
    for (const rule of losses.flatMap(({ cause }) => about(cause).rules)) hostsOf(rule).add(host.id);
  }
  return broken;
}
