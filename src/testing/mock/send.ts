import { setImmediate as nextTick } from "node:timers/promises";
import type { SendMessageRequest, StreamResponse } from "../../../generated/types.js";
import { contentOf } from "../../answer/content.js";
import { Scope } from "../../core/abort.js";
import { A2AError, quote } from "../../core/errors.js";
import { isSettled, isTerminal } from "../../core/states.js";
import type { Step } from "../script.js";
import { decisionIn } from "./adk-parts.js";
import { checkMediaTypes, requireCapability } from "./admit.js";
import type { Exchange, Mock, Reply } from "./context.js";
import { agentMessage, play, stepsOf } from "./play.js";
import { addWebhook, checkWebhook } from "./push-configs.js";
import type { StoredTask } from "./store.js";

/** Both ways to send: runs the script for one message, and answers as the caller asked. */
export async function send(request: SendMessageRequest, exchange: Exchange, isStream: boolean): Promise<void> {
  const { mock, headers, reply } = exchange;
  const { historyLength, returnImmediately, taskPushNotificationConfig: webhook } = request.configuration ?? {};
  checkMediaTypes(mock.card, request.message.parts);
  if (webhook) {
    requireCapability(mock.card, "pushNotifications");
    checkWebhook(webhook);
  }
  const known = continuedTask(mock, request);
  const taskId = known?.id ?? crypto.randomUUID();
  const contextId = known?.contextId ?? (request.message.contextId || crypto.randomUUID());
  const message = { ...request.message, taskId, contextId };
  const scope = new Scope(mock.closing);
  const { text, data } = contentOf(message.parts);
  const approved = decisionIn(message.parts, known?.status.message?.parts);
  const said = { text, data, approved, message: structuredClone(message) };
  const turn = { ...said, task: known?.snapshot(), taskId, contextId, headers, signal: scope.signal };
  const steps = stepsOf(mock.script, turn);
  const first = steps.next();

  try {
    // Only a step that comes at once can stand in place of a task, since the caller must soon learn the task's id.
    const opening = await Promise.race([first, nextTick()]);
    const direct = opening && !opening.done && directAnswer(mock, opening.value, contextId, known !== undefined);
    if (direct) {
      reply[isStream ? "event" : "result"](direct);
      reply.end();
      scope.end();
      return void steps.return();
    }
    // The task may have been canceled meanwhile.
    continuedTask(mock, request);
  } catch (error) {
    scope.abort(error);
    void steps.return();
    throw error;
  }

  const task = known ?? mock.store.add(taskId, contextId);
  task.turn?.abort(new A2AError("CLOSED", "Another message took the task over."));
  task.turn = scope;
  task.receive(message);
  if (webhook) addWebhook(task, webhook);
  // A follow-up's answer must not begin with the old question.
  if (known) task.setStatus("TASK_STATE_WORKING");
  if (isStream) follow(task, reply, historyLength);
  else if (returnImmediately) reply.result({ task: task.snapshot(historyLength) });
  else watch(task, reply, (event) => settles(event) && reply.result({ task: task.snapshot(historyLength) }));
  if (!known) task.setStatus("TASK_STATE_WORKING");
  await play(mock.protocol, task, steps, first, scope);
}

function continuedTask({ store }: Mock, { message }: SendMessageRequest): StoredTask | undefined {
  if (!message.taskId) return undefined;
  const task = unfinished(store.get(message.taskId));
  if (message.contextId && message.contextId !== task.contextId)
    throw new A2AError("INVALID_PARAMS", `Task ${quote(task.id)} is not in context ${quote(message.contextId)}.`);
  return task;
}

export function unfinished(task: StoredTask): StoredTask {
  if (isTerminal(task.state))
    throw new A2AError("UNSUPPORTED_OPERATION", `Task ${quote(task.id)} has ended, in ${task.state}.`);
  return task;
}

function directAnswer({ protocol }: Mock, step: Step, contextId: string, hasTask: boolean): StreamResponse | undefined {
  if (typeof step !== "object" || step === null) return undefined;
  if ("error" in step) throw new A2AError(step.error, "The script refused the message.");
  return "message" in step && !hasTask ? { message: agentMessage(protocol, step.message, { contextId }) } : undefined;
}

/** Streams the task whole, then its events until it next settles. */
export function follow(task: StoredTask, reply: Reply, historyLength?: number): void {
  reply.event({ task: task.snapshot(historyLength) });
  watch(task, reply, (event) => {
    reply.event(event);
    if (settles(event)) reply.end();
  });
}

function watch(task: StoredTask, reply: Reply, hear: (event: StreamResponse) => void): void {
  const watcher = {
    hear(event: StreamResponse): void {
      if (settles(event)) task.watchers.delete(watcher);
      hear(event);
    },
    cut(): void {
      task.watchers.delete(watcher);
      reply.cut();
    },
  };
  task.watchers.add(watcher);
  reply.onClose(() => task.watchers.delete(watcher));
}

function settles({ statusUpdate }: StreamResponse): boolean {
  return isSettled(statusUpdate?.status.state);
}
