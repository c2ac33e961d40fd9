import { declareRuleCases } from "./support/rule-cases.js";

// Apart from the cases in memory, which would starve these of their turns at the sockets.
declareRuleCases({ overHttp: true });
