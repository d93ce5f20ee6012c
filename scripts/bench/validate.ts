import { randomBytes, randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SchemaVersion, validate } from "typed-a2a/validate";
import { BIN, node } from "./race/command.js";
import { printComparison, printHeader } from "./race/report.js";
import { fastest } from "./race/turns.js";

const ids = { taskId: randomUUID(), contextId: randomUUID() };
const rows = Array.from({ length: 2000 }, (_, id) => ({ id, name: `row ${id}`, tags: ["a", "b"], score: id / 7 }));
const bytes = randomBytes(4 * 2 ** 20).toString("base64");

function payloadsOf(version: SchemaVersion): [string, "StreamResponse" | "Task" | "Message", object][] {
  const isOld = version === "0.3";
  const tagged = (kind: string, fields: object): object => (isOld ? { kind, ...fields } : fields);
  const role = isOld ? "agent" : "ROLE_AGENT";
  const message = (part: object): object => tagged("message", { messageId: randomUUID(), role, parts: [part] });
  const status = { state: isOld ? "working" : "TASK_STATE_WORKING", timestamp: new Date().toISOString() };
  const turn = (_: unknown, index: number): object =>
    message(tagged("text", { text: `Turn ${index} of a talk about the weather.` }));
  const task = (length: number): object =>
    tagged("task", { id: ids.taskId, contextId: ids.contextId, status, history: Array.from({ length }, turn) });
  const update = { ...ids, status };
  const event = isOld ? tagged("status-update", { ...update, final: false }) : { statusUpdate: update };
  return [
    ["a task with 3 messages", "Task", task(3)],
    ["a task with 1,000 messages", "Task", task(1000)],
    ["a status event", "StreamResponse", event],
    ["2,000 rows of data", "Message", message(tagged("data", { data: { rows } }))],
    ["a 4 MiB file", "Message", message(tagged("file", isOld ? { file: { bytes } } : { raw: bytes }))],
  ];
}

const PAYLOADS = (["1.0", "0.3"] as const).flatMap((version) =>
  payloadsOf(version).map(([name, type, payload]) => ({ name: `${name}, ${version}`, type, payload, version })),
);
const smallTask = PAYLOADS[0]?.payload;
const oldCard = {
  name: "Weather",
  description: "Knows the weather.",
  version: "1.0.0",
  url: "https://agent.example.com/a2a",
  preferredTransport: "JSONRPC",
  protocolVersion: "0.3.0",
  capabilities: { streaming: true },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "forecast", name: "Forecast", description: "Tells the weather.", tags: ["weather"] }],
};

printHeader("Validating", "typed-a2a", "Baseline", "Ratio");
for (const { name, type, payload, version } of PAYLOADS) {
  const text = JSON.stringify(payload);
  const value: unknown = JSON.parse(text);
  const options = version === "1.0" ? undefined : { version };
  if (!validate(type, value, options).ok) throw new Error(`${name} is not valid`);
  const times = Math.ceil(2e6 / text.length);
  const repeated = (job: () => unknown) => (): void => {
    for (let count = 0; count < times; count++) job();
  };
  const [ours = 0, parse = 0] = await fastest(
    15,
    repeated(() => validate(type, value, options)),
    repeated(() => JSON.parse(text)),
  );
  printComparison(name, (ours * 1000) / times, (parse * 1000) / times, "µs", "JSON.parse");
}

const folder = mkdtempSync(join(tmpdir(), "typed-a2a-bench-"));
try {
  const [empty, small, large] = [join(folder, "empty.mjs"), join(folder, "task.json"), join(folder, "tasks.jsonl")];
  writeFileSync(empty, "");
  writeFileSync(small, JSON.stringify(smallTask, null, 2));
  const card = join(folder, "card.json");
  writeFileSync(card, JSON.stringify(oldCard, null, 2));
  const [bare = 0, help = 0, one = 0, linted = 0] = await fastest(
    25,
    () => node(folder, empty),
    () => node(folder, BIN, "--help"),
    () => node(folder, BIN, "validate", small),
    () => node(folder, BIN, "validate", card),
  );
  printComparison("`typed-a2a --help`", help, bare, "ms", "empty ES module");
  printComparison("`typed-a2a validate` of one file", one, bare, "ms", "empty ES module");
  printComparison("`typed-a2a validate` of a 0.3 card, with its rules", linted, bare, "ms", "empty ES module");

  const line = `${JSON.stringify(smallTask)}\n`;
  const megabyte = line.repeat(Math.ceil(1e6 / line.length));
  const reportPeak = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const grow = async (more: number): Promise<{ peak: number; seconds: number }> => {
    for (let count = 0; count < more; count++) appendFileSync(large, megabyte);
    const start = performance.now();
    const peak = Number(await node(folder, "--import", reportPeak, BIN, "validate", large)) / 1024;
    return { peak, seconds: (performance.now() - start) / 1000 };
  };
  const [tenth, whole] = [await grow(50), await grow(450)];
  printComparison("500 MB of JSON Lines, peak memory", whole.peak, tenth.peak, "MiB", "50 MB");
  printComparison("500 MB of JSON Lines, time", whole.seconds, tenth.seconds, "s", "50 MB");
} finally {
  rmSync(folder, { recursive: true });
}
