import type { StreamResponse, Task } from "../../generated/types.js";
import { type Answer, answerIn } from "../answer/answer.js";
import type { Change } from "../answer/change.js";
import { Fold } from "../answer/fold.js";
import { after, type Timer } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { limitExceeded, timedOut } from "../core/limits.js";
import { BoundedWait } from "./bounded-wait.js";
import type { Claim } from "./claim.js";
import { follow } from "./follow.js";
import { type Batch, type Batches, endsRun, NOTHING, type RunPlan } from "./plan.js";
import { silenceMs } from "./silence.js";
import { StoredTask } from "./stored-task.js";
import { cancelTask, TaskCalls, taskIdOf } from "./task-calls.js";

const STOPPED = new A2AError("CLOSED", "The run was stopped.");

/** The life of one run. It moves on only when asked to, until the task settles or something ends the wait. */
export class Follower {
  readonly plan: RunPlan;
  readonly fold: Fold;
  /** What has come since the checkpoint and waits for the reader. Undefined if nobody reads. */
  changes: Change[] | undefined;
  done = false;
  /** `waitMs` ended the run. */
  hasOutwaited = false;
  #calls: TaskCalls | undefined;
  #stored: StoredTask | undefined;
  #batches: Batches | undefined;
  /** An event has been asked for, and has not come. */
  #isWaiting = false;
  /** Who is to be told when it has. */
  #waiting: (() => void)[] | undefined;
  #batch: Batch = NOTHING;
  #next = 0;
  #isWhole = false;
  #failure: { reason: unknown; isAbort: boolean } | undefined;
  #answer: Answer | undefined;
  #deadline: Timer | undefined;
  #wait: BoundedWait | undefined;

  constructor(plan: RunPlan) {
    const { session, taskId, request, statusTokens, checkpoint } = plan;
    this.plan = plan;
    this.fold = new Fold({ states: session.protocol, taskId, ownMessageId: request?.message.messageId, statusTokens });
    this.changes = plan.name === "send" ? undefined : [];
    if (!checkpoint?.turn) return;
    const { isUnderWay, ...turn } = checkpoint.turn;
    this.fold.turn.begin(turn, undefined, isUnderWay);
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

  get claims(): Claim[] {
    return this.#stored?.evidence.claims ?? this.plan.checkpoint?.claims ?? [];
  }

  get past(): Change[] | undefined {
    return this.#stored?.past;
  }

  /** For a run that is done. */
  get answer(): Answer {
    this.#answer ??= answerIn(this.fold);
    return this.#answer;
  }

  /** Takes one event, or gives false if that needs a wait. It never fails; see `throwIfFailed`. */
  step(): boolean {
    try {
      const event = this.#isWaiting ? undefined : this.#nextEvent();
      if (event) this.#apply(event);
      return event !== undefined || this.done;
    } catch (error) {
      this.fail(error);
      return true;
    }
  }

  /** After `step` has given false, this calls back once, when the wait is over. */
  afterWait(goOn: () => void): void {
    if (this.#waiting) this.#waiting.push(goOn);
    else this.#waiting = [goOn];
  }

  /** Takes events until the run is done, or `isEnough`, which is asked after each, gives true. */
  stepUntil(isEnough?: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const go = (): void => {
        let hasStepped = true;
        while (hasStepped && !this.done && !isEnough?.()) hasStepped = this.step();
        if (hasStepped) resolve();
        else this.afterWait(go);
      };
      go();
    });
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
    this.#calls?.scope.abort(STOPPED);
  }

  fail(error: unknown): void {
    if (this.done) return;
    const { options, request } = this.plan;
    const isCallers = options.signal?.aborted === true && options.signal.reason === error;
    const isOurs = error instanceof A2AError && !isCallers;
    const facts = {
      taskId: taskIdOf(this.fold) ?? (isOurs ? error.taskId : undefined),
      messageId: request?.message.messageId,
    };
    this.#failure = {
      reason: isOurs ? amend(error, facts) : error,
      isAbort: isCallers || this.plan.session.closing.aborted,
    };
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
    await this.stepUntil(() => !plan.request || fold.state !== undefined);
    if (fold.taskId === undefined) {
      this.throwIfFailed();
      return undefined;
    }
    const task = await cancelTask(plan, fold, this.#calls?.watcher);
    // Any other answer has no place in the order of the run's events: it may be ahead of them or behind.
    if (task.status.state === "TASK_STATE_CANCELED" && !this.#failure) {
      if (!this.#batches && !this.done) this.step();
      for (const event of this.#stored?.take(task).events ?? []) fold.apply(event, "stored", this.changes);
      this.#answer = undefined;
      if (this.settled) this.stop();
    }
    return task;
  }

  #start(): Batches {
    const { plan, fold } = this;
    const { timeoutMs } = plan.options;
    if (plan.rejection) throw plan.rejection;
    const calls = new TaskCalls(plan, fold);
    const following = { plan, fold, calls };
    this.#calls = calls;
    calls.scope.throwIfAborted();
    calls.scope.onEnd((reason) => {
      clearTimeout(this.#deadline);
      this.fail(reason);
    });
    this.#deadline = after(timeoutMs, () => calls.scope.abort(this.#timedOut(timeoutMs ?? 0)));
    this.#stored = new StoredTask(following);
    if (plan.waitMs !== undefined)
      this.#wait = new BoundedWait(following, this.#stored, plan.waitMs, () => this.#leave(calls));
    this.#batches = follow(following, this.#stored, this.#wait);
    return this.#batches;
  }

  /** Undefined if it has to be waited for. */
  #nextEvent(): StreamResponse | undefined {
    const { events, stream } = this.#batch;
    if (this.#next < events.length) return events[this.#next++];
    const taken = stream?.take(silenceMs(this.plan, this.fold), this.#wake);
    if (taken?.length) {
      this.#batch = { events: taken, arrival: "sent", stream };
      this.#next = 1;
      return taken[0];
    }
    this.#isWaiting = true;
    if (!taken) this.#askFollow();
    return undefined;
  }

  #askFollow(): void {
    (this.#batches ?? this.#start()).next().then(
      (step) => {
        if (this.done) return;
        this.#isWhole = step.done === true;
        if (step.done) this.stop();
        else this.#receive(step.value);
      },
      (error: unknown) => this.fail(error),
    );
  }

  #receive(batch: Batch): void {
    if (this.done) return;
    this.#batch = batch;
    this.#next = 0;
    if (batch.events.length === 0) this.#wait?.check();
    this.#wake();
  }

  #wake = (): void => {
    const waiting = this.#waiting;
    this.#isWaiting = false;
    this.#waiting = undefined;
    if (waiting) for (const goOn of waiting) goOn();
  };

  #apply(event: StreamResponse): void {
    const { fold } = this;
    const { events, arrival } = this.#batch;
    // What follows a question belongs to the next turn, as when the agent gets its credential some other way.
    const state = fold.phase === "waiting" && arrival === "sent" && (event.statusUpdate ?? event.task)?.status.state;
    if (state && state !== fold.state && this.settled) this.stop();
    else fold.apply(event, arrival, this.changes);
    this.checkSize();
    if (this.#next === events.length) this.#wait?.check();
  }

  /** Ends the wait. A call that carries the message is left to finish by itself, so that the task lives on. */
  #leave(calls: TaskCalls): void {
    if (this.done) return;
    this.hasOutwaited = true;
    clearTimeout(this.#deadline);
    this.#end();
    const sending = calls.finishSending();
    if (sending) void sending.then(() => this.stop());
    else this.stop();
  }

  #end(): void {
    if (this.done) return;
    this.done = true;
    const { taskId, contextId, state } = this.fold;
    this.#calls?.watcher?.end({ taskId, contextId, state }, this.#failure);
    this.#wake();
  }

  #timedOut(ms: number): A2AError {
    const error = timedOut("The task", "timeoutMs", ms);
    const advice = taskIdOf(this.fold)
      ? "It may still be running; resume it by its taskId."
      : "The message may have reached the agent.";
    return amend(error, { message: `${error.message} ${advice}` });
  }
}
