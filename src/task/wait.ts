import { after } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { endsRun, type Job, readTask } from "./job.js";

/** However short `waitMs` is, the agent gets this long for its first answer. */
const FIRST_ANSWER_MS = 500;

/** Decides when `waitMs` ends a run: once it has passed, and the caller can pick the task up again. */
export class BoundedWait {
  /** Undefined for a wait of 0, which is a wait for the first answer. */
  readonly firstAnswerMs: number | undefined;
  #job: Job;
  #leave: () => void;
  #isOver: boolean;
  #hasAsked = false;
  #endsAt: number;

  constructor(job: Job, waitMs: number, leave: () => void) {
    this.firstAnswerMs = waitMs > 0 ? Math.max(waitMs, FIRST_ANSWER_MS) : undefined;
    this.#job = job;
    this.#endsAt = Date.now() + waitMs;
    this.#leave = leave;
    this.#isOver = waitMs === 0;
    this.#at(waitMs, () => {
      this.#isOver = true;
      this.check();
    });
  }

  /** Called as the first request leaves. A new task has no id to give back until the agent answers. */
  expectAnswer(): void {
    const { assembly } = this.#job;
    const ms = this.firstAnswerMs && Math.max(this.#endsAt - Date.now(), FIRST_ANSWER_MS);
    if (assembly.taskId !== undefined) this.#at(ms, () => assembly.state ?? this.#leave());
  }

  /** Called whenever the run has taken in all that has come. */
  check(): void {
    const job = this.#job;
    const isRunning = (): boolean => job.assembly.status !== undefined && !endsRun(job.plan, job.assembly.state);
    if (!this.#isOver || !isRunning()) return;
    if (job.sending !== "stream") this.#leave();
    else if (!this.#hasAsked) {
      this.#hasAsked = true;
      // The answer of an agent that can only be streamed would be lost, so that stream is read to its end.
      readTask(job).then(
        (task) => !(task instanceof A2AError) && isRunning() && this.#leave(),
        () => {},
      );
    }
  }

  #at(ms: number | undefined, action: () => unknown): void {
    const timer = after(ms, action);
    this.#job.options.signal.listen(() => clearTimeout(timer));
  }
}
