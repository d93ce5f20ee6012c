import { openEvents } from "../client/events.js";
import { after, onAbort } from "../core/abort.js";
import { idleMs, type Job, taskRequest } from "./job.js";

/**
 * Tells when a task has news. The news itself is read from the stored task, because a subscription's snapshot and its
 * first event do not meet: servers drop or repeat events between the two, and nothing in the events shows it.
 */
export class Subscription {
  isOpen = false;
  /** The agent has said that the task ended. */
  hasEnded = false;
  /** When the latest event came, as from `Date.now()`. */
  heardAt = 0;
  #job: Job;
  #opensAt = 0;
  #wake: (() => void) | undefined;

  constructor(job: Job) {
    this.#job = job;
  }

  /** Opens it, unless it was tried a short while ago. */
  keepOpen(): void {
    const { session, plan } = this.#job;
    // Each subscription makes the Python SDK 0.3 store an event twice.
    const isSafe = plan.mayStream && session.version !== "0.3";
    if (!isSafe || this.hasEnded || Date.now() < this.#opensAt) return;
    this.#opensAt = Number.POSITIVE_INFINITY;
    // Polls go on whatever becomes of it, and meet any failure that matters.
    void this.#listen()
      .catch(() => {})
      .then(() => {
        this.#opensAt = Date.now() + idleMs(this.#job);
        if (this.isOpen) this.#hear();
        this.isOpen = false;
      });
  }

  /** Waits for `ms`, or until an event makes `isEnough` true. */
  pause(ms: number, isEnough: () => boolean): Promise<void> {
    if (ms <= 0 || isEnough()) return Promise.resolve();
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        stopListening?.();
        this.#wake = undefined;
        resolve();
      };
      const timer = after(ms, end);
      let stopListening: (() => void) | undefined;
      this.#wake = (): void => void (isEnough() && end());
      stopListening = onAbort(this.#job.options.signal, end);
    });
  }

  async #listen(): Promise<void> {
    const job = this.#job;
    const stream = openEvents(job.session, "SubscribeToTask", taskRequest(job), job.options);
    for (let batch = await stream.read(); batch; batch = await stream.read()) {
      this.isOpen = true;
      this.hasEnded ||= batch.some((event) =>
        job.plan.states.isTerminal((event.statusUpdate ?? event.task)?.status.state),
      );
      this.#hear();
      if (this.hasEnded) return stream.close();
    }
  }

  #hear(): void {
    this.heardAt = Date.now();
    this.#wake?.();
  }
}
