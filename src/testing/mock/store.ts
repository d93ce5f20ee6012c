import type {
  Artifact,
  Message,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskPushNotificationConfig,
  TaskState,
  TaskStatus,
} from "../../../generated/types.js";
import type { Scope } from "../../core/abort.js";
import { A2AError, quote } from "../../core/errors.js";
import { isSettled } from "../../core/states.js";
import type { Courier } from "./webhooks.js";

/** A connection that follows a task. */
export interface Watcher {
  hear(event: StreamResponse): void;
  cut(): void;
}

export class StoredTask {
  readonly id: string;
  readonly contextId: string;
  readonly watchers = new Set<Watcher>();
  readonly webhooks = new Map<string, TaskPushNotificationConfig>();
  status: TaskStatus & { timestamp: string } = { state: "TASK_STATE_SUBMITTED", timestamp: new Date().toISOString() };
  /** Higher for a later status. Unlike the timestamp it never ties, so it can be a page's cursor. */
  rank: number;
  /** The life of the script that is running, if one is. */
  turn: Scope | undefined;
  #artifacts = new Map<string, Artifact>();
  #history: Message[] = [];
  #store: TaskStore;

  constructor(store: TaskStore, id: string, contextId: string) {
    this.id = id;
    this.contextId = contextId;
    this.rank = store.nextRank();
    this.#store = store;
  }

  get state(): TaskState {
    return this.status.state;
  }

  snapshot(historyLength?: number): Task {
    const task: Task = { id: this.id, contextId: this.contextId, status: this.status };
    if (this.#artifacts.size > 0)
      task.artifacts = [...this.#artifacts.values()].map((artifact) => ({ ...artifact, parts: [...artifact.parts] }));
    if (historyLength !== 0) task.history = this.#history.slice(-(historyLength ?? 0));
    return task;
  }

  receive(message: Message): void {
    this.#history.push(message);
  }

  setStatus(state: TaskState, message?: Message): void {
    this.status = { state, timestamp: new Date().toISOString(), ...(message && { message }) };
    this.rank = this.#store.nextRank();
    if (message) this.#history.push(message);
    this.#publish({ statusUpdate: { taskId: this.id, contextId: this.contextId, status: this.status } });
  }

  /** With `append` the chunk's parts join the artifact that has its id. Otherwise the chunk replaces that artifact. */
  addChunk(artifactUpdate: TaskArtifactUpdateEvent): void {
    const { artifact, append } = artifactUpdate;
    const earlier = append ? this.#artifacts.get(artifact.artifactId) : undefined;
    const parts = earlier?.parts ?? [];
    for (const part of artifact.parts) parts.push(part);
    this.#artifacts.set(artifact.artifactId, { ...earlier, ...artifact, parts });
    this.#publish({ artifactUpdate });
  }

  /** Runs in the tick that stored the event, so that a snapshot and the events after it have no gap and no repeat. */
  #publish(event: StreamResponse): void {
    for (const watcher of this.watchers) watcher.hear(event);
    for (const [id, config] of this.webhooks)
      this.#store.courier.send(config, event, () => this.webhooks.get(id) === config);
  }
}

export class TaskStore {
  readonly courier: Courier;
  #tasks = new Map<string, StoredTask>();
  #rank = 0;
  #keep: number;

  constructor(courier: Courier, keep: number) {
    this.#keep = keep;
    this.courier = courier;
  }

  nextRank(): number {
    return ++this.#rank;
  }

  add(id: string, contextId: string): StoredTask {
    const task = new StoredTask(this, id, contextId);
    this.#tasks.set(id, task);
    this.#forgetOldest();
    return task;
  }

  #forgetOldest(): void {
    for (const { id, state, watchers } of this.#tasks.values()) {
      if (this.#tasks.size <= this.#keep) return;
      if (!isSettled(state)) continue;
      this.#tasks.delete(id);
      for (const watcher of watchers) watcher.cut();
    }
  }

  get(id: string | undefined = ""): StoredTask {
    const task = this.#tasks.get(id);
    if (!task) throw new A2AError("TASK_NOT_FOUND", `There is no task ${quote(id)}.`);
    return task;
  }

  newestFirst(): StoredTask[] {
    return [...this.#tasks.values()].sort((a, b) => b.rank - a.rank);
  }
}
