import { existsSync } from "node:fs";

/** These methods share their names with rules. */
const METHODS = new Set(["tasks/cancel", "tasks/result"]);

/** @typedef {{ value: unknown, parent: { source?: unknown } }} Literal */
/** @typedef {{ value: { raw: string } }} TemplateElement */

/** @param {string} text */
const isRuleId = (text) =>
  !METHODS.has(text) && !text.endsWith("/index") && existsSync(new URL(`../suites/${text}.ts`, import.meta.url));

const noRuleId = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create(context) {
    /** @type {(node: object, text: unknown) => void} */
    const inspect = (node, text) => {
      const id = typeof text === "string" && text.match(/[a-z]+\/[a-z\d-]+/g)?.find(isRuleId);
      if (id) context.report({ node, message: `The harness names no rule, and this names ${id}.` });
    };
    return {
      /** @param {Literal} node */
      Literal: (node) => node.parent.source !== node && inspect(node, node.value),
      /** @param {TemplateElement} node */
      TemplateElement: (node) => inspect(node, node.value.raw),
    };
  },
};

const RAW_READERS = new Set(["dig", "isObject", "listOr", "objectOr", "objectsIn"]);

const noRawJson = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => ({
    /** @param {{ imported: { name: string } }} node */
    ImportSpecifier(node) {
      if (RAW_READERS.has(node.imported.name))
        context.report({ node, message: "The rules of this topic read typed values, as from validIn or paramsIn." });
    },
  }),
};

export default { meta: { name: "project" }, rules: { "no-rule-id": noRuleId, "no-raw-json": noRawJson } };
