import { protocol } from "../../../generated/protocol.js";
import type { Message, StreamResponse, Task, TaskPushNotificationConfig, TaskState } from "../../../generated/types.js";
import { Assembly } from "../../answer/assembly.js";
import { States } from "../../answer/states.js";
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
  state: TaskState = "TASK_STATE_SUBMITTED";
  timestamp = new Date().toISOString();
  /** Higher for a later status. Unlike the timestamp it never ties, so it can be a page's cursor. */
  rank: number;
  /** The life of the script that is running, if one is. */
  turn: Scope | undefined;
  #assembly: Assembly;
  #store: TaskStore;

  constructor(store: TaskStore, id: string, contextId: string) {
    this.id = id;
    this.contextId = contextId;
    this.rank = store.nextRank();
    this.#store = store;
    this.#assembly = new Assembly(new States(protocol), id);
    this.#assembly.seed({ id, contextId, status: { state: this.state, timestamp: this.timestamp } });
  }

  snapshot(historyLength?: number): Task {
    // The assembly was seeded, so it has a task.
    const { history = [], ...task } = this.#assembly.snapshot() as Task;
    return historyLength === 0 ? task : { ...task, history: history.slice(-(historyLength ?? 0)) };
  }

  receive(message: Message): void {
    this.#assembly.apply({ message });
  }

  setStatus(state: TaskState, message?: Message): void {
    const timestamp = new Date().toISOString();
    Object.assign(this, { state, timestamp, rank: this.#store.nextRank() });
    const status = { state, timestamp, ...(message && { message }) };
    this.publish({ statusUpdate: { taskId: this.id, contextId: this.contextId, status } });
  }

  /** Stores and tells in one tick, so that a snapshot and the events after it have no gap and no repeat. */
  publish(event: StreamResponse): void {
    this.#assembly.apply(event);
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
