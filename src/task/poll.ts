import { sizeOf } from "../answer/size.js";
import { backoffMs, sleep } from "../core/abort.js";
import { A2AError, amend, isTransient } from "../core/errors.js";
import { endsRun, idleMs, type Job, readTask, type Steps } from "./job.js";
import type { StoredTask } from "./stored-task.js";
import { Subscription } from "./subscription.js";

const SHORTEST_PAUSE_MS = 40;
/** Polls read at most this many bytes each millisecond, so a large task is read less often. */
const BYTES_PER_MS = 2000;
/** While a subscription would tell of any news, polls may be this many times further apart. */
const SUBSCRIBED_PAUSES = 10;
/** How long a replica gets to show a task that we know to exist, or the answer of one that has completed. */
const REPLICA_MS = 2000;

/** Reads the stored task until it settles. It yields after each read. */
export async function* poll(job: Job, stored: StoredTask): Steps {
  const { assembly, plan, options } = job;
  const { limits } = job.session;
  const subscription = new Subscription(job);
  const isKnown = plan.request !== undefined || plan.checkpoint !== undefined;
  // An agent that sends its whole Task for each token works only while that stream is read, and never says that it stopped.
  const mayHaveStopped = plan.request !== undefined && assembly.transcript.remarks.at(-1)?.isWhole === true;
  let changedAt = Date.now();
  let largest = 0;
  let failures = 0;
  let failingSince: number | undefined;
  let behindSince: number | undefined;

  for (;;) {
    const askedAt = Date.now();
    const msLeft = (): number => limits.reconnectMs - (Date.now() - (failingSince ?? askedAt));
    const task = await readTask(job, failingSince && Math.min(limits.requestMs, Math.max(msLeft(), 100)));
    if (task instanceof A2AError) {
      failingSince ??= Date.now();
      const isLagging = task.code === "TASK_NOT_FOUND" && isKnown && limits.reconnectMs - msLeft() < REPLICA_MS;
      if (!isRecoverable(task) && !(isLagging && msLeft() > 0)) throw cannotRead(task);
      if (!isLagging && msLeft() <= (task.retryAfterMs ?? 0)) throw gaveUp(task, limits.reconnectMs);
      await sleep(Math.max(task.retryAfterMs ?? 0, Math.min(backoffMs(failures++), msLeft())), options.signal);
      continue;
    }
    [failures, failingSince] = [0, undefined];

    const before = assembly.bytes;
    const verdict = stored.take(task);
    if (endsRun(plan, assembly.status?.state)) return;
    yield;

    const size = sizeOf(task);
    const isMoving = size > largest;
    largest = Math.max(largest, size);
    if (assembly.bytes !== before) changedAt = Date.now();
    behindSince =
      (verdict === "current" && !subscription.hasEnded) || isMoving ? undefined : (behindSince ?? Date.now());
    const patienceMs = verdict === "incomplete" ? Math.min(REPLICA_MS, limits.reconnectMs) : limits.reconnectMs;
    if (behindSince !== undefined && Date.now() - behindSince >= patienceMs)
      throw unconfirmed(verdict === "incomplete", patienceMs);
    if (mayHaveStopped && Date.now() - changedAt >= limits.reconnectMs) throw stalled(limits.reconnectMs);

    if (!endsRun(plan, task.status.state) || job.followUp) subscription.keepOpen();
    const hadEnded = subscription.hasEnded;
    const shortest = Math.min(SHORTEST_PAUSE_MS, limits.pollMs);
    const isTold = subscription.isOpen && behindSince === undefined;
    const longest = isTold ? Math.min(limits.pollMs * SUBSCRIBED_PAUSES, idleMs(job)) : limits.pollMs;
    const quietMs = Date.now() - Math.max(changedAt, subscription.heardAt);
    const least = Math.max(shortest, size / BYTES_PER_MS);
    await subscription.pause(least, () => subscription.hasEnded && !hadEnded);
    await subscription.pause(Math.min(quietMs / 4, longest) - least, () => subscription.heardAt >= askedAt);
    options.signal.throwIfAborted();
  }
}

export function isRecoverable(error: A2AError): boolean {
  return error.code === "TIMEOUT" || isTransient(error);
}

function cannotRead(error: A2AError): A2AError {
  const isRefused = error.code === "METHOD_NOT_FOUND" || error.code === "UNSUPPORTED_OPERATION";
  const message = `The rest of the answer cannot be had, because this agent does not let a task be read again. ${error.message}`;
  return isRefused ? amend(error, { message }) : error;
}

function gaveUp(error: A2AError, ms: number): A2AError {
  const message = `Gave up on the task under limits.reconnectMs (${ms} ms); it may still be running, so resume it later. ${error.message}`;
  return amend(error, { message, code: error.code === "TIMEOUT" ? "UNREACHABLE" : error.code });
}

function unconfirmed(hasSettled: boolean, ms: number): A2AError {
  const message = hasSettled
    ? "The task has settled, but the agent did not store all of the answer that it had begun to send, so the rest cannot be had."
    : `The stored task stayed behind what the agent had sent for longer than limits.reconnectMs (${ms} ms), so the answer cannot be confirmed. Resume it later by its taskId.`;
  return new A2AError("INVALID_RESPONSE", message, hasSettled ? {} : { options: ["limits.reconnectMs"] });
}

function stalled(ms: number): A2AError {
  const message = `The stream was lost in the middle of the answer, and the task has not changed for limits.reconnectMs (${ms} ms). The agent may have stopped work on it; resume it by its taskId to go on waiting.`;
  return new A2AError("TIMEOUT", message, { options: ["limits.reconnectMs"] });
}
