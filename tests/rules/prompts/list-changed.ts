import { listChangedCases } from "../../support/list-changed.js";

export default listChangedCases("prompts");
