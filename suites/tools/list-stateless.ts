import { listStateless } from "../shared/stateless.js";

export default listStateless("tools");
