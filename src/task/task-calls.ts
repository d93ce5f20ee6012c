import type { MethodName } from "../../generated/methods.js";
import type { SendMessageRequest, SendMessageResponse, StreamResponse, Task } from "../../generated/types.js";
import type { Fold } from "../answer/fold.js";
import { openEvents } from "../client/events.js";
import { type Client, createClient } from "../client/methods.js";
import type { InnerOptions, Session } from "../client/session.js";
import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import type { RunWatcher } from "../core/transport.js";
import { Listener } from "./listener.js";
import { callOptionsIn } from "./options.js";
import { endsRun, type RunPlan } from "./plan.js";

/** The calls that one run makes. They all end with its scope. */
export class TaskCalls {
  readonly scope: Scope;
  readonly watcher: RunWatcher | undefined;
  /** On 0.3, whether the agent gives a task's history without being asked. Undefined until a brief read has shown that. */
  givesHistoryUnasked: boolean | undefined;
  #plan: RunPlan;
  #fold: Fold;
  #options: InnerOptions;
  #reader: Client | undefined;
  /** The call that carries the message, while it is open. Some agents cancel the task when that closes. */
  #sending: Listener | Promise<unknown> | undefined;

  constructor(plan: RunPlan, fold: Fold) {
    this.watcher = plan.session.watchRun?.(plan.name);
    this.scope = new Scope(plan.options.signal, plan.session.closing);
    this.#plan = plan;
    this.#fold = fold;
    this.#options = callOptionsIn(plan.options, this.scope);
  }

  /** True while the stream that carried the message is where the answer comes from. */
  get isStreaming(): boolean {
    return this.#sending instanceof Listener;
  }

  async send(request: SendMessageRequest): Promise<SendMessageResponse> {
    const sending = this.#watched(() => this.#plan.client.sendMessage(request, this.#options));
    this.#sending = sending;
    try {
      return await sending;
    } finally {
      this.#sending = undefined;
    }
  }

  stream(request: SendMessageRequest): Listener {
    this.#sending = this.#open("SendStreamingMessage", request);
    return this.#sending;
  }

  /** Notes that the stream which carried the message has ended. */
  streamEnded(): void {
    this.#sending = undefined;
  }

  /** Settles when the call that carries the message is over, or its task has settled. Undefined if it already is. */
  finishSending(): Promise<unknown> | undefined {
    const settles = ({ statusUpdate, task }: StreamResponse): boolean =>
      endsRun(this.#plan, (statusUpdate ?? task)?.status.state);
    const sending = this.#sending;
    return sending instanceof Listener ? sending.drain((events) => events.some(settles)) : sending?.catch(() => {});
  }

  subscribe(): Listener {
    return this.#open("SubscribeToTask", taskRequest(this.#plan, this.#fold));
  }

  /** The stored task with all its history, or the agent's reason for not giving it. */
  read(timeoutMs?: number): Promise<Task | A2AError> {
    return this.#getTask(undefined, timeoutMs);
  }

  /** As `read`, but with as little history as the agent will give. It is for a task that is known to have some. */
  async readBriefly(timeoutMs?: number): Promise<Task | A2AError> {
    const task = await this.#getTask(this.givesHistoryUnasked ? 1 : 0, timeoutMs);
    // 0.3 has no way to ask for none. A history that the agent sent all the same has been removed, and an empty one has not.
    if (this.#plan.session.version === "0.3" && !(task instanceof A2AError))
      this.givesHistoryUnasked ??= task.history?.length !== 0;
    return task;
  }

  /** It asks once, since the run paces its own tries. */
  async #getTask(historyLength: number | undefined, timeoutMs?: number): Promise<Task | A2AError> {
    this.#reader ??= createClient(withoutRetries(this.#plan.session));
    const reader = this.#reader;
    try {
      const request = { ...taskRequest(this.#plan, this.#fold), historyLength };
      return await this.#watched(() => reader.getTask(request, { ...this.#options, timeoutMs }));
    } catch (error) {
      return this.agentFailure(error);
    }
  }

  /** Gives back a failure of the agent or the network. Anything else, such as an abort, is thrown. */
  agentFailure(error: unknown): A2AError {
    this.scope.throwIfAborted();
    if (error instanceof A2AError) return error;
    throw error;
  }

  #open(name: MethodName, request: object): Listener {
    return this.#watched(() => new Listener(openEvents(this.#plan.session, name, request, this.#options), this.scope));
  }

  #watched<T>(call: () => T): T {
    return this.watcher ? this.watcher.around(call) : call();
  }
}

function withoutRetries(session: Session): Session {
  return Object.create(session, { limits: { value: { ...session.limits, retries: 0 } } });
}

/** It is not under the run's scope, since aborting a run and then canceling its task is a natural order. */
export function cancelTask(plan: RunPlan, fold: Fold, watcher: RunWatcher | undefined): Promise<Task> {
  const cancel = (): Promise<Task> =>
    plan.client.cancelTask(taskRequest(plan, fold), callOptionsIn(plan.options, undefined));
  return watcher ? watcher.around(cancel) : cancel();
}

/** The task that a run follows. Before there is one, that is the task which a direct message names. */
export function taskIdOf(fold: Fold): string | undefined {
  return fold.taskId ?? (fold.directMessage()?.taskId || undefined);
}

/** The request of any method that names the run's task. */
function taskRequest({ tenant }: RunPlan, fold: Fold): { id: string; tenant?: string } {
  const id = taskIdOf(fold) ?? "";
  return tenant ? { id, tenant } : { id };
}

/** What the steps of one run share. */
export interface Following {
  plan: RunPlan;
  fold: Fold;
  calls: TaskCalls;
}
