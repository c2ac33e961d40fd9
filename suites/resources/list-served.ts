import { listServed } from "../shared/served.js";

export default listServed("resources/list-served", "resources");
