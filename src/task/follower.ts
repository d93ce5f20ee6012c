import type { MethodName } from "../../generated/methods.js";
import type { Message, SendMessageRequest, StreamResponse, Task } from "../../generated/types.js";
import type { EventBatches, SilenceLimits } from "../client/events.js";
import type { Client } from "../client/methods.js";
import type { InnerOptions, Session } from "../client/session.js";
import { sleep } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { DEFAULT_RUN_IDLE_MS } from "../core/limits.js";
import { isInterrupted, isTerminal } from "../core/states.js";
import { Assembly } from "./assembly.js";
import { type Evidence, FollowUp } from "./follow-up.js";
import { isRecoverable, Pace } from "./pace.js";

export interface Peer {
  session: Session;
  client: Client;
  /** A streaming method, with its own bounds on silence. */
  watch(name: MethodName, request: object, options: InnerOptions, silenceLimits: SilenceLimits): EventBatches;
}

export interface Plan {
  /** The message to send first. Without one, the task is resumed. */
  request?: SendMessageRequest | undefined;
  taskId: string | undefined;
  /** The task that the message continues, if the caller has it. */
  before?: Task | undefined;
  /** Without a stream, make one call that waits, rather than poll. */
  mayBlock: boolean;
  waitForAuth: boolean | undefined;
}

/** A subscription begins with the task at once. One that does not is behind a buffering proxy, or is not 1.0. */
const SNAPSHOT_MS = 2000;
/** How long a settled task's stream gets to end by itself, which lets its connection be used again. */
const LINGER_MS = 25;

/** Follows one task until it settles, by stream where it can and by polling where it must. */
export class Follower {
  readonly assembly: Assembly;
  #peer: Peer;
  #plan: Plan;
  #options: InnerOptions;
  #pace: Pace;
  #followUp: FollowUp | undefined;
  #stream: EventBatches | undefined;
  #unread: StreamResponse[] = [];
  /** What the open stream has brought. */
  #events = 0;
  #lastEvent: StreamResponse | undefined;
  #isSubscription = false;
  #started = false;
  #hadGap = false;

  constructor(peer: Peer, plan: Plan, options: InnerOptions) {
    this.assembly = new Assembly(plan.taskId);
    this.#peer = peer;
    this.#plan = plan;
    this.#options = options;
    this.#pace = new Pace(peer.session.limits);
  }

  get settled(): boolean {
    const { state } = this.assembly;
    return (
      isTerminal(state) || (isInterrupted(state) && !(this.#plan.waitForAuth && state === "TASK_STATE_AUTH_REQUIRED"))
    );
  }

  /** What the agent said in earlier turns. */
  oldMessages(): Message[] {
    return this.#followUp?.oldMessages() ?? [];
  }

  /** Takes in one event, or makes one move towards the next. Undefined if that needed no wait. Steps must not overlap. */
  step(): Promise<void> | undefined {
    const event = this.#unread.pop();
    if (event) return this.#onEvent(event);
    if (this.#stream) return this.#stream.read().then(this.#onResult, this.#onStreamError);
    const isFirst = !this.#started;
    this.#started = true;
    return isFirst && this.#plan.request ? this.#send(this.#plan.request) : this.#reconnect(isFirst);
  }

  take(task: Task, evidence: Evidence = "none"): void {
    this.assembly.apply({ task: this.#followUp?.screen(task, evidence) ?? task });
  }

  async #send(given: SendMessageRequest): Promise<void> {
    const { session, client } = this.#peer;
    const { taskId, mayBlock } = this.#plan;
    let request = given;
    if (taskId) {
      const before = this.#plan.before ?? (await this.#tryToRead(taskId));
      this.#followUp = new FollowUp(given.message.messageId, before);
      // Given only the task's id, some agents move it to a new context.
      request = { ...given, message: { ...given.message, contextId: given.message.contextId ?? before?.contextId } };
    }
    if (session.card.capabilities.streaming) return this.#open("SendStreamingMessage", request, undefined);
    if (!mayBlock) request = { ...request, configuration: { ...request.configuration, returnImmediately: true } };
    const response = await client.sendMessage(request, this.#options).catch((error: unknown) => this.#findSent(error));
    if (response?.task) this.take(response.task, mayBlock ? "waited" : "none");
    else if (response) this.assembly.apply(response);
  }

  /** A follow-up whose fate is unknown can be looked for in its task. */
  async #findSent(error: unknown): Promise<undefined> {
    const { taskId } = this.#plan;
    const isUnknown = error instanceof A2AError && error.code === "SEND_INDETERMINATE";
    const task = isUnknown && taskId ? await this.#tryToRead(taskId) : undefined;
    if (!task || !this.#followUp?.wasTakenBy(task)) throw error;
    this.take(task);
  }

  #tryToRead(id: string): Promise<Task | undefined> {
    return this.#peer.client.getTask({ id }, this.#options).catch((error: unknown) => {
      this.#throwIfFatal(error);
      return undefined;
    });
  }

  async #reconnect(isFirst: boolean): Promise<void> {
    const { session, client } = this.#peer;
    const request = { id: this.assembly.taskId ?? "" };
    if (!isFirst) await sleep(this.#pace.nextPauseMs(), this.#options.signal);
    if (session.card.capabilities.streaming && this.#pace.wantsStream) {
      this.#hadGap ||= !isFirst;
      return this.#open("SubscribeToTask", request, Math.min(SNAPSHOT_MS, this.#idleMs));
    }
    try {
      this.take(await client.getTask(request, { ...this.#options, timeoutMs: this.#pace.pollTimeoutMs }));
      this.#pace.polled();
    } catch (error) {
      this.#throwIfFatal(error);
      if (!isRecoverable(error)) throw error;
      this.#pace.failed(error);
    }
  }

  get #idleMs(): number {
    return this.#peer.session.limits.idleMs ?? DEFAULT_RUN_IDLE_MS;
  }

  #open(name: MethodName, request: object, firstMs: number | undefined): void {
    this.#stream = this.#peer.watch(name, request, this.#options, {
      firstMs,
      idleMs: this.#idleMs,
    });
    this.#isSubscription = name === "SubscribeToTask";
    this.#events = 0;
  }

  #onResult = (batch: StreamResponse[] | undefined): Promise<void> | undefined => {
    if (batch) {
      this.#unread = batch.reverse();
      return this.step();
    }
    if (this.#followUp && !this.#isSubscription) {
      const { task, message } = this.#lastEvent ?? {};
      if (task) this.take(task, "streamEnded");
      else if (message) this.#followUp.noteLastWord(message);
    }
    return this.#close();
  };

  #onEvent(event: StreamResponse): Promise<void> | undefined {
    if (this.#repeatsSnapshot(event)) return undefined;
    if (this.#events++ === 0 && !this.#begin(event)) return this.#close();
    this.#lastEvent = event;
    if (event.statusUpdate) this.#followUp?.noteProgress();
    if (event.task) this.take(event.task);
    else this.assembly.apply(event);
    return event.artifactUpdate === undefined && this.settled ? this.#finish() : undefined;
  }

  /** Some agents follow a subscription's snapshot with its status once more. That is neither news nor progress. */
  #repeatsSnapshot({ statusUpdate: update }: StreamResponse): boolean {
    if (this.#events !== 1 || !this.#isSubscription || !update || update.metadata) return false;
    return update.taskId === this.assembly.taskId && this.assembly.hasStatus(update.status);
  }

  /** False if the stream's first event gives no safe place to go on from. */
  #begin(event: StreamResponse): boolean {
    this.#pace.reached();
    if (this.#isSubscription) {
      if (!event.task) return false;
      return isTerminal(event.task.status.state) || !this.assembly.isAheadOf(event.task);
    }
    const start = this.#followUp?.start;
    if (start && !event.task && !event.message) this.assembly.seed(start);
    return true;
  }

  #onStreamError = async (error: unknown): Promise<void> => {
    this.#throwIfFatal(error);
    if (this.#events === 0 && !this.#isSubscription) await this.#findSent(error);
    else if (isRecoverable(error)) {
      if (this.#events === 0 && error.code !== "TIMEOUT") this.#pace.failed(error);
      // Agents refuse a subscription to a finished task in many ways, so a poll has the last word on those.
    } else if (this.#events > 0) throw error;
    return this.#close();
  };

  #throwIfFatal(error: unknown): void {
    this.#options.signal?.throwIfAborted();
    if (!(error instanceof A2AError)) throw error;
  }

  async #close(): Promise<void> {
    this.#pace.streamed(!this.#isSubscription || this.#events > 1);
    this.#stream?.close();
    this.#stream = undefined;
    this.#unread = [];
  }

  async #finish(): Promise<void> {
    const stream = this.#stream;
    const timer = setTimeout(() => stream?.close(), LINGER_MS);
    await stream?.read().catch(() => {});
    clearTimeout(timer);
    await this.#close();
    // An event can fall between a subscription's snapshot and its first update, so the stored task is read once more.
    const stored =
      this.#hadGap && this.#events > 1 && this.assembly.taskId
        ? await this.#tryToRead(this.assembly.taskId)
        : undefined;
    if (stored && stored.status.state === this.assembly.state) this.take(stored);
  }
}
