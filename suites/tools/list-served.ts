import { listServed } from "../shared/served.js";

export default listServed("tools/list-served", "tools");
