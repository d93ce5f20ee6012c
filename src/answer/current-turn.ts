import type { Message, Task } from "../../generated/types.js";
import { elapsed, isSameMessage } from "./compare.js";
import { type Phase, phaseOf, type StateTable } from "./phase.js";
import { isUsers, messageHash, saidIn, statusHash, type TurnStart, turnAfter } from "./turn-start.js";

/** How a Task reached us. That decides how far it shows that the agent has dealt with our message. */
export type Arrival =
  /** On a stream that is still open, or from a call that did not wait. */
  | "sent"
  /** As the last thing on a stream that ended cleanly. */
  | "sent last"
  /** From a call that waits for the task to settle. */
  | "awaited"
  /** From the agent's store, which may be behind. */
  | "stored"
  /** From the store, after reads have gone on saying the same thing. */
  | "believed";

/** What a whole task says of this turn. */
export interface TurnView {
  /** It waits, but only with the question that our message answers. */
  isOld: boolean;
  /** It may be a replica's copy from before our message. */
  isEarlier: boolean;
  phase: Phase;
  /** The agent's messages. */
  said: Message[];
}

/** A status of the turn before may be dated this much later than its question, by another worker's clock. */
const CLOCKS_DIFFER_MS = 2000;

/** Tells this turn of a task from the ones before it. Until the agent gets to a follow-up, the task shows its old question. */
export class CurrentTurn {
  /** Undefined in a task's first turn. */
  start: TurnStart | undefined;
  /** The task before this turn, if we have that. What it held is neither reported nor part of the answer. */
  before: Task | undefined;
  /** The agent has sent a status of this turn. */
  isUnderWay = false;
  #states: StateTable;

  constructor(states: StateTable) {
    this.#states = states;
  }

  begin(start: TurnStart | undefined, before: Task | undefined, isUnderWay = false): void {
    this.start = start;
    this.before = before;
    this.isUnderWay = isUnderWay;
  }

  noteUnderWay(): void {
    this.isUnderWay = true;
  }

  /** Takes the agent's first Task as the turn's start, where it shows that our read before the turn was out of date. */
  correctBy(task: Task, arrival: Arrival): void {
    const { start } = this;
    if (!start || phaseOf(this.#states, task.status.state) !== "waiting") return;
    const { history = [] } = task;
    const { messageId, before } = start;
    const previous = history.at(-2);
    const missedMessage = previous && !before?.lastMessages.includes(messageHash(previous));
    const missedTurn = before && before.userMessages > 0 && history.filter(isUsers).length > before.userMessages + 1;
    const wasBehind = before && (missedMessage || missedTurn || phaseOf(this.#states, before.state) === "running");
    const isUnanswered = arrival === "sent" && history.at(-1)?.messageId === messageId;
    if ((wasBehind && isUnanswered) || (!this.hasOldStatus(task) && this.#showsOldQuestion(task, start, arrival)))
      this.begin(turnAfter(task, messageId, start), task);
  }

  viewOf(task: Task, arrival: Arrival): TurnView {
    const { start } = this;
    const own = phaseOf(this.#states, task.status.state);
    const isOld = own === "waiting" && start !== undefined && this.#showsOldQuestion(task, start, arrival);
    const phase = isOld ? "running" : own;
    const isLater = elapsed(start?.before?.timestamp, task.status.timestamp) > CLOCKS_DIFFER_MS;
    const isEarlier = arrival === "stored" && phase === "running" && !isLater && this.lacksOurMessage(task);
    return { isOld, isEarlier, phase, said: isEarlier ? [] : saidIn(task, start, own !== "running") };
  }

  /** True if the task's history has the message that began this turn. */
  isIn({ history = [] }: Task): boolean {
    return history.some(({ messageId }) => messageId === this.start?.messageId);
  }

  /** The Python SDK moves the question to the history as it takes a follow-up, and leaves the state. */
  hasOldStatus({ status }: Task): boolean {
    const before = this.start?.before;
    return status.message ? statusHash(status) === before?.status : status.state === before?.state;
  }

  /** False for a history that has none of the caller's messages, since that says nothing. */
  lacksOurMessage(task: Task): boolean {
    return this.start !== undefined && !this.isIn(task) && (task.history ?? []).some(isUsers);
  }

  #showsOldQuestion(task: Task, { messageId, before }: TurnStart, arrival: Arrival): boolean {
    const { status, history = [] } = task;
    const { isUnderWay } = this;
    const isStored = arrival === "stored";
    const ours = history.findIndex((message) => message.messageId === messageId);
    const asked = history.findLastIndex((message) => isSameMessage(message, status.message));
    if (arrival === "believed" || (ours >= 0 && asked > ours)) return false;
    if (ours < 0 && isStored && before?.earlierStatuses.includes(statusHash(status))) return true;
    const wasMoved = ours >= 0 && ours === history.length - 1 && before && before.status !== statusHash(status);
    const isBeforeOurs = status.message ? asked >= 0 && asked < ours : Boolean(wasMoved);
    // Another status than the one that we read may be old too, if that read was out of date.
    if (before && !this.hasOldStatus(task)) return isBeforeOurs && !isUnderWay && arrival !== "awaited";

    // The same words may be a question asked again. Once our message is in, any other time shows that, since clocks differ.
    const ms = elapsed(before?.timestamp, status.timestamp);
    if (ms > 0 || (ms < 0 && ours >= 0) || (isUnderWay && !isStored)) return false;
    if (ms <= 0 || isBeforeOurs) return true;
    if (isStored) return !isUnderWay || this.lacksOurMessage(task);
    return arrival === "sent" || (arrival === "sent last" && status.message !== undefined);
  }
}
