import type { StreamResponse, Task } from "../../generated/types.js";
import { Assembly } from "../answer/assembly.js";
import { after, Scope, type Timer } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { limitExceeded, timedOut } from "../core/limits.js";
import { deliver, prepareFollowUp } from "./deliver.js";
import { FollowUp } from "./follow-up.js";
import { endsRun, type Job, type Peer, type Plan, type Steps, taskRequest } from "./job.js";
import { callOptionsIn, type ResumeOptions } from "./options.js";
import { poll } from "./poll.js";
import { StoredTask } from "./stored-task.js";
import { BoundedWait } from "./wait.js";

const STOPPED = new A2AError("CLOSED", "The run was stopped.");

/** The life of one run. It moves on only when asked to, until the task settles or something ends the wait. */
export class Follower {
  readonly assembly: Assembly;
  readonly plan: Plan;
  done = false;
  /** `waitMs` ended the run. */
  hasOutwaited = false;
  /** Runs the step that takes in again what a checkpoint says was given. */
  onPast: (take: () => void) => void = (take) => take();
  #peer: Peer;
  #options: ResumeOptions;
  #job: Job | undefined;
  #stored: StoredTask | undefined;
  #steps: Steps | undefined;
  #stepping: Promise<void> | undefined;
  /** Ends `#stepping` early. */
  #release: (() => void) | undefined;
  #batch: readonly StreamResponse[] = [];
  #next = 0;
  #isWhole = false;
  #failure: { reason: unknown } | undefined;
  #wait: BoundedWait | undefined;
  #deadline: Timer | undefined;

  constructor(peer: Peer, plan: Plan, options: ResumeOptions) {
    this.assembly = new Assembly(plan.states, plan.taskId);
    this.assembly.ownMessageId = plan.request?.message.messageId;
    this.plan = plan;
    this.#peer = peer;
    this.#options = options;
  }

  get settled(): boolean {
    const { status } = this.assembly;
    // A direct message may be the first of many.
    return status ? endsRun(this.plan, status.state) : this.#isWhole;
  }

  /** True while the latest event may yet turn out to be the last. */
  get mayBeEnding(): boolean {
    return this.#batch.length > 0 && endsRun(this.plan, this.assembly.state);
  }

  get followUp(): FollowUp | undefined {
    return this.#job?.followUp;
  }

  /** Undefined if the step needed no wait. It never fails; see `throwIfFailed`. Callers that overlap share one step. */
  step(): Promise<void> | undefined {
    if (this.#stepping) return this.#stepping;
    try {
      const event = this.#batch[this.#next];
      if (event) this.#apply(event);
      else this.#stepping = this.#advance(this.#steps ?? this.#start());
    } catch (error) {
      this.fail(error);
    }
    return this.#stepping;
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.reason;
  }

  /** Closes any socket, and leaves the task running. */
  stop(): void {
    this.#end();
    this.#job?.options.signal.abort(STOPPED);
  }

  fail(error: unknown): void {
    if (this.done) return;
    const { signal } = this.#options;
    const isOurs = error instanceof A2AError && !(signal?.aborted && signal.reason === error);
    const facts = {
      taskId: this.assembly.taskId ?? (isOurs ? error.taskId : undefined),
      messageId: this.plan.request?.message.messageId,
    };
    this.#failure = { reason: isOurs ? amend(error, facts) : error };
    this.stop();
  }

  /** Fails the run if it keeps too much. `unread` is the bytes of updates that wait for their reader. */
  checkSize(unread = 0): void {
    const { runBytes } = this.#peer.session.limits;
    if (this.assembly.bytes + unread > runBytes)
      this.fail(limitExceeded("What the run has received", "runBytes", runBytes));
  }

  async cancel(): Promise<Task | undefined> {
    const { assembly, plan } = this;
    // The task's id comes with the first answer, and a follow-up must arrive before it can be canceled.
    while (!this.done && plan.request && assembly.state === undefined) await this.step();
    if (assembly.taskId === undefined) {
      this.throwIfFailed();
      return undefined;
    }
    // Not under the run's signal: aborting a run and then canceling its task is a natural order.
    const task = await this.#peer.client.cancelTask(taskRequest(this), callOptionsIn(this.#options, undefined));
    // Any other answer has no place in the order of the run's events: it may be ahead of them or behind.
    if (plan.states.isTerminal(task.status.state)) {
      if (!this.#job && !this.done) this.step();
      this.#stored?.take(task);
      if (this.settled) this.stop();
    }
    return task;
  }

  #start(): Steps {
    const { signal, timeoutMs } = this.#options;
    const { assembly, plan } = this;
    if (plan.rejection) throw plan.rejection;
    const { session, client } = this.#peer;
    const scope = new Scope(signal, session.closing);
    const options = callOptionsIn(this.#options, scope);
    const job: Job = { session, client, plan, assembly, options, followUp: undefined, sending: undefined };
    if (plan.checkpoint?.turn) {
      const { isUnderWay, ...turn } = plan.checkpoint.turn;
      job.followUp = Object.assign(new FollowUp(assembly, turn), { isUnderWay });
    }
    this.#job = job;
    this.#stored = new StoredTask(job, (take) => this.onPast(take));
    scope.throwIfAborted();
    this.#deadline = after(timeoutMs, () => scope.abort(this.#timedOut(timeoutMs ?? 0)));
    if (this.#deadline) scope.listen(() => clearTimeout(this.#deadline));
    this.#steps = this.#follow(job, this.#stored);
    return this.#steps;
  }

  async *#follow(job: Job, stored: StoredTask): Steps {
    const { waitMs, taskId } = this.plan;
    if (waitMs !== undefined) this.#wait = new BoundedWait(job, waitMs, () => this.#leave(job));
    let { request } = this.plan;
    if (request && taskId) request = await prepareFollowUp(job, request, this.#wait?.firstAnswerMs);
    this.#wait?.expectAnswer();
    if (request) yield* deliver(job, request, stored);
    if (endsRun(this.plan, this.assembly.state)) return;
    yield;
    yield* poll(job, stored);
  }

  #advance(steps: Steps): Promise<void> {
    return new Promise((resolve) => {
      this.#release = resolve;
      steps.next().then(this.#afterStep, (error: unknown) => (this.done ? this.stop() : this.fail(error)));
    });
  }

  #afterStep = (step: IteratorResult<StreamResponse[] | undefined>): void => {
    this.#batch = (!step.done && step.value) || [];
    this.#next = 0;
    if (this.done) {
      this.#drain();
      return;
    }
    this.#stepping = undefined;
    this.#release?.();
    this.#isWhole = step.done === true;
    this.checkSize();
    if (step.done) this.stop();
    else if (this.#batch.length === 0) this.#wait?.check();
  };

  #apply(event: StreamResponse): void {
    this.#next++;
    this.#job?.options.signal.throwIfAborted();
    const { status } = event.statusUpdate ?? event.task ?? {};
    // What follows a question belongs to the next turn, as when the agent gets its credential some other way.
    if (status && this.assembly.status && this.settled && status.state !== this.assembly.state) {
      this.stop();
      return;
    }
    if (this.#job?.followUp) this.#job.followUp.apply(event, "none");
    else this.assembly.apply(event);
    this.checkSize();
    if (this.#next === this.#batch.length) this.#wait?.check();
  }

  /** Ends the wait. A call that carries the message is left to finish by itself, so that the task lives on. */
  #leave({ options: { signal } }: Job): void {
    if (signal.aborted) this.fail(signal.reason);
    if (this.done) return;
    const isReading = this.#stepping !== undefined && this.#job?.sending !== undefined;
    this.hasOutwaited = true;
    clearTimeout(this.#deadline);
    this.#end();
    if (!isReading) this.#drain();
  }

  #drain(): void {
    const hasSettled = this.#batch.some(({ statusUpdate, task }) =>
      endsRun(this.plan, (statusUpdate ?? task)?.status.state),
    );
    if (hasSettled || !this.#job?.sending || this.#job.options.signal.aborted) this.stop();
    else this.#steps?.next().then(this.#afterStep, () => this.stop());
  }

  #end(): void {
    this.done = true;
    this.#stepping = undefined;
    this.#release?.();
  }

  #timedOut(ms: number): A2AError {
    const error = timedOut("The task", "timeoutMs", ms);
    const advice = this.assembly.taskId
      ? "It may still be running; resume it by its taskId."
      : "The message may have reached the agent.";
    return amend(error, { message: `${error.message} ${advice}` });
  }
}
