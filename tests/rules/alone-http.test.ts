import { declareCasesAlone } from "../support/rule-cases.js";

declareCasesAlone({ overHttp: true });
