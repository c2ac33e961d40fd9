import { listServed } from "../shared/served.js";

export default listServed("prompts/list-served", "prompts");
