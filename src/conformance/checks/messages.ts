import { isDeepStrictEqual } from "node:util";
import type { Message, SendMessageResponse, Task } from "../../../generated/types.js";
import { quote } from "../../core/errors.js";
import { isSettled, isTerminal } from "../../core/states.js";
import { inputModes } from "../allowances.js";
import { missingArtifacts } from "../artifacts.js";
import { type Check, type Fault, Purged, Skip, warningsIf } from "../check.js";
import { type Probe, resultOf } from "../probe.js";
import { isDeclined } from "../refusal.js";
import { finishedTask, holdsStill, ownTask, runningTask, tooQuick, waitingTask } from "../subjects.js";

const UNKNOWN_MEDIA_TYPE = "x-unknown/x-unknown";

const contextOf = ({ task, message }: SendMessageResponse): string | undefined => (task ?? message)?.contextId;

const textsOf = ({ parts }: Message): unknown[] => parts.map(({ text }) => text);

function unlessPurged(reading: Promise<Task>): Promise<Task | undefined> {
  return reading.catch((error: unknown) => (error instanceof Purged ? undefined : Promise.reject(error)));
}

/** A quick task may have finished and been purged, so only a slow one shows that the agent keeps none. */
async function lostTask(probe: Probe): Promise<Fault> {
  const slow = probe.endpoint.settings.slowText && (await runningTask(probe));
  if (slow && !(await unlessPurged(probe.result("getTask", { id: slow.id }))))
    return "GetTask does not find a running task.";
  return {
    warning: "GetTask does not find the task. It may be purged, but a caller who missed the answer has lost it.",
  };
}

/** The first message, whose task most other checks use. */
export const OPENING_CHECKS: readonly Check<Probe>[] = [
  {
    id: "send-message",
    name: "SendMessage gives a task or a message",
    sections: { "1.0": "3.1.1", "0.3": "7.1" },
    async *run(probe) {
      probe.seen.first = await probe.result("sendMessage", probe.message());
      probe.seen.task = probe.seen.first.task;
      // In 0.3, "unknown" is a state like any other.
      if (probe.endpoint.version === "1.0" && probe.seen.task?.status.state === "TASK_STATE_UNSPECIFIED")
        yield "The task has no known state.";
    },
  },
  {
    id: "get-task",
    name: "GetTask gives that task",
    sections: { "1.0": "3.1.3", "0.3": "7.3" },
    after: ["send-message"],
    async *run(probe) {
      const { id, contextId, status } = ownTask(probe);
      const task = await unlessPurged(probe.waitFor(id));
      if (!task) return yield await lostTask(probe);
      if (task.id !== id) return yield `Asked for the task ${quote(id)}, the agent gave ${quote(task.id)}.`;
      probe.seen.task = task;
      if (task.contextId !== contextId)
        yield `The contextId changed from ${quote(contextId)} to ${quote(task.contextId)}.`;
      if (isTerminal(status.state) && task.status.state !== status.state)
        yield `The task had ended in ${status.state}, and is now in ${task.status.state}.`;
    },
  },
  {
    id: "second-message",
    name: "A second message in the same context stays in it",
    sections: { "1.0": "3.4.1", "0.3": "6.4" },
    after: ["send-message"],
    async *run(probe) {
      const { first, task } = probe.seen;
      if (!first) throw new Skip("no first message was answered");
      const contextId = contextOf(first) || undefined;
      const isBusy = task !== undefined && !isSettled(task.status.state);
      // Waiting is the default. It is asked only of an agent that has been seen to finish, so that no task is lost.
      const configuration = { historyLength: 0, ...(isBusy && { returnImmediately: true }) };
      const reply = await probe.call("sendMessage", probe.message({ contextId }, configuration));
      if (reply.error && isBusy) throw new Skip("the first task is still running");
      if (contextId && isDeclined(reply, probe.endpoint))
        throw new Skip("the agent refused a second message in the context, as it may");
      const kept = contextOf(resultOf(reply));
      probe.seen.second = reply;
      if (!contextId) throw new Skip("the agent named no context");
      if (!kept || kept === contextId) return;
      // Only 1.0 forbids an agent to replace the context.
      const fault = `Sent in the context ${quote(contextId)}, the answer is in ${quote(kept)}.`;
      yield* warningsIf(probe.endpoint.version === "0.3", [fault]);
    },
  },
];

function secondTask(probe: Probe): Task {
  const task = probe.seen.second?.values[0]?.task;
  if (!task) throw new Skip("no second task was started");
  return task;
}

export const MESSAGE_CHECKS: readonly Check<Probe>[] = [
  {
    id: "task-ids",
    name: "Each new task has an id of its own",
    sections: { "1.0": "3.4.2", "0.3": "6.1" },
    *run(probe) {
      const { id } = finishedTask(probe);
      if (secondTask(probe).id === id) yield `Two tasks have the id ${quote(id)}.`;
    },
  },
  {
    id: "blocking",
    name: "SendMessage waits for the task by default, and gives all its artifacts",
    sections: { "1.0": "3.2.2" },
    after: ["get-task", "task-ids"],
    async *run(probe) {
      if (!isSettled(ownTask(probe).status.state)) throw new Skip("the first task did not finish");
      const { id, status, artifacts } = secondTask(probe);
      const stored = await probe.waitFor(id);
      if (!isSettled(status.state)) return yield `The answer came while the task was in ${status.state}.`;
      for (const missing of holdsStill(status.state) ? missingArtifacts(stored.artifacts, artifacts) : [])
        yield `The answer lacks the task's artifact ${quote(missing)}.`;
    },
  },
  {
    id: "return-immediately",
    name: "With returnImmediately, SendMessage does not wait for the task",
    sections: { "1.0": "3.2.2" },
    after: ["send-message"],
    async *run(probe) {
      const { slowText: text } = probe.endpoint.settings;
      const { task } = text ? await probe.result("sendMessage", probe.message({ text })) : (probe.seen.first ?? {});
      if (task && !isTerminal(task.status.state)) return;
      // An agent may reject a task, or fail it, at once.
      if (!text || task?.status.state !== "TASK_STATE_COMPLETED") throw tooQuick();
      yield `The answer to the slow message came only when its task was in ${task.status.state}.`;
    },
  },
  {
    id: "client-context",
    name: "A context that the client made up is kept or refused, never replaced",
    sections: { "1.0": "3.4.1" },
    after: ["second-message"],
    async *run(probe) {
      const contextId = crypto.randomUUID();
      const [answer] = (await probe.call("sendMessage", probe.message({ contextId }))).values;
      if (answer && contextOf(answer) && contextOf(answer) !== contextId)
        yield `Sent in the context ${quote(contextId)}, the answer is in ${quote(contextOf(answer))}.`;
    },
  },
  {
    id: "unsupported-media",
    name: "A media type that the card does not list is ContentTypeNotSupportedError",
    sections: { "1.0": "3.1.1", "0.3": "8.2" },
    isAdvice: true,
    after: ["send-message"],
    run(probe) {
      if (inputModes(probe.endpoint).some((mode) => mode.startsWith("*")))
        throw new Skip("the card takes any media type");
      const parts = [{ text: probe.endpoint.settings.text }, { raw: "AAAA", mediaType: UNKNOWN_MEDIA_TYPE }];
      return probe.refusal("CONTENT_TYPE_NOT_SUPPORTED", "sendMessage", probe.message({ parts }));
    },
  },
];

/** These move a task on, so they come after the checks that read it. */
export const FOLLOW_UP_CHECKS: readonly Check<Probe>[] = [
  {
    id: "message-to-finished",
    name: "A message to a finished task is refused, on 1.0 as UnsupportedOperationError",
    sections: { "1.0": "3.1.1, 3.1.2", "0.3": "7.1, 7.2" },
    after: ["task-ids"],
    async *run(probe) {
      const { card, version } = probe.endpoint;
      const { id: taskId, contextId } = finishedTask(probe);
      const expected = version === "1.0" ? "UNSUPPORTED_OPERATION" : undefined;
      yield* await probe.refusal(expected, "sendMessage", probe.message({ taskId, contextId }));
      if (card.capabilities.streaming)
        yield* await probe.refusal(expected, "sendStreamingMessage", probe.message({ taskId, contextId }, {}));
    },
  },
  {
    id: "wrong-context",
    name: "A message that names a task and another context is refused",
    sections: { "1.0": "3.4.3" },
    after: ["get-task"],
    async run(probe) {
      const { id: taskId } = await waitingTask(probe);
      return probe.refusal(undefined, "sendMessage", probe.message({ taskId, contextId: crypto.randomUUID() }));
    },
  },
  {
    id: "follow-up",
    name: "An answer that names only the task goes to that task, in its context",
    sections: { "1.0": "3.4.3", "0.3": "7.1" },
    after: ["wrong-context"],
    async *run(probe) {
      const { id: taskId, contextId } = await waitingTask(probe);
      // Only 1.0 says that the agent infers the context.
      const place = probe.endpoint.version === "1.0" ? { taskId } : { taskId, contextId };
      const answer = await probe.result("sendMessage", probe.message(place));
      if (answer.task && answer.task.id !== taskId)
        yield `Sent to ${quote(taskId)}, the answer is ${quote(answer.task.id)}.`;
      const stored = await probe.result("getTask", { id: taskId });
      const contexts = [contextOf(answer), ...(stored.history ?? []).map((message) => message.contextId)];
      const other = contexts.find((each) => each && each !== contextId);
      if (other) yield `The task is in the context ${quote(contextId)}, but the follow-up went to ${quote(other)}.`;
    },
  },
  {
    id: "history-content",
    name: "The client's messages stand in a task's history as they were sent, oldest first",
    sections: { "1.0": "3.7", "0.3": "6.1" },
    isAdvice: true,
    after: ["get-task"],
    async *run(probe) {
      const { history = [] } = await probe.result("getTask", { id: (probe.seen.waiting ?? ownTask(probe)).id });
      const kept = history.flatMap((message) => {
        const index = probe.messages.findIndex(({ messageId }) => messageId === message.messageId);
        const sent = probe.messages[index];
        return sent ? [{ index, isSame: isDeepStrictEqual(textsOf(sent), textsOf(message)) }] : [];
      });
      if (kept.length === 0) throw new Skip("the history has none of the client's messages");
      if (!kept.every(({ isSame }) => isSame)) yield "A message's text is not as it was sent.";
      if (kept.some(({ index }, at) => index < (kept[at - 1]?.index ?? 0)))
        yield "A message stands before an older one.";
    },
  },
];
