import type { Task } from "../../generated/types.js";
import { backoffMs, sleep } from "../core/abort.js";
import { A2AError, amend, isCut } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import type { TaskCalls } from "./task-calls.js";

const FIRST_PAUSE_MS = 50;
/** Polls fetch a task at about this rate, unless that would put them further apart than the longest pause. */
export const BYTES_PER_MS = 50;
const LONGEST_PAUSE_MS = 5000;
/** The pause is at least this many times as long as the agent took to answer. */
const REST_PER_WORK = 4;
/** How long a store gets to catch up with itself, or with a stream. */
export const LAG_MS = 2000;

/** Decides how often a task is read, and tries a read again where it may yet succeed. */
export class Pace {
  #calls: TaskCalls;
  #limits: Limits;
  #hurriedAt = Date.now();
  #readMs = 0;
  /** The least pause since the agent last said that we ask too often. */
  #slowedMs = 0;

  constructor(calls: TaskCalls, limits: Limits) {
    this.#calls = calls;
    this.#limits = limits;
  }

  /** Starts again with short pauses, which double until they reach `pollMs`. */
  hurry(): void {
    this.#hurriedAt = Date.now();
  }

  /** The pause before a read of about this size. */
  pauseMs(bytes: number): number {
    const usual = Math.min(Math.max(Date.now() - this.#hurriedAt, FIRST_PAUSE_MS), this.#limits.pollMs);
    const forSize = Math.min(bytes / BYTES_PER_MS, LONGEST_PAUSE_MS);
    return Math.max(usual, forSize, this.#readMs * REST_PER_WORK, this.#slowedMs) * (0.75 + Math.random() / 2);
  }

  /**
   * Reads until the task comes, a failure is one that will not pass, or `forMs` is over.
   * `isKnown` is true for a task that certainly exists, though a replica may not have it yet.
   */
  async read(
    ask: (timeoutMs: number) => Promise<Task | A2AError>,
    forMs: number,
    isKnown: boolean,
    firstMs = this.#limits.requestMs,
  ): Promise<Task | A2AError> {
    const { requestMs, pollMs } = this.#limits;
    let failedAt: number | undefined;
    for (let failures = 0; ; failures++) {
      const askedAt = Date.now();
      const task = await ask(
        failedAt ? Math.min(requestMs, Math.max(failedAt + forMs - askedAt, FIRST_PAUSE_MS * 2)) : firstMs,
      );
      if (!(task instanceof A2AError)) {
        this.#readMs = Date.now() - askedAt;
        return task;
      }
      failedAt ??= task.code === "TIMEOUT" ? askedAt : Date.now();
      const failingMs = Date.now() - failedAt;
      const isLagging = task.code === "TASK_NOT_FOUND" && isKnown && failingMs < LAG_MS;
      const { retryAfterMs = 0 } = task;
      if (!(isLagging || mayPass(task)) || failingMs >= forMs || retryAfterMs > forMs) return task;
      if (task.code === "RATE_LIMITED")
        this.#slowedMs = Math.min(Math.max(this.#slowedMs, pollMs) * 2, Math.max(pollMs, LONGEST_PAUSE_MS));
      const pause = Math.min(Math.max(backoffMs(failures), this.#slowedMs), forMs - failingMs);
      await sleep(Math.max(retryAfterMs, pause), this.#calls.scope);
    }
  }
}

export function isUnsupported({ code, status }: A2AError): boolean {
  return code === "METHOD_NOT_FOUND" || code === "UNSUPPORTED_OPERATION" || status === 501;
}

/** True for a failure of a read that says nothing of the next read. */
export function mayPass(error: A2AError): boolean {
  const { code, status = 0 } = error;
  return !isUnsupported(error) && (isCut(error) || code === "INTERNAL_ERROR" || status >= 500 || status === 408);
}

export function gaveUp(error: A2AError, message: string): A2AError {
  return amend(error, {
    message: `${message} ${error.message}`,
    code: error.code === "TIMEOUT" ? "UNREACHABLE" : error.code,
  });
}
