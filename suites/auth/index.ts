import type { Rule } from "../../harness/api.js";
import authorizationServers from "./authorization-servers.js";
import challengePresent from "./challenge-present.js";
import challengeScope from "./challenge-scope.js";
import challengeSyntax from "./challenge-syntax.js";
import httpsEndpoints from "./https-endpoints.js";
import invalidToken from "./invalid-token.js";
import issuerDiscoverable from "./issuer-discoverable.js";
import issuerMetadata from "./issuer-metadata.js";
import metadataDiscoverable from "./metadata-discoverable.js";
import metadataFields from "./metadata-fields.js";
import metadataResource from "./metadata-resource.js";
import metadataServed from "./metadata-served.js";
import noOfflineAccess from "./no-offline-access.js";
import pkceAdvertised from "./pkce-advertised.js";
import registrationOffered from "./registration-offered.js";
import unauthorizedStatus from "./unauthorized-status.js";

const rules: Rule[] = [
  authorizationServers,
  challengePresent,
  challengeScope,
  challengeSyntax,
  httpsEndpoints,
  invalidToken,
  issuerDiscoverable,
  issuerMetadata,
  metadataDiscoverable,
  metadataFields,
  metadataResource,
  metadataServed,
  noOfflineAccess,
  pkceAdvertised,
  registrationOffered,
  unauthorizedStatus,
];

export default rules;
