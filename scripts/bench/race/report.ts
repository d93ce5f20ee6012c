/** Whether `--only` takes in this workload. */
export function isChosen({ name }: { name: string }): boolean {
  return new RegExp(process.argv[2] ?? "").test(name);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 1.5 ? 2 : 1)}x`;
}

export function duration(microseconds: number): string {
  return microseconds < 1000 ? `${microseconds.toFixed(0)} µs` : `${(microseconds / 1000).toFixed(1)} ms`;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...cells: string[]): void {
  console.log();
  printRow(...cells);
  console.log(`|${"---|".repeat(cells.length)}`);
}

/** A row of a name, a figure, its named baseline and their ratio. */
export function printComparison(name: string, ours: number, theirs: number, unit: string, baseline: string): void {
  printRow(name, `${ours.toFixed(1)} ${unit}`, `${baseline}: ${theirs.toFixed(1)} ${unit}`, (ours / theirs).toFixed(2));
}
