import { featureDeclared } from "../shared/declared.js";

export default featureDeclared("resources");
