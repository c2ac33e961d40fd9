import { parseTemplate } from "url-template";
import { dig, NO_SUCH_NAME, traffic, type Client, type Reply } from "../../harness/api.js";
import { templateFault, uriFault, variablesOf } from "../shared/uri.js";
import { completions, valuesOffered, type Completable } from "./completions.js";
import { isWebUri } from "./missing-resource.js";
import {
  fetchEach,
  fetchPatiently,
  orNone,
  promptGets,
  read,
  resourceReads,
  shortenContents,
  spread,
  type Sample,
} from "./samples.js";

/** Values that name nothing, for a variable that takes text and for one that takes digits. */
export const NO_SUCH_VALUE = { text: `${NO_SUCH_NAME}-value`, digits: "987654321" };

/** A value must not choose the scheme, nor a host that the server would then contact. */
const LEADS_ELSEWHERE = /^[^:]*\{|^(?:ssh|git|smb|nfs|ldap|postgres(?:ql)?|mysql|mongodb|redis):\/\/[^/]*\{/i;

export interface TemplateReads {
  /** The answer for values that are likely to exist. */
  readonly known: Reply;
  readonly missing: Reply;
}

/** Reads through each template, with values that the server has shown and with one that names nothing. */
export const templateReads = traffic({
  name: "the contents behind the resource templates",
  needs: { read: true, turn: "ordered" },
  uses: { complete: () => completions, resourceReads },
  async run(context): Promise<TemplateReads[]> {
    const { client, settings, someOf, hasRoom } = context;
    const listed = settings.read ? await client.items("resourceTemplates") : [];
    const templates = listed.map(({ uriTemplate }) => uriTemplate).filter(isFillable);
    const uris = context.resourceReads.map(({ item }) => item.uri);
    const shown = new Map(templates.flatMap((template) => valuesIn(template, uris)));
    const completed = templates.length > 0 ? await orNone(context.complete()) : [];
    const pairs: TemplateReads[] = [];
    await fetchEach(context, "resource templates", someOf(spread(templates), 0), async (template) => {
      const valueOf = (name: string): string => suggestion(client, completed, template, name) ?? shown.get(name) ?? "1";
      const values = Object.fromEntries(variablesOf(template).map((name) => [name, valueOf(name)]));
      const known = await read(client, parseTemplate(template).expand(values));
      // A query only narrows what is there, so the last variable before it names the thing.
      const naming = variablesOf(template.replace(/\{?[?&#].*/s, "")).at(-1);
      if (!naming || (pairs.length > 0 && !hasRoom())) return known;
      const absent = NO_SUCH_VALUE[known.result && /^\d+$/.test(valueOf(naming)) ? "digits" : "text"];
      const uri = parseTemplate(template).expand({ ...values, [naming]: absent });
      pairs.push({ known, missing: await client.request("resources/read", { uri }).then(shortenContents) });
      return known;
    });
    return pairs;
  },
});

/** Gets prompts again with every argument, where the first get left some out or gave a value that was refused. */
export const fullPromptGets = traffic({
  name: "the contents of the prompts with all their arguments",
  needs: { read: true, turn: "ordered" },
  uses: { complete: () => completions, promptGets },
  async run(context) {
    const completed = await orNone(context.complete());
    const requests = context.promptGets.flatMap(({ item: { name, arguments: all = [] }, reply }) => {
      const given = all.map(
        (each) => [each.name, suggestion(context.client, completed, name, each.name) ?? "1"] as const,
      );
      const isNew = given.some(([argument, value]) => {
        const before = dig(reply.request.params, "arguments", argument);
        return before === undefined || (reply.error !== undefined && before !== value);
      });
      return isNew ? { name, arguments: Object.fromEntries(given) } : [];
    });
    return fetchEach(
      context,
      "prompts with optional arguments",
      context.someOf(requests, 0).slice(0, context.hasRoom() ? undefined : 1),
      (params) => fetchPatiently(context.client, "prompts/get", params),
    );
  },
});

/** Values that a user may type, and that a server may echo without escaping or encoding them. */
const ODD_VALUES = ["", 'é世😀 "1"\n2'];

export const oddPromptGets = traffic({
  name: "the contents of a prompt with unusual arguments",
  needs: { read: true, turn: "ordered" },
  uses: { promptGets },
  async run(context) {
    const { client, promptGets: gets, someOf, hasRoom } = context;
    const prompt = gets.find(({ item, reply }) => reply.result && item.arguments?.length)?.item;
    if (!prompt || !hasRoom()) return;
    await fetchEach(context, "unusual prompt arguments", someOf(ODD_VALUES, 0), (value) => {
      const given = Object.fromEntries((prompt.arguments ?? []).map(({ name }) => [name, value]));
      return fetchPatiently(client, "prompts/get", { name: prompt.name, arguments: given });
    });
  },
});

function isFillable(template: string): boolean {
  if (templateFault(template) || variablesOf(template).length === 0) return false;
  return !isWebUri(template) && !LEADS_ELSEWHERE.test(template) && !uriFault(template.replaceAll(/\{.*?\}/g, "1"));
}

/** The first value that completion offered for a variable of this template, or an argument of this prompt. */
function suggestion(
  client: Client,
  completed: readonly Sample<Completable>[],
  owner: string,
  name: string,
): string | undefined {
  const sample = completed.find(
    ({ item: { ref, argument } }) => argument.name === name && (ref.uri ?? ref.name) === owner,
  );
  const [value = ""] = sample ? valuesOffered(client, sample.reply) : [];
  // Half a surrogate pair cannot be percent-encoded.
  return /^\P{Cs}{1,1000}$/u.test(value) ? value : undefined;
}

/** What the template's variables stand for in the first URI that fits it, segment by segment. */
function valuesIn(template: string, uris: readonly string[]): [string, string][] {
  const parts = template.split("/");
  const nameIn = (part: string): string | undefined => /^\{(\w+)\}$/.exec(part)?.[1];
  const segments = uris
    .map((uri) => uri.split("/"))
    .find((own) => own.length === parts.length && parts.every((part, index) => nameIn(part) ?? part === own[index]));
  return parts.flatMap((part, index): [string, string][] => {
    const [name, value] = [nameIn(part), segments?.[index]];
    return name && value && /^[\w.~-]+$/.test(value) ? [[name, value]] : [];
  });
}
