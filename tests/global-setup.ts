export { precompileValidators as setup } from "../scripts/schemas/precompile.js";
