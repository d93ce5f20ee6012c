import type { SendMessageRequest, StreamResponse } from "../../generated/types.js";
import { type EventBatches, openEvents } from "../client/events.js";
import { after } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { agentFailure, endsRun, idleMs, type Job, readTask, type Steps } from "./job.js";
import { isRecoverable } from "./poll.js";
import type { StoredTask } from "./stored-task.js";

/** How long a stream that stays open after the final status gets to send what goes with it, such as the whole Task. */
const LINGER_MS = 150;
/** The same, where nothing has come that could be the answer. */
const EMPTY_LINGER_MS = 500;
/** How long a stream with no task may be silent before its messages are taken to be all. */
const MESSAGE_MS = 3000;

const SILENT = Symbol("silent");
type Batch = StreamResponse[] | undefined;

/**
 * Sends the message on a stream, and yields its events. The caller applies each batch before it asks for the next.
 * It throws only where nothing can be recovered; otherwise the task has settled, or is for polls to follow.
 */
export async function* readStream(job: Job, request: SendMessageRequest, stored: StoredTask): Steps {
  const { assembly, followUp } = job;
  const stream = openEvents(job.session, "SendStreamingMessage", request, job.options);
  job.sending = "stream";
  let batch: Batch | typeof SILENT = await stream.read();
  let last: StreamResponse | undefined;
  let endsAt: number | undefined;
  try {
    while (batch) {
      last = batch.at(-1);
      yield batch;
      const reading = stream.read();
      if (!assembly.status) {
        batch = await within(reading, LINGER_MS);
        if (batch === SILENT) {
          // The reader need not wait for the rest of the silence.
          yield;
          batch = await within(reading, MESSAGE_MS - LINGER_MS);
        }
      } else if (endsRun(job.plan, assembly.status.state)) {
        const isEmpty = !assembly.closing && assembly.artifacts.size + assembly.transcript.remarks.length === 0;
        endsAt ??= Date.now() + (isEmpty ? EMPTY_LINGER_MS : LINGER_MS);
        batch = await linger(stream, reading, endsAt);
      } else {
        endsAt = undefined;
        batch = await within(reading, idleMs(job));
        if (batch === SILENT) batch = await outwait(job, reading, stored);
        if (batch === SILENT) void discard(stream, reading);
      }
      if (batch === SILENT) return;
    }
  } catch (thrown) {
    const error = agentFailure(job, thrown);
    if (endsRun(job.plan, assembly.status?.state)) return;
    if (!isRecoverable(error)) throw error;
    assembly.taskId ??= last?.message?.taskId || undefined;
    if (assembly.taskId === undefined)
      throw amend(error, {
        message: `The agent's answer was cut off, and it has no task to read the rest from. ${error.message}`,
      });
    followUp?.begin();
    if (!assembly.status) assembly.apply({ task: { id: assembly.taskId, status: { state: "TASK_STATE_WORKING" } } });
    return;
  }
  if (followUp && assembly.status && !endsRun(job.plan, assembly.status.state)) {
    if (last?.task) followUp.apply(last, "streamEnded");
    else if (last?.message?.role === "ROLE_AGENT") followUp.lastWord = last.message;
  }
}

function within(reading: Promise<Batch>, ms: number): Promise<Batch | typeof SILENT> {
  return new Promise((resolve, reject) => {
    const timer = after(ms, () => resolve(SILENT));
    reading.then(
      (batch) => {
        clearTimeout(timer);
        resolve(batch);
      },
      (error: unknown) => {
        clearTimeout(timer);
        reject(error);
      },
    );
  });
}

/** Waits until `endsAt`, and a while longer for an event that is still arriving. */
async function linger(stream: EventBatches, reading: Promise<Batch>, endsAt: number): Promise<Batch | typeof SILENT> {
  let ms = endsAt - Date.now();
  for (let bytes = stream.bytes; Date.now() < endsAt + MESSAGE_MS; bytes = stream.bytes) {
    const batch = await within(reading, Math.max(ms, 0));
    // A keep-alive is a few bytes.
    if (batch !== SILENT || stream.bytes - bytes < 1000) return batch;
    ms = LINGER_MS;
  }
  return SILENT;
}

/** Waits out a silence for as long as the stored task shows that the stream has missed nothing. */
async function outwait(job: Job, reading: Promise<Batch>, stored: StoredTask): Promise<Batch | typeof SILENT> {
  for (;;) {
    const task = await readTask(job, Math.min(job.session.limits.requestMs, job.session.limits.reconnectMs));
    const meanwhile = await within(reading, 0);
    if (meanwhile !== SILENT) return meanwhile;
    if (task instanceof A2AError ? isRecoverable(task) : stored.hasNews(task)) return SILENT;
    const batch = await within(reading, idleMs(job));
    if (batch !== SILENT) return batch;
  }
}

/** Keeps a stream open and empty until the run ends, since some agents cancel the task when it closes. */
async function discard(stream: EventBatches, reading: Promise<Batch>): Promise<void> {
  try {
    for (let batch = await reading; batch; ) batch = await stream.read();
  } catch {
    // Polls have taken over, and meet any failure that matters.
  }
}
