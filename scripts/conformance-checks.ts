import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { CheckInfo } from "../src/conformance/check.js";
import { ALL_CHECKS } from "../src/conformance/checks/all.js";

export const PAGE = new URL("../docs/reference/checks.md", import.meta.url);

const HEAD = "| Id | What it checks | Level | 1.0 | 0.3 |\n|---|---|---|---|---|\n";

function row({ id, name, sections, isAdvice, bindings }: CheckInfo): string {
  const only = bindings ? ` (${bindings.join(" and ")})` : "";
  const cells = [`\`${id}\``, name + only, isAdvice ? "warns" : "fails", sections["1.0"], sections["0.3"]];
  return `| ${cells.map((cell) => cell ?? "").join(" | ")} |\n`;
}

/** The page with its table of checks written afresh. */
export function withChecks(page: string): string {
  const [before, after] = page.split(HEAD);
  if (after === undefined) throw new Error("docs/reference/checks.md has no table of checks.");
  return before + HEAD + ALL_CHECKS.map(row).join("") + after.replace(/^(\|.*\n)*/, "");
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href)
  writeFileSync(PAGE, withChecks(readFileSync(PAGE, "utf8")));
