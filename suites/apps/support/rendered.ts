import {
  Blocked,
  Missed,
  narrowed,
  probe,
  quote,
  Skip,
  succeeded,
  type Exhibit,
  type Probe,
  type Rendering,
} from "../../../harness/api.js";
import { pages, views } from "./views.js";

export const INITIALIZE = "ui/initialize";

/** Reports a fault of the view. The text reads on after its name. */
type Complain = (predicate: string, fault?: string, ...exhibits: Exhibit[]) => void;

interface RenderRule extends Pick<Probe, "id" | "title" | "fix" | "clauses"> {
  /** Gives what kept it from judging this view, if anything did. */
  inspect(rendering: Rendering, complain: Complain, html: string): Promise<Error | void> | Error | void;
}

/** A rule about what each view does in a browser. That comes after the run, so that it slows no request. */
export function renderRule(rule: RenderRule): Probe {
  const { id, title, fix, clauses } = rule;
  return probe({
    id,
    title,
    fix,
    clauses,
    needs: { read: true, render: true },
    uses: { views },
    check({ views, calls, fail }) {
      const shown = pages(views);
      return async ({ stage }) => {
        if (!stage) throw new Error("it needs a browser, and the run has none");
        let hung = false;
        const obstacles: (Error | void)[] = [];
        for (const { uri, html, settings, subject, tools, reply } of shown) {
          const outcome = calls.find(
            ({ call, last }) => succeeded(last) && tools.some(({ name }) => name === call.name),
          );
          const call = outcome && { arguments: outcome.call.arguments, result: outcome.last.result };
          const rendering = await stage.show({
            uri,
            html,
            csp: settings.csp,
            tool: outcome?.call.tool ?? tools[0],
            call,
          });
          const complain: Complain = (predicate, fault, ...exhibits) =>
            fail(narrowed(subject, fault), `The view ${quote(uri, 200)} ${predicate}.`, reply.request, ...exhibits);
          hung ||= rendering.hung;
          obstacles.push(await rule.inspect(rendering, complain, html));
        }
        if (hung) throw new Missed("a view was still busy after --timeout");
        const [first] = obstacles;
        if (first && obstacles.every(Boolean)) throw first;
      };
    },
  });
}

/** Why a view may have done less than it would under a host. */
export function obstacleIn({ blocked, errors, stranded, hung }: Rendering): Error | undefined {
  if (blocked.some(({ isVital }) => isVital)) return new Blocked("the view lacks a script or data: see apps/view-csp");
  if (errors.length > 0) return new Blocked("the view's script broke: see apps/view-errors");
  if (hung) return new Blocked("the view hung");
  return stranded ? new Skip("the view needs the network, which the checker refuses") : undefined;
}

/** Whether its code speaks of the messages that a view and its host exchange. */
export function meansToConnect(html: string): boolean {
  return /<script\b/i.test(html) && /["'`]ui\/(?:initialize|notifications\/)/.test(html);
}
