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
import type { Change } from "./change.js";
import { isSameStatus, lacksChunks } from "./compare.js";
import { History } from "./history.js";
import { isScratch } from "./markers.js";
import type { States } from "./states.js";
import { type Remark, remarkOf, Transcript } from "./transcript.js";
import { isUsers, saidIn, type Turn } from "./turn.js";

/** What to take from a Task. */
export interface Snapshot {
  task: Task;
  /** Left out where it is older than the one that we have. */
  status: TaskStatus | undefined;
  artifacts: Artifact[];
  /** The agent's messages of this turn, before the status's. Left out where some may be missing. */
  said: Message[] | undefined;
}

/** Builds a task from its events and snapshots, and reports each piece of it once. */
export class Assembly {
  readonly artifacts = new Map<string, GrowingArtifact>();
  readonly states: States;
  readonly transcript = new Transcript();
  /** The message of the status that settled the task. */
  closing: Remark | undefined;
  taskId: string | undefined;
  turn: Turn | undefined;
  /** The id of the caller's message, which some agents send back before anything else. */
  ownMessageId: string | undefined;
  /** Left unset when nobody reads changes, so that none is built. */
  onChange: ((change: Change) => void) | undefined;
  /** Its artifacts and history are only the latest that a Task gave. */
  #head: Task | undefined;
  #history = new History();
  #artifactBytes = 0;
  #isLate = false;

  constructor(states: States, taskId?: string) {
    this.states = states;
    this.taskId = taskId;
  }

  /** Undefined before the first event, and for a direct message. */
  get status(): TaskStatus | undefined {
    return this.#head?.status;
  }

  get state(): TaskState | undefined {
    return this.#head
      ? this.#head.status.state
      : this.#history.messages.length > 0
        ? "TASK_STATE_COMPLETED"
        : undefined;
  }

  get contextId(): string | undefined {
    return (this.#head ?? this.#history.messages[0])?.contextId || undefined;
  }

  /** About the memory that it takes. */
  get bytes(): number {
    return this.#artifactBytes + Math.max(this.#history.bytes, this.transcript.bytes);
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

  /** Starts from a task as it stood before this turn. None of it is reported, or part of this turn's answer. */
  seed(task: Task): void {
    this.taskId = task.id;
    this.#head = { ...task };
    this.#history.set([...(task.history ?? []), ...this.#history.messages]);
    for (const artifact of mergedArtifacts(task)) this.#addArtifact(artifact).oldParts = artifact.parts.length;
  }

  /** Takes the next event of a stream. */
  apply(event: StreamResponse): void {
    if (event.artifactUpdate) this.#takeChunk(event.artifactUpdate, event);
    else if (event.statusUpdate) this.#takeStatus(event.statusUpdate, event);
    else if (event.task) this.take(this.#inOrder(event.task), event);
    else this.#takeMessage(event.message, event);
  }

  take({ task, status, artifacts, said }: Snapshot, event: StreamResponse = { task }): void {
    const isFirst = !this.#head;
    const known = this.#headFor(task.id, task.contextId);
    const { history = [] } = task;
    this.#isLate = this.states.isSettled(task.status.state);
    const shown = status?.message && !isUsers(status.message) ? status.message : undefined;
    if (isFirst && status && !this.#isLate) known.status = { state: status.state };
    // What was missed comes before the status that follows it.
    const isWhole = said !== undefined && history.length >= this.#history.messages.length;
    for (const { message, parts, remark } of this.transcript.catchUp(said ?? [], shown, this.#isLate)) {
      if (!isWhole) this.#history.add(message);
      this.#report("message", { message }, parts, remark);
    }
    if (isWhole) this.#history.set([...history]);
    if (!isFirst) this.#takeArtifacts(artifacts);
    const isNews = status !== undefined && (isFirst || !isSameStatus(known.status, status));
    if (status) Object.assign(known, task, known.contextId ? { status, contextId: known.contextId } : { status });
    if (isNews) this.#takeShown(event, shown, said);
    if (isFirst) this.#takeArtifacts(artifacts);
    this.#isLate = false;
  }

  /** A Task among a stream's events is current, but it may be cut short, or come after the final status. */
  #inOrder(task: Task): Snapshot {
    const hasEnded = this.states.isTerminal(this.status?.state);
    const isLastWord = !hasEnded && this.states.isSettled(task.status.state);
    const artifacts = mergedArtifacts(task).filter(
      ({ artifactId, parts }) => isLastWord || !lacksChunks(parts, this.artifacts.get(artifactId)?.parts ?? []),
    );
    const { state, message } = task.status;
    const status = !hasEnded || (this.states.isTerminal(state) && message) ? task.status : this.status;
    return { task, status, artifacts, said: saidIn(task, this.turn) };
  }

  #headFor(taskId: string, contextId: string | undefined): Task {
    if (this.taskId !== undefined && this.taskId !== taskId) {
      throw new A2AError(
        "INVALID_RESPONSE",
        `The agent sent an event for task ${quote(taskId)} while we followed task ${quote(this.taskId)}.`,
      );
    }
    this.taskId = taskId;
    this.#head ??= { id: taskId, status: { state: "TASK_STATE_SUBMITTED" } };
    if (contextId) this.#head.contextId ||= contextId;
    return this.#head;
  }

  #takeStatus({ taskId, contextId, status, metadata }: TaskStatusUpdateEvent, event: StreamResponse): void {
    const head = this.#headFor(taskId, contextId);
    if (this.states.isTerminal(head.status.state) && !(this.states.isTerminal(status.state) && status.message)) return;
    head.status = status;
    const { message } = status;
    const remark = message && !isUsers(message) ? remarkOf(message, metadata) : undefined;
    if (message) this.#history.add(message);
    this.#hearStatus(remark, true);
    this.#report("status", event, remark?.parts ?? [], remark);
  }

  /** The message of a new status in a Task. */
  #takeShown(event: StreamResponse, message: Message | undefined, said: Message[] | undefined): void {
    const heard = message && this.transcript.readStatus(message, said, this.#isLate);
    this.#hearStatus(heard?.remark, heard?.isAnother ?? false);
    this.#report("task", event, heard?.parts ?? [], heard?.remark);
  }

  #hearStatus(remark: Remark | undefined, isAnother: boolean): void {
    const hasSettled = this.states.isSettled(this.status?.state);
    this.closing = hasSettled ? remark : undefined;
    if (remark && !hasSettled) this.transcript.add(remark);
    if (remark) this.transcript.note(remark, isAnother);
  }

  #takeMessage(message: Message, event: StreamResponse): void {
    if (this.#head) this.#headFor(message.taskId || this.#head.id, undefined);
    this.#history.add(message);
    const remark =
      isUsers(message) && (this.#head || message.messageId === this.ownMessageId) ? undefined : remarkOf(message);
    if (remark) this.transcript.hear(remark, true);
    this.#report("message", event, remark?.parts ?? [], remark);
  }

  #takeArtifacts(artifacts: readonly Artifact[]): void {
    for (const artifact of artifacts)
      this.#takeChunk({ taskId: this.taskId ?? "", contextId: this.contextId ?? "", artifact }, undefined);
  }

  /** `event` is undefined for an artifact from a snapshot. */
  #takeChunk(update: TaskArtifactUpdateEvent, event: StreamResponse | undefined): void {
    const { artifact } = update;
    this.#headFor(update.taskId, update.contextId);
    const known = this.artifacts.get(artifact.artifactId);
    const growing = known ?? this.#addArtifact(artifact);
    let added: Part[] | undefined = artifact.parts;
    if (known) {
      this.#artifactBytes -= known.bytes;
      if (update.append) known.append(artifact);
      else added = known.replace(artifact, event !== undefined);
      this.#artifactBytes += known.bytes;
    }
    let remark: Remark | undefined;
    if (event) {
      growing.isClosed = update.lastChunk === true;
      if (isScratch(artifact.parts)) {
        remark = { id: growing.id, parts: artifact.parts, role: growing.role, isPartial: true, isWhole: false };
        this.transcript.add(remark);
      }
      // A snapshot shows only the latest of a scratch artifact's tokens.
    } else if (isScratch(artifact.parts) || (known && added?.length === 0)) return;
    if (!this.onChange) return;
    const parts = remark?.parts ?? added ?? growing.parts.slice(growing.oldParts);
    const append = Boolean(known && added);
    const { id, name, role, isClosed, isPartial } = growing;
    this.#report(
      "artifact",
      event ?? { artifactUpdate: { ...update, artifact: { ...artifact, parts }, append } },
      parts,
      remark,
      { id, name, role, isClosed, isPartial },
      remark ? Boolean(known) && !update.append : !added,
    );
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
    artifact?: Change["artifact"],
    replaced = false,
  ): void {
    if (!this.onChange) return;
    const state = this.state ?? "TASK_STATE_UNSPECIFIED";
    this.onChange({
      kind,
      event,
      parts,
      state,
      isSettled: this.states.isSettled(state),
      isWaiting: this.states.isInterrupted(state),
      taskId: this.taskId ?? (event.message?.taskId || undefined),
      contextId: this.contextId,
      artifact,
      replaced,
      remark,
      isLate: this.#isLate,
    });
  }
}
