import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGE, withChecks } from "../../scripts/conformance-checks.js";
import { ALL_CHECKS } from "../../src/conformance/checks/all.js";

test("docs/reference/checks.md lists the checks as they are; `npm run docs:checks` rewrites its table", () => {
  const page = readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n");
  expect(page).toBe(withChecks(page));
});

test("each check has an id of its own, and waits only on checks that run before it", () => {
  const earlier = new Set();
  for (const { id, after = [] } of ALL_CHECKS) {
    expect([id, earlier.has(id), after.filter((other) => !earlier.has(other))]).toEqual([id, false, []]);
    earlier.add(id);
  }
});
