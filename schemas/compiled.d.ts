// Types the modules in compiled/, which exist only after a build.
declare module "*/revisions.validators.js" {
  const byRevision: Record<import("./revisions.js").Revision, () => import("./violations.js").Validators>;
  export default byRevision;
}

declare module "*/dialects.validators.js" {
  const byDialect: Record<import("./dialects.js").Dialect, () => import("./violations.js").Validators>;
  export default byDialect;
}
