import type { Job } from "./job.js";
import { race, raceCold } from "./race.js";
import { duration, geometricMean, isChosen, printHeader, printRow, times } from "./report.js";
import type { Measurement } from "./worker.js";

const CONTENDERS = ["ours", "official", "floor"] as const;
type Outcome = Record<(typeof CONTENDERS)[number], Measurement>;

const WORKLOADS = [
  { name: "small call", operation: "message", size: 1, calls: 375, inFlight: 1 },
  { name: "32 calls in flight", operation: "message", size: 1, calls: 500, inFlight: 32 },
  { name: "stream of 20 events", operation: "stream", size: 20, calls: 150, inFlight: 1 },
  { name: "stream of 10,000 events", operation: "stream", size: 10_000, calls: 2, inFlight: 1 },
  { name: "task with 500 turns", operation: "history", size: 500, calls: 25, inFlight: 1 },
  { name: "page of 100 tasks", operation: "page", size: 100, calls: 25, inFlight: 1 },
  { name: "2 MiB file, decoded to bytes", operation: "download", size: 2 ** 21, calls: 5, inFlight: 1 },
] as const;
const COLD_START = "process start to first answer";

function report(name: string, { ours, official, floor }: Outcome): void {
  const pair = (show: (measured: Measurement) => string): string => `${show(ours)} / ${show(official)}`;
  printRow(
    name,
    times(official.cpu / ours.cpu),
    times(official.cpu / floor.cpu),
    pair(({ cpu }) => duration(cpu)),
    pair(({ latency }) => duration(latency)),
    pair(({ peakMiB }) => peakMiB.toFixed(0)),
  );
}

/** Prints the seven workloads and the cold start on one HTTP binding. */
export async function compareOn(binding: Job["binding"]): Promise<void> {
  printHeader(binding, "typed-a2a", "Floor", "CPU per call", "Median latency", "Peak MiB");
  const outcomes: Outcome[] = [];
  for (const { name, operation, size, calls, inFlight } of WORKLOADS.filter(isChosen)) {
    const outcome = await race(CONTENDERS, { binding, operation, size }, { calls, inFlight });
    report(name, outcome);
    outcomes.push(outcome);
  }
  if (outcomes.length === WORKLOADS.length) {
    const mean = (name: "ours" | "floor"): string =>
      times(geometricMean(outcomes.map((outcome) => outcome.official.cpu / outcome[name].cpu)));
    printRow("**geometric mean**", `**${mean("ours")}**`, mean("floor"), "", "", "");
  }
  if (isChosen({ name: COLD_START }))
    report(COLD_START, await raceCold(CONTENDERS, { binding, operation: "message", size: 1 }));
}
