import type { Message, Task, TaskStatus } from "../../generated/types.js";
import { mergedArtifacts } from "./artifacts.js";
import { elapsed, isSameMessage } from "./compare.js";
import { type Fingerprint, fingerprintOf, hashOf } from "./fingerprint.js";

/** Where a turn begins in a task that already existed. It holds no content, so that a checkpoint can keep it. */
export interface Turn {
  /** The caller's message. */
  messageId: string;
  /** What the task held before that message. Left out where it could not be read. */
  before?: {
    artifacts: [id: string, content: Fingerprint][];
    state: string;
    status: number;
    timestamp: string;
    /** The statuses on which the last few turns before that one ended. */
    earlierStatuses: number[];
    /** The messages that came last: the status's, and the history's. */
    lastMessages: number[];
    userMessages: number;
  };
}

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

export function turnAfter(task: Task | undefined, messageId: string, previous?: Turn): Turn {
  if (!task) return { messageId };
  const { status, history = [] } = task;
  // Agents differ in whether the history has the status's message.
  const last = [status.message, history.findLast((message) => !isSameMessage(message, status.message))];
  const before: Turn["before"] = {
    artifacts: mergedArtifacts(task).map(({ artifactId, parts }) => [artifactId, fingerprintOf(parts)]),
    state: status.state,
    status: statusHash(status),
    timestamp: status.timestamp ?? "",
    earlierStatuses: previous?.before ? [...previous.before.earlierStatuses.slice(-7), previous.before.status] : [],
    lastMessages: last.flatMap((message) => (message ? [messageHash(message)] : [])),
    userMessages: history.filter(isUsers).length,
  };
  return { messageId, before };
}

export function isUsers({ role }: Message): boolean {
  return role === "ROLE_USER";
}

export function statusHash({ state, message }: TaskStatus): number {
  return hashOf([state, message && messageHash(message)]);
}

// Some agents give every message the same id, so the content counts too.
function messageHash({ messageId, parts }: Message): number {
  return hashOf([messageId, fingerprintOf(parts)]);
}

export function hasTaken({ history = [] }: Task, turn: Turn): boolean {
  return history.some(({ messageId }) => messageId === turn.messageId);
}

/** True for a task whose history has the caller's messages, but not the one that began this turn. */
export function mayShowEarlierTurn(task: Task, turn: Turn | undefined): boolean {
  return turn !== undefined && !hasTaken(task, turn) && (task.history ?? []).some(isUsers);
}

/** The agent's messages of this turn in a task's history. A status that settles the task is not among them. */
export function saidIn({ history = [], status }: Task, turn: Turn | undefined, hasSettled: boolean): Message[] {
  let start = history.findLastIndex(isUsers) + 1;
  const old = turn?.before?.lastMessages;
  // An agent that does not store the caller's follow-up leaves no sign of where the turn begins.
  if (old && history[start - 1]?.messageId !== turn.messageId)
    start = Math.max(start, history.findLastIndex((message) => old.includes(messageHash(message))) + 1);
  const said = history.slice(start);
  if (hasSettled && isSameMessage(said.at(-1), status.message)) said.pop();
  return said;
}

/** The Python SDK moves the question to the history as it takes a follow-up, and leaves the state. */
export function isOldStatus(status: TaskStatus, { before }: Turn): boolean {
  return status.message ? statusHash(status) === before?.status : status.state === before?.state;
}

/** True if the task had moved on from where we read it before this turn. `wasRunning` is about that read. */
export function hadMovedOn({ history = [] }: Task, { messageId, before }: Turn, wasRunning: boolean): boolean {
  const missedTurns = history.filter(isUsers).length - 1 - (before?.userMessages ?? Number.NaN);
  return history.at(-1)?.messageId === messageId && (wasRunning || (missedTurns > 0 && before?.userMessages !== 0));
}

/**
 * True if a waiting task still shows the question that this turn's message answers, and not a new one.
 * `isUnderWay` is true once the agent has sent a status of this turn.
 */
export function showsOldQuestion(task: Task, turn: Turn, arrival: Arrival, isUnderWay: boolean): boolean {
  const { status, history = [] } = task;
  const { messageId, before } = turn;
  const isStored = arrival === "stored";
  const ours = history.findIndex((message) => message.messageId === messageId);
  const asked = history.findLastIndex((message) => isSameMessage(message, status.message));
  if (arrival === "believed" || (ours >= 0 && asked > ours)) return false;
  if (ours < 0 && isStored && before?.earlierStatuses.includes(statusHash(status))) return true;
  const wasMoved = ours >= 0 && ours === history.length - 1 && before && before.status !== statusHash(status);
  const isBeforeOurs = status.message ? asked >= 0 && asked < ours : Boolean(wasMoved);
  // Another status than the one that we read may be old too, if that read was out of date.
  if (before && !isOldStatus(status, turn)) return isBeforeOurs && !isUnderWay && arrival !== "awaited";

  // The same words may be a question asked again. Once our message is in, any other time shows that, since clocks differ.
  const ms = elapsed(before?.timestamp, status.timestamp);
  if (ms > 0 || (ms < 0 && ours >= 0) || (isUnderWay && !isStored)) return false;
  if (ms <= 0 || isBeforeOurs) return true;
  if (isStored) return !isUnderWay || mayShowEarlierTurn(task, turn);
  return arrival === "sent" || (arrival === "sent last" && status.message !== undefined);
}
