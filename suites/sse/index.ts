import type { Rule } from "../../harness/api.js";
import endpointFirst from "./endpoint-first.js";
import endpointUri from "./endpoint-uri.js";
import messageEvents from "./message-events.js";
import postAccepted from "./post-accepted.js";
import responseOnStream from "./response-on-stream.js";

const rules: Rule[] = [endpointFirst, endpointUri, messageEvents, postAccepted, responseOnStream];

export default rules;
