import type { Job } from "./race/job.js";
import { BRIEF, race } from "./race/race.js";
import { duration, isChosen, printHeader, printRow, times } from "./race/report.js";
import type { Shape } from "./race/shapes.js";

const MIB = 2 ** 20;

const WORKLOADS: (Omit<Job, "binding"> & { name: string; calls: number })[] = [
  { name: "upload of 2 MiB", operation: "upload", size: 2 * MIB, calls: 5 },
  { name: "download of 2 MiB", operation: "download", size: 2 * MIB, calls: 5 },
  { name: "task with 500 turns", operation: "history", size: 500, calls: 25 },
  { name: "task with 5 turns, over TLS", operation: "history", size: 5, calls: 375, tls: true },
  { name: "stream of 1,000 events, over TLS", operation: "stream", size: 1000, calls: 10, tls: true },
  { name: "task with 5 turns, needing normalising", operation: "history", size: 5, calls: 375, form: "loose" },
  { name: "task with 500 turns, needing normalising", operation: "history", size: 500, calls: 15, form: "loose" },
  { name: "stream of 1,000 events, needing normalising", operation: "stream", size: 1000, calls: 8, form: "loose" },
  { name: "task with 5 turns, from a 0.3 agent", operation: "history", size: 5, calls: 375, version: "0.3" },
  { name: "task with 500 turns, from a 0.3 agent", operation: "history", size: 500, calls: 15, version: "0.3" },
  { name: "stream of 1,000 events, from a 0.3 agent", operation: "stream", size: 1000, calls: 8, version: "0.3" },
];

const SHAPES: { name: string; form: Shape }[] = [
  { name: "chunks of one artifact", form: "chunks" },
  { name: "chunks, each with a new metadata key", form: "metadata" },
  { name: "chunks between short snapshots", form: "chunksAndSnapshots" },
  { name: "tokens as statuses", form: "statusTokens" },
  { name: "statuses between short snapshots", form: "statusesAndSnapshots" },
  { name: "tokens as messages", form: "messageTokens" },
  { name: "data messages that share an id", form: "dataMessages" },
  { name: "data statuses that share an id", form: "dataStatuses" },
];

printHeader("Workload", "At this size", "At ten times the size");
for (const { name, calls, size, ...job } of WORKLOADS.filter(isChosen)) {
  const cells: string[] = [];
  for (const scale of [1, 10]) {
    const turn = { calls: Math.ceil(calls / (size < 10 ? Math.sqrt(scale) : scale)), inFlight: 1 };
    const { ours, official } = await race(
      ["ours", "official"],
      { binding: "JSONRPC", size: size * scale, ...job },
      turn,
      size < 10 ? undefined : BRIEF,
    );
    cells.push(`${times(official.cpu / ours.cpu)} (${duration(ours.cpu)})`);
  }
  printRow(name, ...cells);
}

async function cpuOf(form: Shape, size: number, calls: number): Promise<number> {
  const job: Job = { binding: "JSONRPC", operation: "stream", size, form };
  return (await race(["ours:follow"], job, { calls, inFlight: 1 }, BRIEF))["ours:follow"].cpu;
}

printHeader("Answer read with `stream`", "1,000 pieces", "10,000 pieces", "Growth");
for (const { name, form } of SHAPES.filter(isChosen)) {
  const [usual, large] = [await cpuOf(form, 1000, 10), await cpuOf(form, 10_000, 1)];
  printRow(name, duration(usual), duration(large), times(large / usual));
}
