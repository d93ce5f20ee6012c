import type { TaskStatus } from "../../../generated/types.js";
import type { Version } from "../../card/interfaces.js";
import { isSettled, isTerminal } from "../../core/states.js";
import type { StreamEvent } from "./stream-event.js";

/** What is known of a stream apart from its events. */
export interface StreamOptions {
  /** What opened it: a message that starts a task, a message to an existing task, or a subscription. */
  call?: "new" | "follow-up" | "subscription" | undefined;
  /** The version that the request asked for. By default, each event's form decides. */
  version?: Version | undefined;
  /** The task that the request named. */
  taskId?: string | undefined;
  /** The context that the request named. */
  contextId?: string | undefined;
  /** The reader stopped before the stream closed, so its ending is not judged. */
  partial?: boolean | undefined;
}

/** Past this many, artifacts are no longer told apart, so that a stream of any length takes bounded memory. */
const MOST_ARTIFACTS = 10_000;

/** What the events so far have shown. */
export class StreamState {
  readonly call: StreamOptions["call"];
  readonly version: Version | undefined;
  readonly isPartial: boolean;
  taskId: string | undefined;
  contextId: string | undefined;
  count = 0;
  first: StreamEvent | undefined;
  previous: StreamEvent | undefined;
  /** The latest status. A terminal one is never replaced. */
  status: TaskStatus | undefined;
  /** The event that should have been the last: a terminal status, or in 0.3 one marked `final`. */
  ending: StreamEvent | undefined;
  /** How many events were a Task. */
  tasks = 0;
  /** Every artifact of the task is in `artifacts`. */
  knowsArtifacts: boolean;
  /** By id. An artifact is `"stored"` if only a Task has shown it, and `"closed"` after its last chunk. */
  readonly artifacts = new Map<string, "stored" | "open" | "closed">();
  /** How many status messages in a row have come while the task works. */
  progressMessages = 0;

  constructor({ call, version, taskId, contextId, partial = false }: StreamOptions) {
    this.isPartial = partial;
    this.version = version;
    this.call = call;
    this.taskId = taskId;
    this.contextId = contextId;
    this.knowsArtifacts = call === "new";
  }

  get isSettled(): boolean {
    return isSettled(this.status?.state);
  }

  add(event: StreamEvent): void {
    const { type, status, sent } = event;
    this.count++;
    this.first ??= event;
    this.previous = event;
    this.taskId = event.taskId ?? this.taskId;
    this.contextId = event.contextId ?? this.contextId;
    this.knowsArtifacts = type !== "unreadable" && (this.knowsArtifacts || type === "task");
    if (type === "task") this.tasks++;
    this.progressMessages = isProgressMessage(event) ? this.progressMessages + 1 : 0;
    if (status && !isTerminal(this.status?.state)) this.status = status;
    if (isTerminal(status?.state) || (type === "statusUpdate" && sent.final === true)) this.ending ??= event;
    for (const { value } of event.artifacts) {
      const { artifactId: id } = value;
      if (this.artifacts.size >= MOST_ARTIFACTS && !this.artifacts.has(id)) this.knowsArtifacts = false;
      else if (type !== "task") this.artifacts.set(id, sent.lastChunk === true ? "closed" : "open");
      else if (!this.artifacts.has(id)) this.artifacts.set(id, "stored");
    }
  }
}

export function isProgressMessage({ type, status }: StreamEvent): boolean {
  return type === "statusUpdate" && status?.state === "TASK_STATE_WORKING" && status.message !== undefined;
}

/** What a rule about one event is given. */
export interface Step {
  event: StreamEvent;
  before: StreamState;
}

export function isOldVersion({ event, before }: Step): boolean {
  return (before.version ?? event.version) === "0.3";
}
