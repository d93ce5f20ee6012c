import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { drawChart } from "./race/chart.js";

const PAGE = new URL("../../docs/reference/benchmarks.md", import.meta.url);
const SECTIONS = readdirSync(new URL(".", import.meta.url)).flatMap(
  (file) => /^(?!main)(\w+)\.ts$/.exec(file)?.[1] ?? [],
);
const MACHINE = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: "boolean" }, only: { type: "string" } },
});

function misuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** The place in the page for a section's figures on this version of Node. */
const blockOf = (section: string): RegExp =>
  new RegExp(
    `(?<=<!-- ${section} on Node ${Number.parseInt(process.versions.node, 10)} -->\n).*?(?=<!-- end -->)`,
    "s",
  );
const isInPage = (section: string): boolean => blockOf(section).test(readFileSync(PAGE, "utf8"));

/** Each section has a process of its own, so that none is slowed by what another has loaded. */
async function measure(section: string): Promise<string> {
  const script = fileURLToPath(new URL(`${section}.ts`, import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", script, ...(values.only ? [values.only] : [])], {
    stdio: ["ignore", "pipe", 2],
  });
  child.stdout?.pipe(process.stdout, { end: false });
  const [output, [status]] = await Promise.all([child.stdout && text(child.stdout), once(child, "exit")]);
  if (status !== 0) process.exit(1);
  return output?.trim() ?? "";
}

const chosen = positionals.length > 0 ? positionals : values.write ? SECTIONS.filter(isInPage) : ["jsonrpc"];
if (values.write && values.only) misuse("--write needs whole sections, so it cannot go with --only.");
for (const section of chosen) {
  if (!SECTIONS.includes(section)) misuse(`There is no section "${section}". Choose from: ${SECTIONS.join(", ")}.`);
  if (values.write && !isInPage(section)) misuse(`The page has no place for "${section}" on this version of Node.`);
}

console.log(MACHINE);
for (const section of chosen) {
  const from = performance.now();
  const figures = await measure(section);
  console.log(`\n"${section}" took ${Math.round((performance.now() - from) / 1000)} s.`);
  if (!values.write) continue;
  const page = readFileSync(PAGE, "utf8").replace(blockOf(section), () => `\n${figures}\n\n${MACHINE}\n\n`);
  writeFileSync(PAGE, page);
  writeFileSync(new URL("benchmarks.svg", PAGE), drawChart(page));
}
