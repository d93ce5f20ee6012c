import type { Message, Task, TaskStatus } from "../../generated/types.js";
import { mergedArtifacts } from "./artifacts.js";
import { isSameMessage } from "./compare.js";
import { type Fingerprint, fingerprintOf, hashOf } from "./fingerprint.js";

/** Where a turn begins in a task that already existed. It holds no content, so that a checkpoint can keep it. */
export interface TurnStart {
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

export function turnAfter(task: Task | undefined, messageId: string, previous?: TurnStart): TurnStart {
  if (!task) return { messageId };
  const { status, history = [] } = task;
  // Agents differ in whether the history has the status's message.
  const last = [status.message, history.findLast((message) => !isSameMessage(message, status.message))];
  const before: TurnStart["before"] = {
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
export function messageHash({ messageId, parts }: Message): number {
  return hashOf([messageId, fingerprintOf(parts)]);
}

/** The agent's messages of this turn in a task's history. A status that settles the task is not among them. */
export function saidIn({ history = [], status }: Task, turn: TurnStart | undefined, hasSettled: boolean): Message[] {
  let start = history.findLastIndex(isUsers) + 1;
  const old = turn?.before?.lastMessages;
  // An agent that does not store the caller's follow-up leaves no sign of where the turn begins.
  if (old && history[start - 1]?.messageId !== turn.messageId)
    start = Math.max(start, history.findLastIndex((message) => old.includes(messageHash(message))) + 1);
  const said = history.slice(start);
  if (hasSettled && isSameMessage(said.at(-1), status.message)) said.pop();
  return said;
}
