import {
  describeResponse,
  Failure,
  isObject,
  JSON_TYPE,
  Missed,
  NamedFailure,
  quote,
  review,
  Skip,
  webUrl,
} from "../../harness/api.js";
import { metadataResponseOf, oauthOf, OVER_HTTP, RESOURCE_METADATA_CLAUSES } from "./support/oauth.js";

export default review({
  id: "auth/metadata-served",
  title: "The protected resource metadata is served as JSON",
  fix: "Advertise an absolute URL that is really routed, and answer a GET there with 200 and an application/json object, without asking for a token.",
  needs: OVER_HTTP,
  clauses: RESOURCE_METADATA_CLAUSES,
  check({ survey }) {
    const { advertised, withoutToken } = oauthOf(survey);
    if (advertised && !webUrl(advertised.reference))
      throw new NamedFailure(
        "no absolute URL",
        `The challenge's resource_metadata is ${quote(advertised.reference, 200)}, not an absolute URL.`,
        withoutToken,
      );
    const response = metadataResponseOf(survey);
    const { status = 0, headers, request, mediaType, json, end } = response;
    if (status >= 300 && status < 400 && headers.location)
      throw new Skip("the resource metadata redirects, and was not followed");
    if (end !== "complete") throw new Missed("the resource metadata did not arrive in full");
    const got = `The resource metadata at ${quote(request.url.pathname, 200)} got ${describeResponse(response)}`;
    if (status !== 200) throw new Failure(`${got}, not 200.`, response);
    if (!isObject(json)) throw new NamedFailure("no JSON object", `${got}, and is not a JSON object.`, response);
    if (mediaType !== JSON_TYPE) throw new NamedFailure("media type", `${got}, not ${JSON_TYPE}.`, response);
  },
});
