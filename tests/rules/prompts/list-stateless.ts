import { statelessCases } from "../../support/stateless.js";

export default statelessCases("prompts");
