import { listChanged } from "../shared/list-changed.js";

export default listChanged("resources");
