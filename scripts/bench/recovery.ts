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

const TOKEN_MS = 40;
const TOKENS = Array.from({ length: 60_000 / TOKEN_MS }, token);
/** Tokens leave a few at a time, so that one process can serve 600 streams. */
const WRITE_MS = 200;
const CUT_MS = 2000;

interface Listener {
  response: ServerResponse;
  send(events: StreamResponse[]): void;
}

/** A task that streams tokens, and stores each as a part of one artifact. */
class Answer {
  readonly listeners = new Set<Listener>();
  readonly ids = { taskId: crypto.randomUUID(), contextId: crypto.randomUUID() };
  #status: TaskStatus = { state: "TASK_STATE_WORKING", timestamp: new Date().toISOString() };
  #given = 0;
  #startedAt = performance.now();
  #wasCut = false;
  #timer = setInterval(() => this.#step(), WRITE_MS);

  get task(): Task {
    const parts = TOKENS.slice(0, this.#given).map((piece) => ({ text: piece }));
    const artifacts = parts.length > 0 ? [{ artifactId: "answer", parts }] : undefined;
    return { id: this.ids.taskId, contextId: this.ids.contextId, status: this.#status, artifacts };
  }

  get isDone(): boolean {
    return this.#status.state === "TASK_STATE_COMPLETED";
  }

  /** It goes by the clock, so that a busy machine does not stretch the answer. */
  #step(): void {
    const elapsed = performance.now() - this.#startedAt;
    const events = TOKENS.slice(this.#given, elapsed / TOKEN_MS).map((text): StreamResponse => {
      const artifact = { artifactId: "answer", parts: [{ text }] };
      return { artifactUpdate: { ...this.ids, artifact, append: this.#given++ > 0 } };
    });
    if (this.#given === TOKENS.length) {
      clearInterval(this.#timer);
      this.#status = { state: "TASK_STATE_COMPLETED", timestamp: new Date().toISOString() };
      events.push({ statusUpdate: { ...this.ids, status: this.#status } });
    }
    const cuts = !this.#wasCut && elapsed > CUT_MS;
    this.#wasCut ||= cuts;
    for (const { response, send } of this.listeners) {
      if (cuts) response.destroy();
      else send(events);
      if (this.isDone) response.end();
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
    const wrap = (result: object): string => JSON.stringify({ jsonrpc: "2.0", id, result });
    const write = (body: string): void => {
      counts.bytes += Buffer.byteLength(body);
      response.write(body);
    };
    const answer = answers.get(params.id) ?? new Answer();
    answers.set(answer.ids.taskId, answer);
    if (method === "GetTask") {
      counts.reads++;
      write(wrap(answer.task));
      return response.end();
    }
    const listener: Listener = {
      response,
      send: (events) => write(events.map((event) => `data: ${wrap(event)}\n\n`).join("")),
    };
    response.setHeader("content-type", "text/event-stream");
    listener.send([{ task: answer.task }]);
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
