import type { StreamResponse, Task } from "../../generated/types.js";
import { type Answer, answerIn } from "../answer/answer.js";
import type { Change } from "../answer/change.js";
import { Fold } from "../answer/fold.js";
import { after, type Timer } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { limitExceeded, timedOut } from "../core/limits.js";
import { FIRST_ANSWER_MS } from "./deliver.js";
import { follow } from "./follow.js";
import { callOptionsIn } from "./options.js";
import { type Batch, type Batches, endsRun, NOTHING, type RunPlan } from "./plan.js";
import { StoredTask } from "./stored-task.js";
import { TaskCalls, taskIdOf, taskRequest } from "./task-calls.js";

const STOPPED = new A2AError("CLOSED", "The run was stopped.");

/** The life of one run. It moves on only when asked to, until the task settles or something ends the wait. */
export class Follower {
  readonly plan: RunPlan;
  readonly fold: Fold;
  /** What has come since the checkpoint and waits for the reader. Undefined if nobody reads. */
  changes: Change[] | undefined;
  /** What came before the checkpoint. Undefined until the store has caught up with that. */
  past: Change[] | undefined;
  done = false;
  /** `waitMs` ended the run. */
  hasOutwaited = false;
  #started: { calls: TaskCalls; stored: StoredTask; batches: Batches } | undefined;
  #stepping: Promise<void> | undefined;
  /** Ends `#stepping`. */
  #release: (() => void) | undefined;
  #batch: Batch = NOTHING;
  #next = 0;
  #isWhole = false;
  #failure: { reason: unknown } | undefined;
  #answer: Answer | undefined;
  #deadline: Timer | undefined;
  #wait: "on" | "over" | "asking" = "on";
  #isTimingFirstAnswer = false;

  constructor(plan: RunPlan) {
    const { session, taskId, request, statusTokens, checkpoint } = plan;
    this.plan = plan;
    this.fold = new Fold({ states: session.protocol, taskId, ownMessageId: request?.message.messageId, statusTokens });
    this.changes = plan.name === "send" ? undefined : [];
    if (!checkpoint?.turn) return;
    const { isUnderWay, ...turn } = checkpoint.turn;
    this.fold.beginTurn(turn, undefined, isUnderWay);
  }

  get settled(): boolean {
    // A direct message may be the first of many.
    return this.fold.status ? endsRun(this.plan, this.fold.state) : this.#isWhole;
  }

  /** True while the latest event may yet turn out to be the last. Among direct messages that are tokens, any may be. */
  get mayBeEnding(): boolean {
    const { phase, state, status, transcript } = this.fold;
    if (phase === "running" || this.#batch.events.length === 0) return false;
    return status ? endsRun(this.plan, state) : !transcript.words.areLive;
  }

  /** For a run that is done. */
  get answer(): Answer {
    this.#answer ??= answerIn(this.fold);
    return this.#answer;
  }

  /** Takes one event. Undefined if that needed no wait. It never fails; see `throwIfFailed`. Overlapping calls share a step. */
  step(): Promise<void> | undefined {
    if (this.#stepping) return this.#stepping;
    try {
      const event = this.#batch.events[this.#next];
      if (event) this.#apply(event);
      else this.#stepping = this.#advance((this.#started ?? this.#start()).batches);
    } catch (error) {
      this.fail(error);
    }
    return this.#stepping;
  }

  /** Stops keeping changes, where nobody will read them. */
  dropChanges(): void {
    this.changes = undefined;
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.reason;
  }

  /** Closes any socket, and leaves the task running. */
  stop(): void {
    this.#end();
    this.#started?.calls.scope.abort(STOPPED);
  }

  fail(error: unknown): void {
    if (this.done) return;
    const { options, request } = this.plan;
    const isOurs = error instanceof A2AError && !(options.signal?.aborted && options.signal.reason === error);
    const facts = {
      taskId: taskIdOf(this.fold) ?? (isOurs ? error.taskId : undefined),
      messageId: request?.message.messageId,
    };
    this.#failure = { reason: isOurs ? amend(error, facts) : error };
    this.stop();
  }

  /** Fails the run if it keeps too much. `unread` is the bytes of updates that wait for their reader. */
  checkSize(unread = 0): void {
    const { runBytes } = this.plan.session.limits;
    if (this.fold.bytes + unread > runBytes)
      this.fail(limitExceeded("What the run has received", "runBytes", runBytes));
  }

  async cancel(): Promise<Task | undefined> {
    const { fold, plan } = this;
    // The task's id comes with the first answer, and a follow-up must arrive before it can be canceled.
    while (!this.done && plan.request && fold.state === undefined) await this.step();
    if (fold.taskId === undefined) {
      this.throwIfFailed();
      return undefined;
    }
    // Not under the run's signal: aborting a run and then canceling its task is a natural order.
    const task = await plan.client.cancelTask(taskRequest(plan, fold), callOptionsIn(plan.options, undefined));
    // Any other answer has no place in the order of the run's events: it may be ahead of them or behind.
    if (task.status.state === "TASK_STATE_CANCELED" && !this.#failure) {
      if (!this.#started) this.step();
      for (const batch of this.#started?.stored.take(task) ?? [])
        for (const event of batch.events) this.#fold(event, batch);
      this.#answer = undefined;
      if (this.settled) this.stop();
    }
    return task;
  }

  #start(): { batches: Batches } {
    const { plan, fold } = this;
    const { waitMs, rejection } = plan;
    const { timeoutMs } = plan.options;
    if (rejection) throw rejection;
    const calls = new TaskCalls(plan, fold);
    const following = { plan, fold, calls };
    const stored = new StoredTask(following);
    this.#started = { calls, stored, batches: follow(following, stored) };
    calls.scope.throwIfAborted();
    this.#deadline = this.#at(timeoutMs, () => calls.scope.abort(this.#timedOut(timeoutMs ?? 0)));
    if (waitMs === 0) this.#wait = "over";
    this.#at(waitMs || undefined, () => {
      this.#wait = "over";
      this.#checkWait();
    });
    return this.#started;
  }

  #advance(batches: Batches): Promise<void> {
    return new Promise((resolve) => {
      this.#release = resolve;
      batches.next().then(this.#receive, this.#fail);
    });
  }

  #fail = (error: unknown): void => this.fail(error);

  #receive = (step: IteratorResult<Batch>): void => {
    if (this.done) return;
    this.#batch = step.done ? NOTHING : step.value;
    this.#next = 0;
    this.#isWhole = step.done === true;
    this.#stepping = undefined;
    this.#release?.();
    if (this.#batch.isPast) this.past = [];
    if (step.done) this.stop();
    else if (this.#batch.events.length === 0) this.#checkWait();
  };

  #apply(event: StreamResponse): void {
    const { fold } = this;
    this.#next++;
    this.#started?.calls.scope.throwIfAborted();
    // What follows a question belongs to the next turn, as when the agent gets its credential some other way.
    const state =
      fold.phase === "waiting" && !this.#batch.isPast ? (event.statusUpdate ?? event.task)?.status.state : undefined;
    if (state && state !== fold.state && this.settled && this.#batch.arrival === "sent") this.stop();
    else this.#fold(event, this.#batch);
    this.checkSize();
    if (this.#next === this.#batch.events.length && !this.#batch.isPast) this.#checkWait();
  }

  #fold(event: StreamResponse, { arrival, isPast }: Batch): void {
    if (isPast) this.past ??= [];
    this.fold.apply(event, arrival, isPast ? this.past : this.changes);
  }

  /** Ends the run if `waitMs` is over, and the caller can pick the task up again. */
  #checkWait(): void {
    const { fold, plan } = this;
    const calls = this.#started?.calls;
    if (plan.waitMs === undefined || !calls) return;
    // A task that already exists has an id to give back, even if its agent stays silent.
    if (plan.waitMs > 0 && plan.taskId && !this.#isTimingFirstAnswer && (fold.turn || !plan.request)) {
      this.#isTimingFirstAnswer = true;
      this.#at(
        Math.max(this.#wait === "on" ? plan.waitMs : 0, FIRST_ANSWER_MS),
        () => fold.state ?? this.#leave(calls),
      );
    }
    const isRunning = (): boolean => fold.status !== undefined && !this.settled;
    if (this.#wait === "on" || !isRunning()) return;
    if (!calls.isStreaming) this.#leave(calls);
    else if (this.#wait === "over") {
      this.#wait = "asking";
      // The answer of an agent that can only be streamed would be lost, so that stream is read to its end.
      calls.read().then((task) => !(task instanceof A2AError) && isRunning() && this.#leave(calls), this.#fail);
    }
  }

  /** Ends the wait. A call that carries the message is left to finish by itself, so that the task lives on. */
  #leave(calls: TaskCalls): void {
    if (calls.scope.aborted) this.fail(calls.scope.reason);
    if (this.done) return;
    this.hasOutwaited = true;
    clearTimeout(this.#deadline);
    this.#end();
    const sending = calls.finishSending();
    if (sending) void sending.then(() => this.stop());
    else this.stop();
  }

  #end(): void {
    this.done = true;
    this.#stepping = undefined;
    this.#release?.();
  }

  #at(ms: number | undefined, action: () => unknown): Timer | undefined {
    const timer = after(ms, action);
    if (timer) this.#started?.calls.scope.onEnd(() => clearTimeout(timer));
    return timer;
  }

  #timedOut(ms: number): A2AError {
    const error = timedOut("The task", "timeoutMs", ms);
    const advice = taskIdOf(this.fold)
      ? "It may still be running; resume it by its taskId."
      : "The message may have reached the agent.";
    return amend(error, { message: `${error.message} ${advice}` });
  }
}
