import type { Task } from "../../generated/types.js";
import { answerIn } from "../answer/answer.js";
import type { Change } from "../answer/change.js";
import { sizeOf } from "../answer/size.js";
import type { Update } from "../answer/update.js";
import { Updates } from "../answer/updates.js";
import { A2AError } from "../core/errors.js";
import { type Checkpoint, checkpointOf } from "./checkpoint.js";
import type { Follower } from "./follower.js";
import type { Result, Run } from "./run.js";

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/** Gives a follower's changes to one reader, and knows how far that reader has come. */
export class TaskRun<Data> implements Run<Data> {
  #follower: Follower;
  #resultOf: () => Promise<Result<Data>>;
  #updates = new Updates();
  #changes: Change[] = [];
  #queued = 0;
  #taken = 0;
  #last: Update | undefined;
  #isRead = false;
  /** The checkpoint that the run began from, until the stored task has caught up with it. */
  #start: Checkpoint | undefined;

  constructor(follower: Follower, resultOf: () => Promise<Result<Data>>) {
    const { assembly, plan } = follower;
    this.#follower = follower;
    this.#resultOf = resultOf;
    this.#start = plan.checkpoint;
    assembly.onChange = (change): void => {
      this.#changes[this.#queued++] = change;
    };
    follower.onPast = (take): void => {
      const { onChange } = assembly;
      const past: Change[] = [];
      assembly.onChange = (change): void => void past.push(change);
      take();
      assembly.onChange = onChange;
      if (this.#start) this.#updates.moveTo(this.#start.given, past);
      this.#start = undefined;
    };
  }

  [Symbol.asyncIterator](): AsyncIterator<Update> {
    return this.#read((update) => update);
  }

  get textStream(): AsyncIterable<string> {
    return { [Symbol.asyncIterator]: () => this.#read(({ answerText }) => answerText || undefined) };
  }

  snapshot(): Task | undefined {
    return this.#follower.assembly.snapshot();
  }

  checkpoint(): Checkpoint | undefined {
    const { assembly, plan, followUp } = this.#follower;
    const { taskId, contextId, turn } = assembly;
    if (this.#start) return structuredClone(this.#start);
    if (taskId === undefined || assembly.directMessage() || (plan.request && !assembly.status && !followUp))
      return undefined;
    return checkpointOf({
      taskId,
      contextId: contextId ?? null,
      tenant: plan.tenant ?? null,
      turn: turn ? { ...structuredClone(turn), isUnderWay: followUp?.isUnderWay ?? false } : null,
      given: this.#updates.position,
    });
  }

  async result(): Promise<Result<Data>> {
    const follower = this.#follower;
    // A loop that begins right after this call still gets every update; with none, they are not kept.
    await undefined;
    if (!this.#isRead) follower.assembly.onChange = undefined;
    this.#isRead = true;
    let unread = 0;
    while (!follower.done) {
      const from = this.#queued;
      const stepping = follower.step();
      if (stepping) await stepping;
      if (this.#queued === 0) unread = 0;
      for (let index = from; index < this.#queued; index++) unread += sizeOf(this.#changes[index]?.event);
      follower.checkSize(unread);
    }
    follower.throwIfFailed();
    return this.#resultOf();
  }

  cancel(): Promise<Task | undefined> {
    return this.#follower.cancel();
  }

  /** The follower is stepped only when the reader has taken everything, which is what holds a fast agent back. */
  #read<T>(pick: (update: Update) => T | undefined): AsyncIterator<T> {
    if (this.#isRead)
      throw new A2AError("INVALID_INPUT", "A Run is read once. Use result() or snapshot() for what it has seen.");
    this.#isRead = true;
    const follower = this.#follower;
    let hasEnded = false;

    const advance = (): IteratorResult<T> | Promise<IteratorResult<T>> => {
      while (!hasEnded) {
        const waiting = this.#queued - this.#taken;
        // The last update carries the rest of the text, so one that may be the last waits a moment to find out.
        if (!follower.done && (waiting === 0 || (waiting === 1 && follower.mayBeEnding && !this.#isAmongTokens))) {
          const stepping = follower.step();
          if (stepping) return stepping.then(advance);
          continue;
        }
        hasEnded = follower.done && waiting === 0;
        if (hasEnded) follower.throwIfFailed();
        const update = this.#take();
        const value = update && pick(update);
        if (value !== undefined) return { done: false, value };
      }
      return DONE;
    };

    return {
      next(): Promise<IteratorResult<T>> {
        try {
          return Promise.resolve(advance());
        } catch (error) {
          return Promise.reject(error);
        }
      },
      async return(): Promise<IteratorResult<T>> {
        hasEnded = true;
        if (!follower.done) follower.stop();
        return DONE;
      },
    };
  }

  /** True in a stream of direct messages whose text is live. Any of those may be the last. */
  get #isAmongTokens(): boolean {
    return !this.#follower.assembly.status && Boolean(this.#last?.answerText);
  }

  /** The next update. With no change left, it is one for the text that the end of the run has brought out, if any. */
  #take(): Update | undefined {
    const follower = this.#follower;
    const change = this.#changes[this.#taken];
    const update = this.#taken < this.#queued && change ? this.#updates.next(change) : undefined;
    if (update) {
      this.#last = update;
      // The array is written over, since shrinking it for each update is slow.
      if (++this.#taken === this.#queued) this.#taken = this.#queued = 0;
    }
    if (this.#queued > 0 || !follower.done || !follower.settled) return update;
    const rest = this.#updates.finish(() => answerIn(follower.assembly));
    if (update) update.answerText += rest;
    return update ?? (rest ? this.#closingUpdate(rest) : undefined);
  }

  #closingUpdate(answerText: string): Update | undefined {
    const nothing = { text: "", answerText, progress: "", reasoning: "", data: undefined, answerParts: [], parts: [] };
    const task = this.snapshot();
    if (!task) return this.#last && { ...this.#last, ...nothing };
    const { id: taskId, contextId, status } = task;
    return { ...nothing, kind: "task", event: { task }, state: status.state, taskId, contextId };
  }
}
