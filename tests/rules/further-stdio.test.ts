import { declareRuleCases } from "../support/rule-cases.js";

declareRuleCases({ overHttp: false, share: "further" });
