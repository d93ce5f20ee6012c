import { BRIEF, race } from "./race/race.js";
import { duration, printHeader, printRow, times } from "./race/report.js";

const STYLES = ["ours:send", "ours:stream", "ours:textStream"] as const;

printHeader("Answer", "Bare method", "`send`", "`stream`", "`textStream`");

const blocking = await race(
  ["ours", "ours:send"],
  { binding: "JSONRPC", operation: "message", size: 1 },
  { calls: 750, inFlight: 1 },
);
printRow(
  "one reply, with no stream",
  duration(blocking.ours.cpu),
  times(blocking["ours:send"].cpu / blocking.ours.cpu),
  "",
  "",
);

for (const [size, calls, pace] of [
  [20, 200, undefined],
  [10_000, 2, undefined],
  [100_000, 1, BRIEF],
] as const) {
  const result = await race(
    ["ours", ...STYLES],
    { binding: "JSONRPC", operation: "stream", size },
    { calls, inFlight: 1 },
    pace,
  );
  const cells = STYLES.map((style) => `${times(result[style].cpu / result.ours.cpu)} (${duration(result[style].cpu)})`);
  printRow(`${size.toLocaleString("en")} events`, duration(result.ours.cpu), ...cells);
}

printHeader("Chat", "`textStream`", "`toUIMessageStream`", "`chatHandler`");
for (const [size, calls] of [
  [100, 50],
  [1000, 8],
  [10_000, 1],
] as const) {
  const job = { binding: "JSONRPC", operation: "answer", size } as const;
  const { ours, ...others } = await race(["ours", "ours:ui", "ours:chat"], job, { calls, inFlight: 1 }, BRIEF);
  const cells = Object.values(others).map(({ cpu }) => `${times(cpu / ours.cpu)} (${duration(cpu)})`);
  printRow(`${size.toLocaleString("en")} tokens`, duration(ours.cpu), ...cells);
}
