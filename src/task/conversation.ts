import type { ListTasksRequest, Types } from "../../generated/types.js";
import type { Client } from "../client/methods.js";
import { allTasks } from "../client/paging.js";
import type { CallOptions, Session } from "../client/session.js";
import type { Revision } from "../core/protocol.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Input, ResumeOptions, SendOptions } from "./options.js";
import type { Result, Run } from "./run.js";
import { resume, send, stream } from "./start-run.js";

export interface Conversation<R extends Revision = Types> {
  /** Sends a message, and answers once its task is terminal or waits for you. */
  send<Data = unknown>(input: Input<R>, options?: SendOptions<Data, R>): Promise<Result<Data, R>>;
  /** Sends a message, and gives the task's updates as they happen. */
  stream<Data = unknown>(input: Input<R>, options?: SendOptions<Data, R>): Run<Data, R>;
  /** Follows a task that already exists, finished or not: from its start by its id, or on from a checkpoint. */
  resume<Data = unknown>(from: string | Checkpoint, options?: ResumeOptions<Data>): Run<Data, R>;
  /** Every task that matches, across pages. */
  tasks(filter?: ListTasksRequest, options?: CallOptions): AsyncIterableIterator<R["Task"]>;
}

export function createConversation(session: Session, client: Client): Conversation {
  const connection = { session, client };
  return {
    send: (input, options = {}) => send(connection, input, options),
    stream: (input, options = {}) => stream(connection, input, options),
    resume: (from, options = {}) => resume(connection, from, options),
    tasks: (filter, options) => allTasks(client, filter, options),
  };
}
