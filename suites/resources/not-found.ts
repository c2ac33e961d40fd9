import { Blocked, ERROR, expectError, probe, Skip, type Reply } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import {
  FOREIGN_URI,
  foreignRead,
  isWebUri,
  mayMatch,
  missingSibling,
  saysMissing,
} from "../traffic/missing-resource.js";
import { noneRouted, skipIfDeferred } from "../shared/routing.js";
import { NO_SUCH_VALUE, templateReads, type TemplateReads } from "../traffic/filled.js";
import { resourceReads } from "../traffic/samples.js";
import { isUnrouted } from "../shared/served.js";

const ASKED = "Reading a missing resource";

export default probe({
  id: "resources/not-found",
  title: "Reading a missing resource gives the not-found error",
  fix: "Answer with JSON-RPC error -32002 up to 2025-11-25, and with -32602 from 2026-07-28 on.",
  needs: { capability: "resources" },
  uses: { resourceReads, templateReads, foreign: foreignRead },
  clauses: [
    { ...LEGACY, level: "SHOULD", at: "server/resources#error-handling", code: ERROR.resourceNotFound },
    { ...MODERN, level: "MUST", at: "server/resources#error-handling", code: ERROR.invalidParams },
  ],
  async check({ client, clause: { code }, settings, resourceReads, templateReads, foreign }) {
    const [resources, templates] = await Promise.all([client.items("resources"), client.items("resourceTemplates")]);
    // A URI under the server's own scheme may reach its code, as a listed one does.
    const sibling = settings.read ? missingSibling(resources, templates) : undefined;
    const own = sibling === undefined ? undefined : await client.request("resources/read", { uri: sibling });
    const samples = resourceReads.filter(({ item }) => !isWebUri(item.uri));

    if (isUnrouted(foreign)) {
      if (noneRouted(samples)) throw new Blocked("resources/read is not routed: see resources/read-served");
      if ((await client.list("resources")).pages.every(isUnrouted))
        throw new Blocked("resources are not served: see resources/list-served");
    }
    for (const reply of [foreign, own]) if (reply && admitsMissing(reply)) expectError(ASKED, reply, code);
    for (const { missing } of templateReads.filter(showsMissing))
      expectError(`${ASKED} through a template`, missing, code);
    if (foreign.error?.code === code) return;

    // What is left may be the answer to something other than a missing resource.
    skipIfDeferred(foreign);
    if (mayMatch(templates, FOREIGN_URI)) throw new Skip("a resource template covers any URI");
    if (foreign.error) {
      if (own?.error?.code === code) return;
      if (foreign.error.code === ERROR.invalidParams && !own?.error)
        throw new Skip("the server refuses other URI schemes");
      const failsAlike = samples.length > 0 && samples.every(({ reply }) => reply.error?.code === foreign.error?.code);
      if (failsAlike) throw new Skip("listed resources fail to read in the same way");
    }
    expectError(ASKED, foreign, code);
  },
});

/** The server itself says that nothing is there: in an error's words, or with empty contents. */
function admitsMissing({ request, result, error }: Reply): boolean {
  if (error) return saysMissing(error, String(request.params.uri));
  return Array.isArray(result?.contents) && result.contents.length === 0;
}

const SAYS_ABSENT = /not found|not exist|no such|unknown|ENOENT/i;
/** What a runtime or an SDK says when a handler uses something that is not there. */
const STUMBLES = /^internal (?:server )?error\W*$|KeyError|NoneType|NullPointer|nil pointer|of (?:undefined|null)\b/i;
const SAYS_OUTAGE = /\b(?:host|dns|network|connect\w*|ENOTFOUND|command|executable)\b/i;

/** A template may have something for any value, and its handler may fail for want of a database. */
function showsMissing({ known, missing }: TemplateReads): boolean {
  if (admitsMissing(missing)) return true;
  const { message } = missing.error ?? {};
  if (message === undefined || SAYS_OUTAGE.test(message)) return false;
  if (known?.result) return SAYS_ABSENT.test(message) || STUMBLES.test(message);
  return SAYS_ABSENT.test(message) && message.includes(NO_SUCH_VALUE.text);
}
