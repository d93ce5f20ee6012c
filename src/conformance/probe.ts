import type { ProtocolErrorCode } from "../../generated/errors.js";
import type {
  Message,
  SendMessageConfiguration,
  SendMessageRequest,
  SendMessageResponse,
  StreamResponse,
  Task,
} from "../../generated/types.js";
import { backoffMs, sleep } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { isSettled, isTerminal } from "../core/states.js";
import { allowanceFor } from "./allowances.js";
import {
  type Endpoint,
  leaveAtOnce,
  type MethodKey,
  makeCall,
  type Reply,
  type RequestOf,
  type ValueOf,
  type Variation,
} from "./call.js";
import { Blocked, Purged, Skip } from "./check.js";
import { FORM_CHECKS, isDeclared, methodsServed } from "./checks/forms.js";
import { isRefusal, isUnserved, refusalFaults } from "./refusal.js";

export interface Webhook {
  taskId: string;
  id: string;
  url: string;
}

/** What earlier checks have seen, for later ones. */
interface Seen {
  /** The answer to the first message, as it came. */
  first?: SendMessageResponse;
  /** The first message's task, as last read. */
  task?: Task | undefined;
  /** The answer to a second message, in the same context. */
  second?: Reply<SendMessageResponse>;
  stream?: Reply<StreamResponse>;
  /** A task that asks a question. */
  waiting?: Task;
  webhooks?: Webhook[];
  /** The first check whose malformed request was answered with something other than JSON-RPC. */
  outsideJsonRpc?: string;
}

const CLEAN_UP_MS = 5000;

/** The checks' way to one interface. It keeps every reply for the checks of form, and cleans up after the checks. */
export class Probe {
  readonly endpoint: Endpoint;
  /** The interfaces that were checked before this one. */
  readonly earlier: readonly Probe[];
  readonly seen: Seen = {};
  readonly replies: Reply[] = [];
  /** Every message that was sent, oldest first. */
  readonly messages: Message[] = [];
  /** Those that are still registered. */
  readonly webhooks = new Set<Webhook>();
  /** An id that no task, context or webhook has. The agent may refuse its form. */
  readonly unknownId = crypto.randomUUID();
  #tasks = new Set<string>();

  constructor(endpoint: Endpoint, earlier: readonly Probe[]) {
    this.endpoint = endpoint;
    this.earlier = earlier;
  }

  /** A new message, which by default asks not to wait for its task. */
  message(
    fields: Partial<Message> & { text?: string | undefined } = {},
    configuration: SendMessageConfiguration = { returnImmediately: true },
  ): SendMessageRequest {
    const { text = this.endpoint.settings.text, ...rest } = fields;
    const message: Message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }], ...rest };
    this.messages.push(message);
    return { message, configuration };
  }

  /** The reply, whatever it is. */
  async attempt<Key extends MethodKey>(
    key: Key,
    request: RequestOf<Key>,
    variation: Variation = {},
  ): Promise<Reply<ValueOf<Key>>> {
    // A message may wake a task, which would then post to its webhooks.
    if ("message" in request) await this.#deleteWebhooks(this.endpoint);
    const reply = await makeCall(this.endpoint, key, request, variation);
    this.replies.push(reply);
    const taskId = reply.method.request === "SendMessageRequest" && taskIdOf(reply);
    if (taskId) this.#tasks.add(taskId);
    this.endpoint.settings.reach.signal?.throwIfAborted();
    return reply;
  }

  /** The reply. It skips the calling check at a fault that a check of form reports, and at a refusal that is allowed. */
  async call<Key extends MethodKey>(
    key: Key,
    request: RequestOf<Key>,
    variation: Variation = {},
  ): Promise<Reply<ValueOf<Key>>> {
    const reply = await this.attempt(key, request, variation);
    if (isUnserved(reply) && isDeclared(reply, this.endpoint)) {
      const isFault = methodsServed.inspect(reply, this)?.length;
      throw isFault ? new Blocked(methodsServed.id) : new Skip(`the agent has no ${reply.method.name}`);
    }
    const cause = reply.error?.code === "INVALID_RESPONSE" && this.formFault(reply);
    if (cause) throw new Blocked(cause);
    const { expected, credential } = variation;
    if (!reply.error || credential || (expected && isRefusal(reply, expected, this.endpoint))) return reply;
    const named = Object.values("message" in request ? request.message : request);
    const allowance = allowanceFor(reply, this.endpoint, {
      namesUnknownId: named.includes(this.unknownId),
      isAdmitted: this.seen.first !== undefined,
    });
    if (allowance) throw new Skip(`${allowance}, as it may`);
    if (await this.#isPurged(reply, named)) throw new Purged("the agent no longer has the task, as it may");
    return reply;
  }

  /** The agent did not find one of the checks' own tasks, and GetTask agrees. */
  async #isPurged(reply: Reply, named: unknown[]): Promise<boolean> {
    const id = [...this.#tasks].find((each) => named.includes(each));
    if (reply.error?.code !== "TASK_NOT_FOUND" || !id) return false;
    return (await this.attempt("getTask", { id })).error?.code === "TASK_NOT_FOUND";
  }

  /** The result of a call that must succeed. */
  async result<Key extends MethodKey>(key: Key, request: RequestOf<Key>, variation?: Variation): Promise<ValueOf<Key>> {
    return resultOf(await this.call(key, request, variation));
  }

  /** The fault, if any, of a call that must be refused: with this error, or where it is undefined with any. */
  async refusal<Key extends MethodKey>(
    expected: ProtocolErrorCode | undefined,
    key: Key,
    request: RequestOf<Key>,
    variation?: Variation,
  ): Promise<string[]> {
    return refusalFaults(await this.call(key, request, { ...variation, expected, onOpen: leaveAtOnce }), this.endpoint);
  }

  /** The id of a check of form that this reply fails. */
  formFault(reply: Reply): string | undefined {
    return FORM_CHECKS.find(
      (check) => check.hidesPayload && check.inspect(reply, this)?.some((fault) => typeof fault === "string"),
    )?.id;
  }

  /** Reads a task until it gets where it is wanted. A slow agent is not a faulty one, so the wait just ends. */
  async waitFor(id: string, isThere = isSettled, waitMs = this.endpoint.settings.timeoutMs): Promise<Task> {
    const deadline = Date.now() + waitMs;
    for (let polls = 0; ; polls++) {
      const task = await this.result("getTask", { id });
      if (isThere(task.status.state) || Date.now() >= deadline) return task;
      await sleep(Math.min(backoffMs(polls - 2), 1000, deadline - Date.now()), this.endpoint.settings.reach.signal);
    }
  }

  /** Deletes the webhooks and cancels the unfinished tasks, even after the caller's signal has aborted. */
  async cleanUp(): Promise<void> {
    const { settings } = this.endpoint;
    const timeoutMs = Math.min(settings.timeoutMs, CLEAN_UP_MS);
    const endpoint = {
      ...this.endpoint,
      settings: { ...settings, timeoutMs, reach: { ...settings.reach, signal: undefined } },
    };
    await this.#deleteWebhooks(endpoint);
    const cancel = async (id: string): Promise<void> => {
      const [task] = (await makeCall(endpoint, "getTask", { id }, {})).values;
      if (!isTerminal(task?.status.state)) await makeCall(endpoint, "cancelTask", { id }, {});
    };
    await Promise.all([...this.#tasks].map(cancel));
  }

  async #deleteWebhooks(endpoint: Endpoint): Promise<void> {
    for (const { taskId, id } of this.webhooks)
      await makeCall(endpoint, "deleteTaskPushNotificationConfig", { taskId, id }, {});
    this.webhooks.clear();
  }
}

/** The task that a message's answer, or a stream's first event, is about. */
export function taskIdOf({ values: [first] }: Reply): string | undefined {
  const { task, statusUpdate, artifactUpdate }: Partial<StreamResponse> = isObject(first) ? first : {};
  return task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId;
}

export function resultOf<Value>({ method, values: [value], error }: Reply<Value>): Value {
  if (error) throw error;
  if (value === undefined && method.response) throw new A2AError("INVALID_RESPONSE", `${method.name} gave nothing.`);
  // Only a method that answers with nothing has no value.
  return value as Value;
}
