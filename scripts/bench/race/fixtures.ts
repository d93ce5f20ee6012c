import type { Message, Part, Task } from "typed-a2a";
import { fileBytes } from "./job.js";

const WORDS =
  'the crates in aisle nine were counted twice and one pallet is still missing from dock B Größe déjà 在庫 確認 склад 📦 "fragile" 42.5%\n'.split(
    " ",
  );
let seed = 1;

function random(below: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

function text(mostWords: number): string {
  return Array.from({ length: 1 + random(mostWords) }, () => WORDS[random(WORDS.length)]).join(" ");
}

const id = (): string => crypto.randomUUID();
const timestamp = (): string => new Date(1.79e12 + random(2e9)).toISOString();

function parts(): Part[] {
  const data = {
    aisle: random(40),
    verified: random(2) === 0,
    items: [text(2), text(2)],
    weight: { kg: random(9000) / 10 },
  };
  return random(4) === 0 ? [{ text: text(40) }, { data, mediaType: "application/json" }] : [{ text: text(40) }];
}

function task(turns: number, output: Part[]): Task {
  const ids = { taskId: id(), contextId: id() };
  const turn = (_: unknown, index: number): Message => ({
    messageId: id(),
    ...ids,
    role: index % 2 ? "ROLE_AGENT" : "ROLE_USER",
    parts: parts(),
  });
  return {
    id: ids.taskId,
    contextId: ids.contextId,
    status: { state: "TASK_STATE_COMPLETED", timestamp: timestamp() },
    artifacts: [{ artifactId: id(), name: "answer", parts: output }],
    history: Array.from({ length: turns }, turn),
  };
}

/** A task's start, the pieces of its answer as chunks of an artifact or as statuses, and its end. */
function events(pieces: number, piece: () => string, asStatuses = false): object[] {
  const { id: taskId, contextId, history } = task(1, []);
  const artifactId = id();
  const chunk = (_: unknown, index: number): object => ({
    artifactUpdate: { taskId, contextId, artifact: { artifactId, parts: [{ text: piece() }] }, append: index > 0 },
  });
  const status = (state: string, message?: object): object => ({
    statusUpdate: { taskId, contextId, status: { state, message, timestamp: timestamp() } },
  });
  const saying = (): object =>
    status("TASK_STATE_WORKING", {
      messageId: id(),
      taskId,
      contextId,
      role: "ROLE_AGENT",
      parts: [{ text: piece() }],
    });
  return [
    { task: { id: taskId, contextId, status: { state: "TASK_STATE_WORKING", timestamp: timestamp() }, history } },
    ...Array.from({ length: pieces }, asStatuses ? saying : chunk),
    status("TASK_STATE_COMPLETED"),
  ];
}

export const token = (): string => ` ${text(1)}`;

/** The payloads that answer an operation: one, or a stream's events. */
export function payloadsFor(operation: string, size: number, form: string): object[] {
  if (operation === "stream") return events(size - 2, () => text(6));
  if (operation === "answer") return events(size, token, form === "statuses");
  if (operation === "history") return [task(size, parts())];
  if (operation === "download")
    return [task(1, [{ raw: fileBytes(size).toString("base64"), filename: "scan.png", mediaType: "image/png" }])];
  if (operation !== "page") return [{ task: task(1, [{ text: text(40) }]) }];
  return [
    { tasks: Array.from({ length: size }, () => task(2, parts())), nextPageToken: "", pageSize: size, totalSize: size },
  ];
}

type Entries = [string, unknown][];

function rewrite(payload: object, change: (entries: Entries) => Entries): object {
  return JSON.parse(JSON.stringify(payload), (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(change(Object.entries(value)))
      : value,
  );
}

const NUMBERS: Record<string, number> = { ROLE_USER: 1, ROLE_AGENT: 2, TASK_STATE_WORKING: 2, TASK_STATE_COMPLETED: 3 };

export function loosen(payload: object): object {
  return rewrite(payload, (entries) => {
    const spelt: Entries = entries.map(([key, value]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      NUMBERS[String(value)] ?? value,
    ]);
    return entries.some(([key]) => key === "parts") ? [...spelt, ["metadata", null]] : spelt;
  });
}

const KINDS: Entries = Object.entries({
  text: "text",
  data: "data",
  messageId: "message",
  id: "task",
  artifact: "artifact-update",
  status: "status-update",
});

/** The same payload as a 0.3 JSON-RPC result. */
export function asV03(payload: object): object {
  const bare = "id" in payload ? payload : Object.values(payload)[0];
  const isFinal = bare.status?.state === "TASK_STATE_COMPLETED";
  return rewrite(bare, (entries) => {
    const kind = KINDS.find(([mark]) => entries.some(([key]) => key === mark))?.[1];
    const fields: Entries = entries
      .filter(([key]) => key !== "mediaType")
      .map(([key, value]) => [key, String(value) in NUMBERS ? String(value).split("_").at(-1)?.toLowerCase() : value]);
    return [["kind", kind], ["final", kind === "status-update" ? isFinal : undefined], ...fields];
  });
}

export function card(url: string, protocolBinding: string, version: string, streaming: boolean): object {
  const endpoint =
    version === "0.3"
      ? { url, preferredTransport: protocolBinding, protocolVersion: "0.3.0" }
      : { supportedInterfaces: [{ url, protocolBinding, protocolVersion: "1.0" }] };
  const modes = { defaultInputModes: ["text/plain"], defaultOutputModes: ["text/plain"] };
  const about = { name: "Canned", description: "Gives fixed replies.", version: "1", skills: [] };
  return { ...about, capabilities: { streaming }, ...modes, ...endpoint };
}
