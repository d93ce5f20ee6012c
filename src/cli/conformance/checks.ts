import type { ProtocolErrorCode } from "../../../generated/errors.js";
import type { AgentCard, SendMessageRequest, Task } from "../../../generated/types.js";
import type { CallOptions } from "../../client/session.js";
import type { Agent } from "../../connect/agent.js";
import { A2AError } from "../../core/errors.js";
import { isInterrupted, isTerminal } from "../../core/states.js";
import { buildRequest } from "../../task/options.js";

/** One interface under test. */
export interface Probe {
  /** It makes every call, whatever the card declares. */
  agent: Agent;
  card: AgentCard;
  options: CallOptions & { timeoutMs: number };
  text: string;
  /** The task that the first message started, as last seen. */
  task?: Task | undefined;
  expect(isTrue: unknown, fault: string): void;
  expectError(code: ProtocolErrorCode, call: Promise<unknown>): Promise<void>;
  /** Runs the call with another A2A-Version. */
  asVersion<T>(version: string, call: () => Promise<T>): Promise<T>;
}

type Check = (probe: Probe) => Promise<void>;

/** Thrown by a check that does not apply, with the reason. */
export class Skip extends Error {}

const missingId = (): string => crypto.randomUUID();

function ownTask({ task }: Probe): Task {
  if (!task) throw new Skip("the message started no task");
  return task;
}

function finishedTask(probe: Probe): Task {
  const task = ownTask(probe);
  if (!isTerminal(task.status.state)) throw new Skip(`the task is in ${task.status.state}`);
  return task;
}

function needsStreaming({ card }: Probe): void {
  if (!card.capabilities.streaming) throw new Skip("the card does not declare streaming");
}

function needsVersion1({ agent }: Probe): void {
  if (agent.version !== "1.0") throw new Skip("0.3 does not define this");
}

function message({ text }: Probe, taskId?: string): SendMessageRequest {
  return { ...buildRequest(text, { taskId }), configuration: { returnImmediately: true } };
}

async function firstOf(events: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of events) return;
}

/** In order: later checks use the task that SendMessage starts. */
export const CHECKS: Record<string, Check> = {
  "GetTask of an unknown task is TaskNotFoundError": ({ agent, options, expectError }) =>
    expectError("TASK_NOT_FOUND", agent.getTask({ id: missingId() }, options)),

  "CancelTask of an unknown task is TaskNotFoundError": ({ agent, options, expectError }) =>
    expectError("TASK_NOT_FOUND", agent.cancelTask({ id: missingId() }, options)),

  async "An unknown version is VersionNotSupportedError"(probe) {
    needsVersion1(probe);
    const call = probe.asVersion("99.0", () => probe.agent.getTask({ id: missingId() }, probe.options));
    await probe.expectError("VERSION_NOT_SUPPORTED", call);
  },

  async "SendMessage gives a task or a message"(probe) {
    const { agent, options, expect } = probe;
    const { task, message: answer } = await agent.sendMessage(message(probe), options);
    if (!task) return expect(answer.role === "ROLE_AGENT", `The answer's role is ${answer.role}.`);
    probe.task = task;
    if (isTerminal(task.status.state)) return;
    // A slow agent is no faulty one, so the wait just ends.
    probe.task = (await agent.resume(task.id, { ...options, waitMs: options.timeoutMs * 0.9 }).result()).task;
  },

  async "GetTask gives that task, and honours historyLength"(probe) {
    const { id, contextId } = ownTask(probe);
    const task = await probe.agent.getTask({ id, historyLength: 1 }, probe.options);
    probe.expect(task.id === id && task.contextId === contextId, "The task's id or contextId changed.");
    probe.expect((task.history?.length ?? 0) <= 1, `historyLength 1 gave ${task.history?.length} messages.`);
  },

  async "ListTasks honours its filter"(probe) {
    needsVersion1(probe);
    // Always by context, so that nobody else's tasks are read.
    const contextId = probe.task?.contextId || missingId();
    const { tasks } = await probe.agent.listTasks({ contextId, pageSize: 1 }, probe.options);
    probe.expect(tasks.length <= 1, `pageSize 1 gave ${tasks.length} tasks.`);
    probe.expect(tasks.length > 0 || !probe.task?.contextId, "The task is missing from its context's list.");
    probe.expect(
      tasks.every((task) => task.contextId === contextId),
      "A task of another context was listed.",
    );
    probe.expect(
      tasks.every((task) => !task.artifacts?.length),
      "Artifacts were listed without includeArtifacts.",
    );
  },

  async "SendStreamingMessage does as the card declares"(probe) {
    const events = probe.agent.sendStreamingMessage(buildRequest(probe.text, {}), probe.options);
    if (probe.card.capabilities.streaming) return checkStream(probe, events);
    needsVersion1(probe);
    await probe.expectError("UNSUPPORTED_OPERATION", firstOf(events));
  },

  async "SubscribeToTask of an unknown task is TaskNotFoundError"(probe) {
    needsStreaming(probe);
    await probe.expectError("TASK_NOT_FOUND", firstOf(probe.agent.subscribeToTask({ id: missingId() }, probe.options)));
  },

  async "SubscribeToTask of a finished task is UnsupportedOperationError"(probe) {
    needsStreaming(probe);
    needsVersion1(probe);
    const events = probe.agent.subscribeToTask({ id: finishedTask(probe).id }, probe.options);
    await probe.expectError("UNSUPPORTED_OPERATION", firstOf(events));
  },

  "A message to an unknown task is TaskNotFoundError": (probe) =>
    probe.expectError("TASK_NOT_FOUND", probe.agent.sendMessage(message(probe, missingId()), probe.options)),

  async "A message to a finished task is UnsupportedOperationError"(probe) {
    needsVersion1(probe);
    const request = message(probe, finishedTask(probe).id);
    await probe.expectError("UNSUPPORTED_OPERATION", probe.agent.sendMessage(request, probe.options));
  },

  async "CancelTask of a finished task is TaskNotCancelableError"(probe) {
    const { id, status } = finishedTask(probe);
    if (status.state === "TASK_STATE_CANCELED") throw new Skip("the task is canceled already");
    await probe.expectError("TASK_NOT_CANCELABLE", probe.agent.cancelTask({ id }, probe.options));
  },

  async "ListTaskPushNotificationConfigs does as the card declares"(probe) {
    const { agent, card, options } = probe;
    const list = (taskId: string): Promise<unknown> => agent.listTaskPushNotificationConfigs({ taskId }, options);
    if (card.capabilities.pushNotifications) await list(ownTask(probe).id);
    else await probe.expectError("PUSH_NOTIFICATION_NOT_SUPPORTED", list(probe.task?.id ?? missingId()));
  },

  async "GetExtendedAgentCard does as the card declares"(probe) {
    if (!probe.card.capabilities.extendedAgentCard) {
      needsVersion1(probe);
      return probe.expectError("UNSUPPORTED_OPERATION", probe.agent.getExtendedAgentCard({}, probe.options));
    }
    await probe.agent.getExtendedAgentCard({}, probe.options).catch((error: unknown) => {
      const allowed = ["UNAUTHENTICATED", "PERMISSION_DENIED", "EXTENDED_AGENT_CARD_NOT_CONFIGURED"];
      throw error instanceof A2AError && allowed.includes(error.code) ? new Skip(`it gave ${error.code}`) : error;
    });
  },
};

async function checkStream({ expect }: Probe, events: ReturnType<Agent["sendStreamingMessage"]>): Promise<void> {
  let count = 0;
  let taskId: string | undefined;
  let state: Task["status"]["state"] | undefined;
  try {
    for await (const { task, message, statusUpdate, artifactUpdate } of events) {
      if (count++ === 0) {
        expect(task ?? message, "The stream began with neither a Task nor a Message.");
        taskId = task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId;
      } else expect(taskId, "The stream went on after a Message.");
      const named = task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId ?? taskId;
      expect(!taskId || named === taskId, "The stream has an event of another task.");
      state = (task ?? statusUpdate)?.status.state ?? state;
      // The stream of a task that waits for its caller may stay open.
      if (isInterrupted(state)) return;
    }
  } catch (error) {
    if (!(error instanceof A2AError && error.code === "TIMEOUT") || count === 0) throw error;
    return expect(taskId && !isTerminal(state), "The stream stayed open after its last event.");
  }
  expect(!taskId || isTerminal(state), `The stream ended while the task was in ${state}.`);
}
