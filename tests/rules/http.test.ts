import { declareRuleCases } from "../support/rule-cases.js";

declareRuleCases({ overHttp: true, share: "first" });
