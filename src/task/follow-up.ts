import type { Message, StreamResponse, Task, TaskStatus } from "../../generated/types.js";
import type { Assembly } from "../answer/assembly.js";
import { isSameParts } from "../answer/compare.js";
import { isUsers, statusHash, type Turn, turnAfter } from "../answer/turn.js";

/** How far the way that a Task arrived shows that the agent has dealt with our message. */
export type Evidence =
  /** It came on a stream that is still open, or from a call that did not wait. */
  | "none"
  /** It was read from the agent's store, which may be behind. */
  | "stored"
  /** It was the last thing on a stream that ended cleanly. */
  | "streamEnded"
  /** It answered a call that waits for the task to settle. */
  | "waited";

/** A message to a task that already exists. Until the agent gets to it, the task still shows its old question. */
export class FollowUp {
  /** The agent has sent a status of this turn. */
  isUnderWay = false;
  /** A message on which the stream ended cleanly. It is the answer if the agent leaves the task as it was. */
  lastWord: Message | undefined;
  #assembly: Assembly;
  #turn: Turn;
  #before: Task | undefined;
  #hasBegun = false;

  /** `before` is the task as it stood when the message was sent, if we have that. */
  constructor(assembly: Assembly, turn: Turn, before?: Task) {
    this.#assembly = assembly;
    this.#turn = turn;
    this.#before = before;
    assembly.turn = turn;
  }

  wasTakenBy({ history = [] }: Task): boolean {
    return history.some(({ messageId }) => messageId === this.#turn.messageId);
  }

  /** True for a task whose history has the caller's messages, but not this one. */
  mayShowEarlierTurn(task: Task): boolean {
    return this.#assembly.turn !== undefined && !this.wasTakenBy(task) && (task.history ?? []).some(isUsers);
  }

  /** Takes the next thing that the agent sent in answer to the message. */
  apply(event: StreamResponse, evidence: Evidence): void {
    const { task, statusUpdate, artifactUpdate } = event;
    const taskId = task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId;
    if (taskId !== undefined && !this.#hasBegun) this.#begin(taskId, task, evidence);
    if (statusUpdate) this.isUnderWay = true;
    this.#assembly.apply(task && this.showsOldQuestion(task, evidence) ? { task: notStarted(task) } : event);
  }

  /** Starts from the task as it stood before the message, where the agent has sent nothing yet. */
  begin(before = this.#before): void {
    if (!this.#hasBegun && before) this.#assembly.seed(notStarted(before));
    this.#hasBegun = true;
  }

  #begin(taskId: string, first: Task | undefined, evidence: Evidence): void {
    // Some agents answer a follow-up in a new task.
    if (taskId !== this.#assembly.taskId) {
      this.#assembly.taskId = taskId;
      this.#assembly.turn = this.#before = undefined;
    } else if (first && !isOldStatus(first.status, this.#turn.before) && this.showsOldQuestion(first, evidence)) {
      // What we had read was out of date.
      this.#assembly.turn = this.#turn = turnAfter(first, this.#turn.messageId, this.#turn);
      this.#before = first;
    }
    this.begin();
  }

  showsOldQuestion(task: Task, evidence: Evidence): boolean {
    const { status, history = [] } = task;
    if (!this.#assembly.turn) return false;
    if (!this.#assembly.states.isInterrupted(status.state)) {
      this.isUnderWay ||= evidence !== "stored" || !this.mayShowEarlierTurn(task);
      return false;
    }
    const { messageId, before } = this.#turn;
    const ours = history.findIndex((message) => message.messageId === messageId);
    const asked = history.findLastIndex((message) => isSameMessage(message, status.message));
    if (ours >= 0 && asked > ours) return false;
    const wasMoved =
      ours >= 0 && ours === history.length - 1 && before !== undefined && before.status !== statusHash(status);
    const isBeforeOurs = status.message ? asked >= 0 && asked < ours : wasMoved;
    if (ours < 0 && evidence === "stored" && before?.earlierStatuses.includes(statusHash(status))) return true;
    // Another status than the one that we read may be old too, if that read was out of date.
    if (before && !isOldStatus(status, before)) return isBeforeOurs && !this.isUnderWay && evidence !== "waited";
    const elapsed = Date.parse(status.timestamp ?? "") - Date.parse(before?.timestamp ?? "");
    if (elapsed > 0) return false;
    // The same words may be a question asked again, and then only the order of events tells the two apart.
    if (this.isUnderWay && evidence !== "stored") return false;
    if (elapsed <= 0 || isBeforeOurs) return true;
    if (evidence === "stored") return !this.isUnderWay || this.mayShowEarlierTurn(task);
    return evidence === "none" || (evidence === "streamEnded" && status.message !== undefined);
  }

  /** True for the old status, word for word and with no time. It may have been asked again, or be a stale read. */
  mayShowOldQuestion({ status }: Task): boolean {
    return !status.timestamp && isOldStatus(status, this.#assembly.turn?.before);
  }
}

/** The Python SDK moves the question to the history as it takes a follow-up, and leaves the state. */
function isOldStatus(status: TaskStatus, before: Turn["before"]): boolean {
  return status.message ? statusHash(status) === before?.status : status.state === before?.state;
}

function isSameMessage(a: Message, b: Message | undefined): boolean {
  return a.messageId === b?.messageId && isSameParts(a.parts, b.parts);
}

function notStarted(task: Task): Task {
  return { ...task, status: { state: "TASK_STATE_SUBMITTED" } };
}
