import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE, rulesPage } from "../../scripts/lint-rules.js";
import { ruleGroups } from "../../src/validate/rules/groups.js";

it("docs/reference/rules.md is current (run `npm run docs:rules` if not)", () => {
  expect(readFileSync(PAGE, "utf8")).toBe(rulesPage());
});

it("each rule has a name of its own and a section", () => {
  const rules = Object.values(ruleGroups).flat();
  expect(new Set(rules.map(({ name }) => name)).size).toBe(rules.length);
  expect(rules.filter(({ section }) => !/^(0\.3 )?\d+(\.\d+)+$/.test(section))).toEqual([]);
});
