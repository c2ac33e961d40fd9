import { dig, quote, review } from "../../harness/api.js";
import { isStringList, OVER_HTTP, RESOURCE_METADATA_CLAUSES, resourceMetadataOf } from "./support/oauth.js";

const TYPES: { what: string; fits: (value: unknown) => boolean; fields: string[] }[] = [
  {
    what: "an array of strings",
    fits: isStringList,
    fields: [
      "scopes_supported",
      "bearer_methods_supported",
      "resource_signing_alg_values_supported",
      "authorization_details_types_supported",
      "dpop_signing_alg_values_supported",
    ],
  },
  {
    what: "a URL",
    fits: (value) => typeof value === "string" && URL.canParse(value),
    fields: ["jwks_uri", "resource_documentation", "resource_policy_uri", "resource_tos_uri"],
  },
  { what: "a string", fits: (value) => typeof value === "string", fields: ["resource_name", "signed_metadata"] },
  {
    what: "a boolean",
    fits: (value) => typeof value === "boolean",
    fields: ["tls_client_certificate_bound_access_tokens", "dpop_bound_access_tokens_required"],
  },
];

export default review({
  id: "auth/metadata-fields",
  title: "The metadata's optional fields have the right types",
  fix: "Give each field the type that RFC 9728 defines, and leave out those that have no value.",
  needs: OVER_HTTP,
  clauses: RESOURCE_METADATA_CLAUSES,
  check({ survey, fail }) {
    const response = resourceMetadataOf(survey);
    for (const { what, fits, fields } of TYPES) {
      for (const field of fields) {
        const value = dig(response.json, field);
        if (value !== undefined && !fits(value))
          fail(field, `The metadata's ${field} is ${quote(value)}, not ${what}.`, response);
      }
    }
  },
});
