import type { Job } from "./race/job.js";
import { race } from "./race/race.js";
import { duration, isChosen, printHeader, printRow, times } from "./race/report.js";

/** These ratios are near 1, where the noise of a few turns would decide which client is ahead. */
const MANY = { warmUps: 12, rounds: 25 };

const TOKENS = [
  {
    pace: "100 streams, a token every 10 ms",
    job: { size: 100, gapMs: 10 },
    turn: { calls: 100, inFlight: 100 },
    rounds: { warmUps: 3, rounds: 7 },
  },
  { pace: "1,000 tokens in one write", job: { size: 1000 }, turn: { calls: 10, inFlight: 1 }, rounds: MANY },
];
const VERSIONS = [undefined, "0.3"] as const;

printHeader("Answer", "`textStream`", "`send`", "Floor", "CPU per token");
for (const { pace, job: sizes, turn, rounds } of TOKENS) {
  for (const form of [undefined, "statuses"] as const) {
    for (const version of VERSIONS) {
      const name = `${pace}, as ${form ?? "artifacts"}, ${version ?? "1.0"}`;
      if (!isChosen({ name })) continue;
      const job: Job = { binding: "JSONRPC", operation: "answer", form, version, ...sizes };
      const outcome = await race(["ours", "ours:send", "official", "floor"], job, turn, rounds);
      const { ours, official, floor } = outcome;
      const ratios = [ours, outcome["ours:send"], floor].map(({ cpu }) => times(official.cpu / cpu));
      printRow(name, ...ratios, [ours, official].map(({ cpu }) => `${(cpu / job.size).toFixed(1)} µs`).join(" / "));
    }
  }
}

printHeader("`getTask`", "typed-a2a", "Floor", "CPU per call");
for (const version of VERSIONS) {
  const name = `5,000 turns, ${version ?? "1.0"}`;
  if (!isChosen({ name })) continue;
  const job: Job = { binding: "JSONRPC", operation: "history", size: 5000, version };
  const { ours, official, floor } = await race(["ours", "official", "floor"], job, { calls: 8, inFlight: 1 }, MANY);
  const ratios = [ours, floor].map(({ cpu }) => times(official.cpu / cpu));
  printRow(name, ...ratios, `${duration(ours.cpu)} / ${duration(official.cpu)}`);
}
