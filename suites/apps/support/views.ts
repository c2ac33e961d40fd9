import {
  Blocked,
  dig,
  extensionClause,
  objectOr,
  objectsIn,
  quote,
  Skip,
  traffic,
  type Clause,
  type JsonObject,
  type Reply,
} from "../../../harness/api.js";
import { isViewType, viewUriOf } from "../../../schemas/extensions.js";
import { soundUnder, type ExtensionTypes, type Sound } from "../../../schemas/sound.js";
import { bytesOf } from "../../shared/content.js";
import { fetchEach, shortenContents } from "../../traffic/samples.js";

export const NO_VIEW = "the server showed no view";

export const apps = (level: Clause["level"], heading: string, basis?: Clause["basis"]): Clause =>
  extensionClause("apps", level, heading, basis);

export interface View {
  readonly uri: string;
  readonly subject: string;
  /** Those that name it. */
  readonly tools: readonly JsonObject[];
  readonly listed: JsonObject | undefined;
  readonly reply: Reply;
  /** The entry that a host would show. */
  readonly contents: JsonObject | undefined;
  readonly html: string | undefined;
  /** The `_meta.ui` of the contents. Some hosts fall back to that of the list. */
  readonly settings: JsonObject;
  readonly csp: Sound<NonNullable<ExtensionTypes["apps"]["ViewMeta"]["ui"]>["csp"]>;
}

/** Every view that a tool names or that is listed as one. */
export const views = traffic({
  name: "the views",
  needs: { read: true },
  async run(context): Promise<View[]> {
    const { client, settings } = context;
    if (!settings.read) return [];
    const itemsOf = async (kind: "tools" | "resources") =>
      client.declares(kind) ? (await client.list(kind)).items : [];
    const [tools, resources] = [await itemsOf("tools"), await itemsOf("resources")];
    const uris = [...tools.map(viewUriOf), ...resources.map(({ uri, mimeType }) => isViewType(mimeType) && uri)];
    // Any other scheme is the finding of apps/uri-scheme, and may stand for a file or a web page.
    const wanted = [...new Set(uris)].filter(isViewUri).map((uri) => ({ uri }));
    const samples = await fetchEach(context, "views", wanted, ({ uri }) => client.request("resources/read", { uri }));
    return samples.map(({ item: { uri }, reply }) => {
      const listed = resources.find((resource) => resource.uri === uri);
      const entries = objectsIn(reply.result?.contents);
      const contents = entries.find(({ mimeType }) => isViewType(mimeType)) ?? entries[0];
      const html = bytesOf(contents)?.toString();
      shortenContents(reply);
      const ui = objectOr(dig(contents, "_meta", "ui") ?? dig(listed, "_meta", "ui"));
      const naming = tools.filter((tool) => viewUriOf(tool) === uri);
      return {
        uri,
        subject: `resource ${quote(uri, 200)}`,
        tools: naming,
        listed,
        reply,
        contents,
        html,
        settings: ui,
        csp: soundUnder("apps", "ViewMeta", { ui }).ui?.csp,
      };
    });
  },
});

export function isViewUri(uri: unknown): uri is `ui://${string}` {
  return typeof uri === "string" && uri.startsWith("ui://");
}

/** Whether a browser would find an element in it. JSON can hold HTML in a string, and is still no page. */
export function hasMarkup(html: string): boolean {
  return !/^\s*["[{]/.test(html) && /<[a-z][a-z\d-]*[\s/>]/i.test(html);
}

/** The views that could be read, of which there is at least one. */
export function readable(all: readonly View[]): View[] {
  if (all.length === 0) throw new Skip(NO_VIEW);
  const read = all.filter(({ contents }) => contents);
  if (read.length === 0) throw new Blocked("no view could be read: see apps/view-exists");
  return read;
}

/** The views that hold HTML, of which there is at least one. */
export function pages(all: readonly View[]): (View & { html: string })[] {
  const found = readable(all).flatMap(({ html, ...view }) => (html && hasMarkup(html) ? { ...view, html } : []));
  if (found.length === 0) throw new Blocked("no view holds HTML: see apps/html");
  return found;
}
