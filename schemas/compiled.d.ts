// Types the modules in compiled/, which exist only after a build.
declare module "*.validators.js" {
  const validators: import("./violations.js").Validators;
  export default validators;
}
