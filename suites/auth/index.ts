import type { Rule } from "../../harness/api.js";
import authorizationResponse from "./authorization-response.js";
import authorizationServers from "./authorization-servers.js";
import challengePresent from "./challenge-present.js";
import challengeScope from "./challenge-scope.js";
import challengeSyntax from "./challenge-syntax.js";
import clientVerified from "./client-verified.js";
import codeSingleUse from "./code-single-use.js";
import everyRequest from "./every-request.js";
import httpsEndpoints from "./https-endpoints.js";
import insufficientScope from "./insufficient-scope.js";
import invalidToken from "./invalid-token.js";
import issAdvertised from "./iss-advertised.js";
import issuerDiscoverable from "./issuer-discoverable.js";
import issuerIdentified from "./issuer-identified.js";
import issuerMetadata from "./issuer-metadata.js";
import loopbackPort from "./loopback-port.js";
import metadataDiscoverable from "./metadata-discoverable.js";
import metadataFields from "./metadata-fields.js";
import metadataResource from "./metadata-resource.js";
import metadataResourceExact from "./metadata-resource-exact.js";
import metadataServed from "./metadata-served.js";
import noOfflineAccess from "./no-offline-access.js";
import pkceAdvertised from "./pkce-advertised.js";
import pkceEnforced from "./pkce-enforced.js";
import redirectValidated from "./redirect-validated.js";
import refreshInvalidated from "./refresh-invalidated.js";
import refreshRotated from "./refresh-rotated.js";
import refreshWorks from "./refresh-works.js";
import registrationAccepted from "./registration-accepted.js";
import registrationOffered from "./registration-offered.js";
import registrationResponse from "./registration-response.js";
import registrationWorks from "./registration-works.js";
import signInAccepted from "./sign-in-accepted.js";
import tokenAudience from "./token-audience.js";
import tokenErrorCodes from "./token-error-codes.js";
import tokenExpiry from "./token-expiry.js";
import tokenInQuery from "./token-in-query.js";
import tokenIssuer from "./token-issuer.js";
import tokenResponse from "./token-response.js";
import tokenSignature from "./token-signature.js";
import unauthorizedStatus from "./unauthorized-status.js";

const rules: Rule[] = [
  authorizationResponse,
  authorizationServers,
  challengePresent,
  challengeScope,
  challengeSyntax,
  clientVerified,
  codeSingleUse,
  everyRequest,
  httpsEndpoints,
  insufficientScope,
  invalidToken,
  issAdvertised,
  issuerDiscoverable,
  issuerIdentified,
  issuerMetadata,
  loopbackPort,
  metadataDiscoverable,
  metadataFields,
  metadataResource,
  metadataResourceExact,
  metadataServed,
  noOfflineAccess,
  pkceAdvertised,
  pkceEnforced,
  redirectValidated,
  refreshInvalidated,
  refreshRotated,
  refreshWorks,
  registrationAccepted,
  registrationOffered,
  registrationResponse,
  registrationWorks,
  signInAccepted,
  tokenAudience,
  tokenErrorCodes,
  tokenExpiry,
  tokenInQuery,
  tokenIssuer,
  tokenResponse,
  tokenSignature,
  unauthorizedStatus,
];

export default rules;
