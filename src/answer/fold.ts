import type {
  Artifact,
  Message,
  Part,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskState,
  TaskStatus,
  TaskStatusUpdateEvent,
} from "../../generated/types.js";
import { A2AError, quote } from "../core/errors.js";
import { GrowingArtifact, mergedArtifacts } from "./artifacts.js";
import { ById } from "./by-id.js";
import type { ArtifactChange, Change, WordsStanding } from "./change.js";
import { type Arrival, CurrentTurn } from "./current-turn.js";
import { History } from "./history.js";
import { isPartial, isScratch } from "./markers.js";
import { type Phase, phaseOf, type StateTable } from "./phase.js";
import { sizeOfParts } from "./size.js";
import { artifactsIn, type Conflicts, conflictsIn, isBehind, split } from "./split.js";
import { type Remark, remarkOf, Transcript } from "./transcript.js";
import { isUsers } from "./turn-start.js";

export interface FoldOptions {
  states: StateTable;
  taskId?: string | undefined;
  /** The id of the caller's message, which some agents send back before anything else. */
  ownMessageId?: string | undefined;
  statusTokens?: boolean | undefined;
}

/** Builds one turn of a task from its events and whole Tasks. Its fields are for others to read, and never to set. */
export class Fold {
  readonly artifacts = new ById<GrowingArtifact>();
  readonly turn: CurrentTurn;
  transcript: Transcript;
  /** The message of the latest status, or the Message that ended the turn. */
  shown: Remark | undefined;
  /** Undefined before the first event. It differs from the status's where a Message is the answer. */
  state: TaskState | undefined;
  phase: Phase = "running";
  taskId: string | undefined;
  /** False if the latest Task leaves it open whether some words were missed. */
  areWordsWhole = true;
  #options: FoldOptions;
  /** The latest Task. Its artifacts and history may be out of date. */
  #head: Task | undefined;
  #history = new History();
  #hasHadTask = false;
  #wasInDoubt = false;
  #artifactBytes = 0;
  #changes: Change[] | undefined;
  #words: WordsStanding = "unbroken";

  constructor(options: FoldOptions) {
    this.#options = options;
    this.taskId = options.taskId;
    this.turn = new CurrentTurn(options.states);
    this.transcript = new Transcript(options.statusTokens === true);
  }

  /** Undefined before the first event, and for a direct message. */
  get status(): TaskStatus | undefined {
    return this.#head?.status;
  }

  get contextId(): string | undefined {
    return (this.#head ?? this.#history.messages[0] ?? this.turn.before)?.contextId || undefined;
  }

  /** About the memory that it takes. */
  get bytes(): number {
    return this.#artifactBytes + this.#history.bytes;
  }

  /** A copy that later events do not change. */
  snapshot(): Task | undefined {
    if (!this.#head) return undefined;
    // V8 is slow to add properties to a copy made by spreading.
    const task: Task = Object.assign({}, this.#head);
    if (this.artifacts.size > 0) task.artifacts = [...this.artifacts.values()].map((each) => each.toArtifact());
    if (this.#history.messages.length > 0) task.history = [...this.#history.messages];
    return task;
  }

  /** An answer that has no task. Where it came as several messages, this has the parts of them all. */
  directMessage(): Message | undefined {
    const messages = this.#head ? [] : this.#history.messages;
    const last = messages.at(-1);
    return last && messages.length > 1 ? { ...last, parts: messages.flatMap(({ parts }) => parts) } : last;
  }

  /** How a stored task differs from what we have, other than by having more. */
  conflictsWith(task: Task): Conflicts {
    return conflictsIn(task, this.turn.viewOf(task, "stored").said, this.artifacts, this.transcript);
  }

  /** Takes the next event, and adds to `changes` what is new in it. */
  apply(event: StreamResponse, arrival: Arrival, changes?: Change[]): void {
    this.#changes = changes;
    if (event.artifactUpdate) this.#takeChunk(event.artifactUpdate, event);
    else if (event.statusUpdate) this.#takeStatus(event.statusUpdate, event);
    else if (event.task) this.#takeTask(event.task, event, arrival);
    else this.#takeMessage(event.message, event);
  }

  /**
   * Takes a Message on which a stream has closed as the answer, if it followed a Task and is no token. The official
   * server of 0.3 closes the stream there, and leaves the task as it is.
   */
  endOn(message: Message): void {
    const remark = remarkOf(message, undefined, true);
    if (!this.#hasHadTask || isUsers(message) || remark.isPartial || this.transcript.countOf(remark.id) > 1) return;
    const untouched = this.turn.isUnderWay ? undefined : this.turn.before?.status;
    if (untouched && phaseOf(this.#options.states, untouched.state) === "waiting") this.#setStatus(untouched);
    else this.#setState("TASK_STATE_COMPLETED");
    this.shown = remark;
  }

  #headFor(taskId: string, contextId: string | undefined): Task {
    // Some agents answer a follow-up in a new task.
    if (!this.#head && this.turn.start && taskId !== this.taskId) {
      this.taskId = taskId;
      this.turn.begin(undefined, undefined);
    }
    if (this.taskId !== undefined && this.taskId !== taskId) {
      const message = `The agent sent an event for task ${quote(taskId)} while we followed task ${quote(this.taskId)}.`;
      throw new A2AError("INVALID_RESPONSE", message);
    }
    if (!this.#head) {
      const before = this.turn.before;
      this.taskId = taskId;
      this.#head = { ...before, id: taskId, status: { state: "TASK_STATE_SUBMITTED" } };
      this.#setState("TASK_STATE_SUBMITTED");
      if (before?.history) this.#history.set([...before.history, ...this.#history.messages]);
      if (before) for (const each of mergedArtifacts(before)) this.#addArtifact(each).oldParts = each.parts.length;
    }
    if (contextId) this.#head.contextId ||= contextId;
    return this.#head;
  }

  #setState(state: TaskState): void {
    if (state !== this.state) this.phase = phaseOf(this.#options.states, state);
    this.state = state;
  }

  #setStatus(status: TaskStatus): void {
    if (this.#head) this.#head.status = status;
    this.#setState(status.state);
  }

  /** After a task has ended, a status counts only if it says how it ended. */
  #mayFollow({ state, message }: TaskStatus): boolean {
    return this.phase !== "ended" || (message !== undefined && phaseOf(this.#options.states, state) === "ended");
  }

  #takeStatus({ taskId, contextId, status, metadata }: TaskStatusUpdateEvent, event: StreamResponse): void {
    this.#headFor(taskId, contextId);
    this.turn.noteUnderWay();
    if (!this.#mayFollow(status)) return;
    const { message, state } = status;
    const isSettling = state !== this.state && phaseOf(this.#options.states, state) !== "running";
    const remark = message && !isUsers(message) ? remarkOf(message, metadata, isSettling) : undefined;
    this.#show("status", event, status, remark);
    if (message) this.#history.add(message, this.transcript.words.isCumulative);
  }

  #show(kind: Change["kind"], event: StreamResponse, status: TaskStatus, remark: Remark | undefined): void {
    this.#setStatus(status);
    const isClosing = this.phase !== "running" && !remark?.isPartial;
    this.shown = remark?.isPartial ? undefined : remark;
    if (remark && !isClosing) this.transcript.hear(remark);
    this.#report(kind, event, remark?.parts ?? [], remark, undefined, isClosing);
  }

  #takeMessage(message: Message, event: StreamResponse): void {
    if (this.#head) this.#headFor(message.taskId || this.#head.id, undefined);
    else this.#setState("TASK_STATE_COMPLETED");
    const isEcho = isUsers(message) && (this.#head || message.messageId === this.#options.ownMessageId);
    this.#hear(message, event, isEcho ? undefined : remarkOf(message, undefined, !this.#head));
  }

  #hear(message: Message, event: StreamResponse, remark: Remark | undefined): void {
    if (remark) this.transcript.hear(remark);
    this.#history.add(message, remark?.isEnding === true || this.transcript.words.isCumulative);
    this.#report("message", event, remark?.parts ?? [], remark);
  }

  #takeTask(task: Task, event: StreamResponse, arrival: Arrival): void {
    const isInOrder = arrival !== "stored" && arrival !== "believed";
    if (!this.#head && isInOrder) this.turn.correctBy(task, arrival);
    this.#hasHadTask = true;
    const wasUnknown = !this.#head;
    const head = this.#headFor(task.id, task.contextId);
    const isFirst = wasUnknown && !this.turn.before;
    const { isOld, isEarlier, phase, said } = this.turn.viewOf(task, arrival);
    const hasSettled = phase !== "running";
    const current = isOld || isEarlier || !this.#mayFollow(task.status) ? { ...task, status: head.status } : task;
    const { status, history = [] } = current;
    const known = { status: isFirst ? undefined : head.status, transcript: this.transcript };
    const { messages, coverage, hasNewStatus, shown, isShownSure } = split(current, said, known, hasSettled, isInOrder);
    if (!isOld && !isEarlier) this.turn.noteUnderWay();

    this.areWordsWhole = (isInOrder || coverage === "all") && !this.transcript.hasHole;
    this.#words = hasSettled ? "late" : this.areWordsWhole ? "unbroken" : "in doubt";
    if (isFirst && !hasSettled) this.#setState(status.state);
    const isHistoryWhole =
      coverage !== "less" && (history.length >= this.#history.messages.length || (hasSettled && said.length > 0));
    // What was missed comes before the status that follows it.
    for (const [message, remark] of messages) this.#hear(message, { message }, remark);
    if (isHistoryWhole) this.#history.set([...history]);
    // Hearing the history again would lose what the events around its messages marked.
    const isSameStory = !this.#wasInDoubt && coverage === "all" && said.length === this.transcript.count;
    if (hasSettled && said.length > 0 && coverage !== "less" && !isSameStory)
      this.transcript = this.transcript.retold(said);
    if (!isFirst) this.#takeArtifacts(task);
    Object.assign(head, task, { status: head.status }, head.contextId && { contextId: head.contextId });
    if (!isShownSure && !hasSettled) this.#words = "in doubt";
    this.#wasInDoubt ||= this.#words === "in doubt";
    if (hasNewStatus) this.#show("task", current === task ? event : { task: current }, status, shown);
    if (isFirst) this.#takeArtifacts(task);
    this.#words = "unbroken";
  }

  #takeArtifacts(task: Task): void {
    for (const artifact of task.artifacts ? artifactsIn(task, this.artifacts) : []) {
      const known = this.artifacts.get(artifact.artifactId);
      if (!known || !isBehind(artifact, known))
        this.#takeChunk({ taskId: task.id, contextId: this.contextId ?? "", artifact }, undefined);
    }
  }

  /** `event` is undefined for an artifact that a Task shows. */
  #takeChunk(update: TaskArtifactUpdateEvent, event: StreamResponse | undefined): void {
    const { artifact } = update;
    this.#headFor(update.taskId, update.contextId);
    if (artifact.artifactId === "" && artifact.parts.length === 0) return;
    const known = this.artifacts.get(artifact.artifactId);
    const growing = known ?? this.#addArtifact(artifact);
    let added: Part[] | undefined = artifact.parts;
    if (known) {
      this.#artifactBytes -= known.bytes;
      added = known.take(update, event !== undefined);
      this.#artifactBytes += known.bytes;
    }
    const isOnScratch = isScratch(artifact.parts) && isScratch(growing.parts);
    // A Task shows only the latest of a scratch artifact's tokens.
    if (!event && (isOnScratch || (known && added?.length === 0))) return;
    if (event) growing.isClosed = update.lastChunk === true;
    growing.isPartial = isPartial(update.metadata) || isPartial(artifact.metadata);

    const { id, name, role, isClosed } = growing;
    const remark = isOnScratch ? remarkOf({ ...artifact, messageId: id, role: "ROLE_AGENT" }) : undefined;
    if (remark) {
      this.transcript.hear(remark);
      this.#artifactBytes += sizeOfParts(remark.parts);
    }
    if (!this.#changes) return;
    const parts = remark?.parts ?? added ?? [...growing.ownParts];
    const replaced = remark ? known !== undefined && !update.append : !added;
    const sent = event ?? {
      artifactUpdate: { ...update, artifact: { ...artifact, parts }, append: !!known && !replaced },
    };
    this.#report("artifact", sent, parts, remark, { id, name, role, isClosed, isPartial: growing.isPartial, replaced });
  }

  #addArtifact(artifact: Artifact): GrowingArtifact {
    const growing = new GrowingArtifact(artifact);
    this.artifacts.set(artifact.artifactId, growing);
    this.#artifactBytes += growing.bytes;
    return growing;
  }

  #report(
    kind: Change["kind"],
    event: StreamResponse,
    parts: Part[],
    remark: Remark | undefined,
    artifact?: ArtifactChange,
    isClosing = false,
  ): void {
    if (!this.#changes) return;
    const { state = "TASK_STATE_UNSPECIFIED", phase, contextId } = this;
    const taskId = this.taskId ?? (event.message?.taskId || undefined);
    const words = this.#words;
    this.#changes.push({ kind, event, parts, state, phase, taskId, contextId, artifact, remark, isClosing, words });
  }
}
