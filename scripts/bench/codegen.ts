import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../codegen/checkout.js";
import { median, printHeader, printRow } from "./race/report.js";
import { timeByTurns } from "./race/turns.js";

const ROUNDS = 5;
const out = mkdtempSync(join(tmpdir(), "typed-a2a-"));
// `--check` does all of the work of a run, and leaves the checkout alone.
const jobs = [
  { name: "generated/", args: "--check" },
  { name: "Python models", args: `--lang python --out "${out}"` },
];
const runs = jobs.map(
  ({ args }) =>
    () =>
      execSync(`npm run codegen -- ${args}`, { cwd: ROOT }),
);
const times = await timeByTurns(ROUNDS, runs);
rmSync(out, { recursive: true });

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
printHeader("`npm run codegen`", `Median of ${ROUNDS}`, "Slowest");
for (const [index, { name }] of jobs.entries()) {
  const own = times[index] ?? [];
  printRow(name, seconds(median(own)), seconds(Math.max(...own)));
}
