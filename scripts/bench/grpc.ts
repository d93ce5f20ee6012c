import { race } from "./race/race.js";
import { duration, isChosen, printHeader, printRow, times } from "./race/report.js";

// Ten times the large task stays under the official client's limit of 4 MiB for a reply.
const WORKLOADS = [
  { name: "small call", operation: "message", size: 1, calls: 375, inFlight: 1 },
  { name: "32 calls in flight", operation: "message", size: 1, calls: 500, inFlight: 32 },
  { name: "stream of 20 events", operation: "stream", size: 20, calls: 100, inFlight: 1 },
  { name: "task with 500 turns", operation: "history", size: 500, calls: 25, inFlight: 1 },
  { name: "task with 5,000 turns", operation: "history", size: 5000, calls: 3, inFlight: 1 },
  { name: "2 MiB file, decoded to bytes", operation: "download", size: 2 ** 21, calls: 5, inFlight: 1 },
] as const;

printHeader("gRPC", "typed-a2a", "Floor", "CPU per call");
for (const { name, operation, size, calls, inFlight } of WORKLOADS.filter(isChosen)) {
  const job = { binding: "GRPC", operation, size } as const;
  const {
    ours,
    official,
    "floor-grpc": floor,
  } = await race(["ours", "official", "floor-grpc"], job, { calls, inFlight });
  const ratios = [ours, floor].map(({ cpu }) => times(official.cpu / cpu));
  printRow(name, ...ratios, `${duration(ours.cpu)} / ${duration(official.cpu)}`);
}
