import type { ListTasksRequest, Task } from "../../generated/types.js";
import { openEvents } from "../client/events.js";
import type { Client } from "../client/methods.js";
import { allTasks } from "../client/paging.js";
import type { CallOptions, Session } from "../client/session.js";
import type { Peer } from "./follower.js";
import type { Input, ResumeOptions, SendOptions } from "./options.js";
import type { Result } from "./result.js";
import type { Run } from "./run.js";
import { resume, send, stream } from "./turns.js";

export interface Conversation {
  /** Sends a message, and answers once its task is terminal or waits for you. */
  send<Data = unknown>(input: Input, options?: SendOptions<Data>): Promise<Result<Data>>;
  /** Sends a message, and gives the task's updates as they happen. */
  stream<Data = unknown>(input: Input, options?: SendOptions<Data>): Run<Data>;
  /** Follows a task that already exists, finished or not. */
  resume<Data = unknown>(taskId: string, options?: ResumeOptions<Data>): Run<Data>;
  /** Every task that matches, across pages. */
  tasks(filter?: ListTasksRequest, options?: CallOptions): AsyncIterableIterator<Task>;
}

export function createConversation(session: Session, client: Client): Conversation {
  const peer: Peer = { session, client, watch: (name, ...call) => openEvents(session, name, ...call) };
  return {
    send: (input, options = {}) => send(peer, input, options),
    stream: (input, options = {}) => stream(peer, input, options),
    resume: (taskId, options = {}) => resume(peer, taskId, options),
    tasks: (filter, options) => allTasks(client, filter, options),
  };
}
