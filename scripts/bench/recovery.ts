import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { StreamResponse, Task, TaskStatus } from "typed-a2a";
import { card, token } from "./race/fixtures.js";
import type { Job } from "./race/job.js";
import { ask, launch } from "./race/race.js";
import { isChosen, printHeader, printRow } from "./race/report.js";
import type { Measurement } from "./race/worker.js";

const GAP_MS = 40;
const TOKENS = Array.from({ length: 60_000 / GAP_MS }, token);
const CUT_AT_TOKEN = 2000 / GAP_MS;

interface Listener {
  response: ServerResponse;
  send(event: StreamResponse): void;
}

/** A task that gives a token at a time, and stores each as a part of one artifact. */
class Answer {
  readonly listeners = new Set<Listener>();
  readonly ids = { taskId: crypto.randomUUID(), contextId: crypto.randomUUID() };
  #status: TaskStatus = { state: "TASK_STATE_WORKING", timestamp: new Date().toISOString() };
  #given = 0;
  #timer = setInterval(() => this.#step(), GAP_MS);

  get task(): Task {
    const parts = TOKENS.slice(0, this.#given).map((piece) => ({ text: piece }));
    const artifacts = parts.length > 0 ? [{ artifactId: "answer", parts }] : undefined;
    return { id: this.ids.taskId, contextId: this.ids.contextId, status: this.#status, artifacts };
  }

  get isDone(): boolean {
    return this.#status.state === "TASK_STATE_COMPLETED";
  }

  #step(): void {
    const piece = TOKENS[this.#given++];
    if (piece === undefined) {
      clearInterval(this.#timer);
      this.#status = { state: "TASK_STATE_COMPLETED", timestamp: new Date().toISOString() };
    }
    const artifact = { artifactId: "answer", parts: [{ text: piece ?? "" }] };
    const event: StreamResponse = this.isDone
      ? { statusUpdate: { ...this.ids, status: this.#status } }
      : { artifactUpdate: { ...this.ids, artifact, append: this.#given > 1 } };
    for (const { response, send } of this.listeners) {
      send(event);
      if (this.isDone) response.end();
      else if (this.#given === CUT_AT_TOKEN) response.destroy();
    }
  }
}

/** So many runs of one client, against an agent of their own that counts what it is asked for. */
async function trial(contender: string, runs: number): Promise<{ reads: number; bytes: number }> {
  const counts = { reads: 0, bytes: 0 };
  const answers = new Map<string, Answer>();
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return response.end(JSON.stringify(card(url, "JSONRPC", "1.0", true)));
    const { id, method, params } = JSON.parse(await text(request));
    const write = (result: object, before = "", after = ""): void => {
      const body = before + JSON.stringify({ jsonrpc: "2.0", id, result }) + after;
      counts.bytes += Buffer.byteLength(body);
      response.write(body);
    };
    const answer = answers.get(params.id) ?? new Answer();
    answers.set(answer.ids.taskId, answer);
    if (method === "GetTask") {
      counts.reads++;
      write(answer.task);
      return response.end();
    }
    const listener: Listener = { response, send: (event) => write(event, "data: ", "\n\n") };
    response.setHeader("content-type", "text/event-stream");
    listener.send({ task: answer.task });
    answer.listeners.add(listener);
    response.once("close", () => answer.listeners.delete(listener));
    return answer.isDone && response.end();
  });
  await once(server.listen(0, "127.0.0.1", 4096), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const job: Job = { binding: "JSONRPC", operation: "answer", size: TOKENS.length };
  const worker = launch("worker.js", [contender, url, JSON.stringify(job)]);
  const { reads } = await ask<Measurement>(worker, { calls: runs, inFlight: runs });
  assert.deepEqual(reads, [TOKENS.join("").length], `${contender} did not read the whole answer`);
  worker.disconnect();
  server.close();
  return counts;
}

// The figures are counts, so the trials share their minute.
const TRIALS = [
  { name: "one run", runs: 1 },
  { name: "300 runs at once", runs: 300 },
].filter(isChosen);
const outcomes = await Promise.all(
  TRIALS.map(({ runs }) => Promise.all([trial("ours", runs), trial("official:pickUp", runs)])),
);
printHeader("A 60 s answer, cut after 2 s", "GetTask calls", "MB from the agent");
for (const [index, { name }] of TRIALS.entries()) {
  const pair = outcomes[index] ?? [];
  printRow(
    name,
    pair.map(({ reads }) => reads.toLocaleString("en")).join(" / "),
    pair.map(({ bytes }) => (bytes / 1e6).toFixed(1)).join(" / "),
  );
}
