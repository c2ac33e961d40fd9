import { CSP_LISTS, dig, isObject, objectOr, objectsIn, probe, quote, subjectOf } from "../../harness/api.js";
import { hasAppMeta, viewUriOf } from "../../schemas/extensions.js";
import { itemExhibits } from "../shared/shape.js";
import { apps, views } from "./support/views.js";

const VIEW_FIELDS = ["csp", "permissions", "domain", "prefersBorder"];

export default probe({
  id: "apps/meta-read",
  title: "The settings of a view stand where hosts read them",
  fix: "Put resourceUri and visibility in the tool's _meta.ui, and the rest in the _meta.ui of the contents that resources/read gives, all in camelCase.",
  uses: { views },
  clauses: [apps("COMPAT", "resource-discovery")],
  async check({ client, views, fail }) {
    for (const page of client.declares("tools") ? (await client.list("tools")).pages : [])
      for (const tool of objectsIn(page.result?.tools).filter(hasAppMeta)) {
        const subject = subjectOf("tools", tool);
        const complain = (field: string, text: string): void =>
          fail(`${subject} ${field}`, `The ${subject} ${text}.`, ...itemExhibits(page, tool));
        const ui = objectOr(dig(tool, "_meta", "ui"));
        const uri = viewUriOf(tool);
        const stray = Object.keys(ui).find((key) => typeof ui[key] === "string" && ui[key].startsWith("ui://"));
        if (!uri && stray)
          complain("resourceUri", `names its view in _meta.ui under ${quote(stray)} instead of resourceUri`);
        if (uri && ui.resourceUri === undefined)
          complain("resourceUri", 'names its view only in the deprecated _meta["ui/resourceUri"]');
        const view = views.find((candidate) => candidate.uri === uri && candidate.contents);
        for (const field of VIEW_FIELDS.filter((name) => view && name in ui && !(name in view.settings)))
          complain(field, `has _meta.ui.${field}, which hosts read only from its view`);
      }
    for (const { subject, contents, settings, reply } of views) {
      const outside = { ...objectOr(reply.result?._meta), ...objectOr(contents?._meta) };
      const beside = { ...outside, ...objectOr(outside.ui) };
      for (const field of VIEW_FIELDS.filter((name) => name in beside && !(name in settings)))
        fail(`${subject} ${field}`, `The ${subject} has ${field} outside the _meta.ui of its contents.`, reply);
      for (const [key, meant] of [...misspelt(settings, VIEW_FIELDS), ...misspelt(settings.csp, CSP_LISTS)])
        fail(`${subject} ${meant}`, `The ${subject} has ${quote(key)} where hosts read ${meant}.`, reply);
    }
  },
});

/** Keys that stand in place of a known one, and differ from it only in case or separators. */
function misspelt(fields: unknown, known: readonly string[]): [key: string, meant: string][] {
  if (!isObject(fields)) return [];
  return Object.keys(fields).flatMap((key) => {
    const meant = known.find((name) => name.toLowerCase() === key.toLowerCase().replaceAll(/[_-]/g, ""));
    return meant && !(meant in fields) ? [[key, meant] satisfies [string, string]] : [];
  });
}
