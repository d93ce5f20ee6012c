import { after } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { mayPass } from "./pace.js";
import { endsRun } from "./plan.js";
import type { StoredTask } from "./stored-task.js";
import type { Following } from "./task-calls.js";

/** However short `waitMs` is, the agent gets this long for its first answer. */
export const FIRST_ANSWER_MS = 500;

/** Decides when `waitMs` ends a run: once it has passed, and the caller can pick the task up again. */
export class BoundedWait {
  #following: Following;
  #stored: StoredTask;
  #leave: () => void;
  #endsAt: number;
  #isOver: boolean;
  #isAnswerOverdue = false;
  #hasAsked = false;

  constructor(following: Following, stored: StoredTask, waitMs: number, leave: () => void) {
    this.#following = following;
    this.#stored = stored;
    this.#leave = leave;
    this.#endsAt = Date.now() + waitMs;
    this.#isOver = waitMs === 0;
    this.#at(waitMs, () => {
      this.#isOver = true;
      this.check();
    });
  }

  /** Called as the first request leaves. A task that already exists has an id to give back, even if its agent stays silent. */
  expectAnswer(): void {
    const { plan } = this.#following;
    if (!plan.taskId || !plan.waitMs) return;
    this.#at(Math.max(this.#endsAt - Date.now(), FIRST_ANSWER_MS), () => {
      this.#isAnswerOverdue = true;
      this.check();
    });
  }

  /** Called whenever the run has taken in all that has come. */
  check(): void {
    const { plan, fold, calls } = this.#following;
    const isRunning = (): boolean => fold.status !== undefined && !endsRun(plan, fold.state);
    const isSilent = this.#isAnswerOverdue && fold.state === undefined;
    // A caller that resumes with short waits would otherwise start the same doubt again each time, without end.
    if (!(isSilent || (this.#isOver && isRunning())) || this.#stored.isAboutToDecide) return;
    if (isSilent || !calls.isStreaming) this.#leave();
    else if (!this.#hasAsked) {
      this.#hasAsked = true;
      // The answer of an agent that can only be streamed would be lost, so that stream is read to its end.
      calls.read().then(
        (task) => !(task instanceof A2AError && !mayPass(task)) && isRunning() && this.#leave(),
        () => {},
      );
    }
  }

  #at(ms: number, action: () => unknown): void {
    const timer = after(ms, action);
    this.#following.calls.scope.onEnd(() => clearTimeout(timer));
  }
}
