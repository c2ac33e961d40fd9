import { featureDeclared } from "./support/declared.js";

export default featureDeclared("resources");
