import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { BIN, node } from "./race/command.js";
import { median, printHeader, printRow } from "./race/report.js";
import { timeByTurns } from "./race/turns.js";

// The argument is the path of an a2a.proto. Without one, the packaged revision is generated.
const proto = process.argv.slice(2, 3).map((path) => resolve(path));
const ROUNDS = 5;
const folder = mkdtempSync(join(tmpdir(), "typed-a2a-"));
const jobs = [
  { name: "a client", args: ["--out", "client"] },
  { name: "Python models", args: ["--lang", "python", "--out", "python"] },
];
const times = await timeByTurns(
  ROUNDS,
  jobs.map(
    ({ args }) =>
      () =>
        node(folder, BIN, "generate", ...proto, ...args),
  ),
);
rmSync(folder, { recursive: true });

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
printHeader("`typed-a2a generate`", `Median of ${ROUNDS}`, "Slowest");
for (const [index, { name }] of jobs.entries()) {
  const own = times[index] ?? [];
  printRow(name, seconds(median(own)), seconds(Math.max(...own)));
}
