import type { Rule } from "../../harness/api.js";
import clientInfoOptional from "./client-info-optional.js";
import inputRequired from "./input-required.js";
import keyNames from "./key-names.js";
import requiredFields from "./required-fields.js";
import resultShape from "./result-shape.js";
import resultType from "./result-type.js";
import reverseDns from "./reverse-dns.js";
import serverInfo from "./server-info.js";
import traceContext from "./trace-context.js";
import unsupportedVersion from "./unsupported-version.js";
import versionPerRequest from "./version-per-request.js";
import checkedOnCalls from "./checked-on-calls.js";

const rules: Rule[] = [
  clientInfoOptional,
  inputRequired,
  keyNames,
  requiredFields,
  resultShape,
  resultType,
  reverseDns,
  serverInfo,
  traceContext,
  unsupportedVersion,
  versionPerRequest,
  checkedOnCalls,
];

export default rules;
