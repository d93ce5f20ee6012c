import type { Task } from "../../generated/types.js";
import type { Change } from "../answer/change.js";
import { Reading } from "../answer/reading.js";
import { sizeOf } from "../answer/size.js";
import type { Update } from "../answer/update.js";
import { A2AError } from "../core/errors.js";
import { DONE } from "../core/iterables.js";
import { type Checkpoint, checkpointOf, type ReadCheckpoint } from "./checkpoint.js";
import type { Follower } from "./follower.js";
import type { Result, Run } from "./run.js";

const NO_CHANGES: Change[] = [];

type ValueFor<T> = (change: Change | undefined, isLast: boolean) => T | undefined;

/** Gives a follower's changes to one reader, and knows how far that reader has come. */
export class TaskRun<Data> implements Run<Data> {
  #follower: Follower;
  #resultOf: () => Promise<Result<Data>>;
  #reading: Reading;
  /** How many of the follower's changes the reader has had. */
  #taken = 0;
  #last: Update | undefined;
  #isRead = false;
  #hasEnded = false;
  /** The checkpoint that the run began from, until the reader has moved on from it. */
  #start: ReadCheckpoint | undefined;

  constructor(follower: Follower, resultOf: () => Promise<Result<Data>>) {
    this.#follower = follower;
    this.#resultOf = resultOf;
    this.#reading = new Reading(follower.plan.statusTokens);
    this.#start = follower.plan.checkpoint;
  }

  [Symbol.asyncIterator](): AsyncIterator<Update> {
    return this.#read((change, isLast) => this.#updateFor(change, isLast));
  }

  get textStream(): AsyncIterable<string> {
    const textFor = (change: Change | undefined, isLast: boolean): string | undefined =>
      (change ? this.#reading.text(change) : "") + (isLast ? this.#finish().answerText : "") || undefined;
    return { [Symbol.asyncIterator]: () => this.#read(textFor) };
  }

  snapshot(): Task | undefined {
    return this.#follower.fold.snapshot();
  }

  checkpoint(): Checkpoint | undefined {
    const { fold, plan, claims } = this.#follower;
    const { taskId, contextId } = fold;
    const { start: turn, isUnderWay } = fold.turn;
    if (this.#start && claims.length === 0) return structuredClone(this.#start.stored);
    if (taskId === undefined || fold.directMessage() || (plan.request && !fold.status && !turn)) return undefined;
    return checkpointOf({
      taskId,
      contextId: contextId ?? plan.options.contextId ?? this.#start?.contextId ?? null,
      tenant: plan.tenant ?? null,
      turn: turn ? { ...structuredClone(turn), isUnderWay } : null,
      given: this.#start ? structuredClone(this.#start.given) : this.#reading.mark,
      ...(claims.length > 0 && { claims: structuredClone(claims) }),
    });
  }

  async result(): Promise<Result<Data>> {
    const follower = this.#follower;
    // A loop that begins right after this call still gets every update; with none, they are not kept.
    await undefined;
    if (!this.#isRead) follower.dropChanges();
    this.#isRead = true;
    const changes = follower.changes ?? NO_CHANGES;
    let [unread, counted] = [0, changes.length];
    await follower.stepUntil(() => {
      if (changes.length < counted) [unread, counted] = [0, 0];
      for (; counted < changes.length; counted++) unread += sizeOf(changes[counted]?.event);
      follower.checkSize(unread);
      return follower.done;
    });
    follower.throwIfFailed();
    return this.#resultOf();
  }

  cancel(): Promise<Task | undefined> {
    return this.#follower.cancel();
  }

  /** `valueFor` is given each change, and is told which is the last of a task that has settled. There may be no such change. */
  #read<T>(valueFor: ValueFor<T>): AsyncIterator<T> {
    if (this.#isRead)
      throw new A2AError("INVALID_INPUT", "A Run is read once. Use result() or snapshot() for what it has seen.");
    this.#isRead = true;
    return {
      next: () => this.#next(valueFor),
      return: async (): Promise<IteratorResult<T>> => {
        this.#hasEnded = true;
        if (!this.#follower.done) this.#follower.stop();
        return DONE;
      },
    };
  }

  #next<T>(valueFor: ValueFor<T>): Promise<IteratorResult<T>> {
    try {
      const result = this.#advance(valueFor);
      return result ? Promise.resolve(result) : this.#nextAfterWait(valueFor);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #nextAfterWait<T>(valueFor: ValueFor<T>): Promise<IteratorResult<T>> {
    return new Promise((resolve, reject) => {
      const go = (): void => {
        try {
          const result = this.#advance(valueFor);
          if (result) resolve(result);
          else this.#follower.afterWait(go);
        } catch (error) {
          reject(error);
        }
      };
      this.#follower.afterWait(go);
    });
  }

  /**
   * Undefined if it has to wait. The follower is stepped only when the reader has taken everything, which is what holds
   * a fast agent back.
   */
  #advance<T>(valueFor: ValueFor<T>): IteratorResult<T> | undefined {
    const follower = this.#follower;
    const changes = follower.changes ?? NO_CHANGES;
    while (!this.#hasEnded) {
      const waiting = changes.length - this.#taken;
      // The last update carries the rest of the text, so one that may be the last waits a moment to find out.
      if (!follower.done && (waiting === 0 || (waiting === 1 && follower.mayBeEnding))) {
        if (follower.step()) continue;
        return undefined;
      }
      this.#hasEnded = waiting === 0;
      if (this.#hasEnded) follower.throwIfFailed();
      if (this.#start && follower.past) {
        this.#reading.goOnFrom(this.#start.given, follower.past);
        this.#start = undefined;
      }
      const change = changes[this.#taken];
      // Popping is much quicker than setting the length.
      if (change && ++this.#taken === changes.length) for (; this.#taken > 0; this.#taken--) changes.pop();
      const value = valueFor(change, waiting <= 1 && follower.done && follower.settled);
      if (value !== undefined) return { done: false, value };
    }
    return DONE;
  }

  #finish(): Pick<Update, "answerText" | "reasoning"> {
    const { answer, fold } = this.#follower;
    // Words before a question or a failure are a draft. Those before a completed task's answer may be only progress.
    const isDraft = fold.areWordsWhole && fold.state !== "TASK_STATE_COMPLETED";
    return this.#reading.finish(answer, isDraft ? fold.transcript.words.text : "");
  }

  #updateFor(change: Change | undefined, isLast: boolean): Update | undefined {
    const update = change && this.#reading.update(change);
    this.#last = update ?? this.#last;
    if (!isLast) return update;
    const { answerText, reasoning } = this.#finish();
    if (update)
      return Object.assign(update, {
        answerText: update.answerText + answerText,
        reasoning: update.reasoning + reasoning,
      });
    if (!answerText && !reasoning) return undefined;
    // The end of the run has brought out text, and no event is left to carry it.
    const rest = { text: "", answerText, progress: "", reasoning, data: undefined, answerParts: [], parts: [] };
    const task = this.snapshot();
    if (!task) return this.#last && { ...this.#last, ...rest };
    const { state = task.status.state } = this.#follower.fold;
    return { ...rest, kind: "task", event: { task }, state, taskId: task.id, contextId: task.contextId };
  }
}
