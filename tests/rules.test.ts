import { expect, it } from "vitest";
import { REVISIONS, revisionsIn } from "../schemas/revisions.js";
import { RULES } from "../suites/index.js";

const RULE_FILES = import.meta.glob<{ default?: { id?: string } }>("../suites/*/*.ts", { eager: true });

it("lists every rule file once, under the id that its path gives", () => {
  const files = Object.entries(RULE_FILES).flatMap(([path, module]) =>
    module.default?.id ? [[path, module.default.id]] : [],
  );
  expect(files.filter(([path, id]) => path !== `../suites/${id}.ts`)).toEqual([]);
  expect(RULES.map(({ id }) => id).sort()).toEqual(files.map(([, id]) => String(id)).sort());
});

it("gives each rule at most one clause in a revision", () => {
  const overlapping = RULES.filter(({ clauses }) =>
    REVISIONS.some((revision) => clauses.filter((clause) => revisionsIn(clause).includes(revision)).length > 1),
  );
  expect(overlapping.map(({ id }) => id)).toEqual([]);
});
