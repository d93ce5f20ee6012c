import type { Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import type { Change } from "../answer/change.js";
import { elapsed } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import type { Mark } from "../answer/mark.js";
import { isScratch } from "../answer/markers.js";
import { type Past, pastOf } from "../answer/past.js";
import { phaseOf } from "../answer/phase.js";
import { sizeOf } from "../answer/size.js";
import type { Conflicts } from "../answer/split.js";
import { isUsers } from "../answer/turn-start.js";
import { A2AError } from "../core/errors.js";
import { Evidence, type Lacking } from "./evidence.js";
import { LAG_MS } from "./pace.js";
import { type Batch, endsRun, NOTHING } from "./plan.js";
import { Subscription } from "./subscription.js";
import type { Following } from "./task-calls.js";

/** A reason not to believe a read yet. */
type Doubt =
  /** It may come from a replica that is a moment behind. It is believed if it lasts for `LAG_MS`. */
  | "lagging"
  /** It is probably out of date. It is believed if it lasts for `limits.reconnectMs`. */
  | "outdated"
  /** The task runs, without something that we know it to have. That is an error after `limits.reconnectMs`. */
  | "behind"
  /** The task has settled without part of its answer. That is an error after `LAG_MS`. */
  | "incomplete";

/** Decides what to believe of the stored task. It is the truth after a gap, but a replica may give it out of date. */
export class StoredTask {
  readonly evidence: Evidence;
  readonly subscription: Subscription;
  /** The changes before the checkpoint. Undefined until the store has caught up with that. */
  past: Change[] | undefined;
  /** The latest read had settled, and is in a doubt that lasts no longer than `LAG_MS`. */
  isAboutToDecide = false;
  #following: Following;
  /** What another process gave, until the store has caught up with it. */
  #mark: Mark | undefined;
  #doubtedSince = new Map<Doubt, number>();
  #largest = 0;
  #userMessages = 0;
  /** A read has agreed with what we have, so the store is not simply far behind. */
  #hasAgreed = false;
  #hasEnded = false;

  constructor(following: Following) {
    this.#following = following;
    this.evidence = new Evidence(following);
    this.subscription = new Subscription(following, this.evidence);
    this.#mark = following.plan.checkpoint?.given;
  }

  get isInDoubt(): boolean {
    return this.#doubtedSince.size > 0 || this.#mark !== undefined;
  }

  /** What to apply of a read. It throws once the answer is known to be lost. */
  take(read: Task): Batch {
    const { plan, fold } = this.#following;
    const { isOld, said } = fold.turn.viewOf(read, "stored");
    const hasSettled = !isOld && endsRun(plan, read.status.state);
    this.evidence.see(read);
    const lacking = hasSettled ? this.evidence.lackingIn(read, said) : { chunks: false, words: false };
    const heard = lacking.words ? this.evidence.allMessages(said) : undefined;
    const { history = [] } = read;
    const task =
      heard && said[0] ? { ...read, history: [...history.slice(0, history.indexOf(said[0])), ...heard] } : read;
    const mark = this.#mark;
    const past =
      mark &&
      pastOf(task, said, fold.turn.start, mark, phaseOf(plan.session.protocol, mark.status?.state) === "running");
    const conflicts = past ?? fold.conflictsWith(task);
    const awaitsAgent = this.#awaitsAgent(task);
    const doubt =
      this.#doubtAboutTime(task, isOld) ??
      (hasSettled
        ? this.#doubtAboutEnd(task, conflicts, { ...lacking, words: lacking.words && !heard })
        : this.#doubtAboutWork(task, conflicts));
    const waiting = isOld ? this.#doubtAboutQuestion(task) : awaitsAgent ? "lagging" : undefined;
    const reason = doubt ?? waiting;
    const isBelieved = !reason || this.#hasLasted(reason, task);
    this.isAboutToDecide = hasSettled && !isBelieved && (reason === "lagging" || reason === "incomplete");
    if (doubt && !isBelieved) return NOTHING;

    if (isBelieved) this.#doubtedSince.clear();
    this.#hasAgreed = true;
    this.#userMessages = Math.max(this.#userMessages, task.history?.filter(isUsers).length ?? 0);
    if (past && mark) this.#replay(past, mark);
    const shown = awaitsAgent && !isBelieved ? { ...task, status: { state: "TASK_STATE_SUBMITTED" as const } } : task;
    return { events: [{ task: shown }], arrival: isOld && !doubt && waiting && isBelieved ? "believed" : "stored" };
  }

  /** Replays the content before the checkpoint, without giving it to the reader. */
  #replay({ before, events, lacksWords }: Past, { messages }: Mark): void {
    const { fold } = this.#following;
    this.#mark = undefined;
    if (fold.turn.start) fold.turn.begin(fold.turn.start, before, fold.turn.isUnderWay);
    this.past = [];
    for (const event of events) fold.apply(event, "believed", this.past);
    if (lacksWords && messages) fold.transcript.noteUnstored(messages.id, messages.areLive);
  }

  /** True once a doubt has lasted so long that the read is to be believed. It throws where that would lose text. */
  #hasLasted(doubt: Doubt, task: Task): boolean {
    const { reconnectMs } = this.#following.plan.session.limits;
    const losesText = doubt === "behind" || doubt === "incomplete";
    const size = losesText ? sizeOf(task) : 0;
    // A store that is still growing may yet catch up.
    if (size > this.#largest || !this.#doubtedSince.has(doubt)) this.#doubtedSince.set(doubt, Date.now());
    this.#largest = Math.max(this.#largest, size);
    const patienceMs = doubt === "lagging" || doubt === "incomplete" ? Math.min(LAG_MS, reconnectMs) : reconnectMs;
    if (Date.now() - (this.#doubtedSince.get(doubt) ?? 0) < patienceMs) return false;
    if (losesText) throw doubt === "behind" ? stayedBehind(reconnectMs) : notStored();
    return true;
  }

  /** The doubt about a read that seems to be from before something that we have seen. */
  #doubtAboutTime(task: Task, isOld: boolean): Doubt | undefined {
    const { status, history = [] } = task;
    const { plan, fold } = this.#following;
    const phase = phaseOf(plan.session.protocol, status.state);
    this.#hasEnded ||= phase === "ended";
    if (phase === "ended") return undefined;
    if (this.#hasEnded || this.subscription.hasEnded) return "behind";
    const ms = this.#msSinceOurs(status);
    const userMessages = history.filter(isUsers).length;
    if (
      !(ms > 0) &&
      userMessages > 0 &&
      userMessages < Math.max(this.#userMessages, fold.turn.start?.before?.userMessages ?? 0)
    )
      return "outdated";
    // The clocks of an agent's workers differ, so a time is only a hint. A running task is judged by its content alone.
    const mayBeEarlier = ms < 0 || (!(ms > 0) && fold.turn.lacksOurMessage(task));
    if (phase === "waiting") return mayBeEarlier && !fold.turn.isIn(task) && !isOld ? "lagging" : undefined;
    return endsRun(plan, this.#mark?.status?.state) && !(ms > 0) ? "lagging" : undefined;
  }

  #doubtAboutWork({ status }: Task, { lacks, hasOtherVersion, lacksWords }: Conflicts): Doubt | undefined {
    if (lacks === "open") return "behind";
    if (hasOtherVersion) return this.#hasAgreed || this.#msSinceOurs(status) > 0 ? "lagging" : "outdated";
    // Only the store can say which messages came before a checkpoint.
    return lacksWords && this.#mark ? "lagging" : undefined;
  }

  #doubtAboutEnd(task: Task, { lacks, lacksWords }: Conflicts, lacking: Lacking): Doubt | undefined {
    const { plan, fold } = this.#following;
    const { status } = task;
    const isCompleted = status.state === "TASK_STATE_COMPLETED";
    // A task that has failed may not have stored all that it sent.
    if (!isCompleted && phaseOf(plan.session.protocol, status.state) === "ended") return undefined;
    const lacksChunks = lacks === "open" || lacking.chunks;
    if (lacksChunks && isCompleted) return "incomplete";
    if ((lacksWords || lacking.words) && this.#needsWords(task)) return "incomplete";
    // The same question with no time may have been asked again, or be a stale read.
    const isAmbiguous = !isCompleted && !status.timestamp && fold.turn.hasOldStatus(task);
    return lacksChunks || lacks || isAmbiguous ? "lagging" : undefined;
  }

  /** The doubt about a follow-up's task that shows its old question. The agent may take any time to start. */
  #doubtAboutQuestion(task: Task): Doubt | undefined {
    if (!this.#following.fold.turn.isIn(task)) return "behind";
    return task.status.message && !task.status.timestamp ? "outdated" : undefined;
  }

  /** True for a resumed task whose question has had its reply, so that the agent may be about to start on that. */
  #awaitsAgent({ status, history = [] }: Task): boolean {
    const { plan, fold } = this.#following;
    const [question, reply] = history.slice(-2);
    if (
      plan.request ||
      fold.turn.start ||
      phaseOf(plan.session.protocol, status.state) !== "waiting" ||
      !question ||
      !reply
    )
      return false;
    return !isUsers(question) && isUsers(reply) && (!status.message || status.message.messageId === question.messageId);
  }

  /** True where a settled task's text would be made of the words on the way. */
  #needsWords(task: Task): boolean {
    const { artifacts, transcript } = this.#following.fold;
    const own = mergedArtifacts(task).flatMap(({ artifactId, parts }) =>
      isScratch(parts) ? [] : parts.slice(artifacts.get(artifactId)?.oldParts),
    );
    const { text, others } = contentOf([...own, ...(task.status.message?.parts ?? [])]);
    // Beside data or a file, words that were not tokens were progress.
    return !text && (others.length === 0 || transcript.words.areLive || this.#mark?.messages?.areLive === true);
  }

  #msSinceOurs({ timestamp }: Task["status"]): number {
    const { status, turn } = this.#following.fold;
    return elapsed(status?.timestamp || this.#mark?.status?.timestamp || turn.start?.before?.timestamp, timestamp);
  }
}

function notStored(): A2AError {
  const message =
    "The task has settled, but the agent did not store all of the answer that it sent, so the rest cannot be had. An answer like this is whole only on the stream that carried the message; with `waitMs`, add `streaming: true`.";
  return new A2AError("INVALID_RESPONSE", message);
}

function stayedBehind(ms: number): A2AError {
  const message = `The stored task stayed behind what the agent had sent for longer than limits.reconnectMs (${ms} ms), so the answer cannot be confirmed. Resume it later by its taskId.`;
  return new A2AError("INVALID_RESPONSE", message, { options: ["limits.reconnectMs"] });
}
