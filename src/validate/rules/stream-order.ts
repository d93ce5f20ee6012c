import { quote } from "../../core/errors.js";
import { isInterrupted, isTerminal } from "../../core/states.js";
import type { Rule } from "./rule.js";
import type { StreamEvent } from "./stream-event.js";
import { isOldVersion, type Step, type StreamState } from "./stream-state.js";

const NAMES = {
  task: "a Task",
  message: "a Message",
  statusUpdate: "a status update",
  artifactUpdate: "an artifact update",
  error: "an error",
  unreadable: "an event",
};

/** An event's state in the words of its own version. */
function stateAsSent({ sent }: StreamEvent): string {
  return quote(Object(sent.status).state);
}

function opensWithUpdate({ event, before }: Step): boolean {
  return before.count === 0 && (event.type === "statusUpdate" || event.type === "artifactUpdate");
}

/** The official servers open a follow-up with a working status, and 0.3 leaves a subscription's start open. */
function mayContinueTask(step: Step): boolean {
  const { call } = step.before;
  if (call === "subscription") return isOldVersion(step);
  return call === "follow-up" || (call === undefined && step.event.status?.state === "TASK_STATE_WORKING");
}

function isClosingTask({ event, before: { ending, previous, status } }: Step): boolean {
  return ending !== undefined && previous === ending && event.type === "task" && event.status?.state === status?.state;
}

/** Rules about where an event stands in its stream. */
export const orderRules: readonly Rule<Step>[] = [
  {
    name: "first-event",
    severity: "error",
    section: "3.1.2",
    reason:
      "A stream begins with a Task or a Message. Clients have nothing to apply an earlier update to. In 0.3 this only warns.",
    check(step, report) {
      if (opensWithUpdate(step) && !mayContinueTask(step)) {
        report(
          step.event.path,
          `the stream begins with ${NAMES[step.event.type]}. Send the Task first.`,
          isOldVersion(step),
        );
      }
    },
  },
  {
    name: "follow-up-first-event",
    severity: "warning",
    section: "3.1.2",
    reason:
      "A stream that continues a task begins with the Task too. The official servers leave it out, so this takes the place of `first-event` for a follow-up, for a 0.3 subscription, and for a stream of unknown origin that begins with a working status.",
    check(step, report) {
      if (opensWithUpdate(step) && mayContinueTask(step)) {
        report(step.event.path, `the stream begins with ${NAMES[step.event.type]}. Send the Task first.`);
      }
    },
  },
  {
    name: "event-after-message",
    severity: "error",
    section: "3.1.2",
    reason:
      "A stream that begins with a Message holds nothing else. Most clients stop reading there. In 0.3 this only warns.",
    check(step, report) {
      const { event, before } = step;
      if (before.count === 1 && before.first?.type === "message") {
        report(
          event.path,
          `${NAMES[event.type]} follows the opening Message. To send more, begin with a Task.`,
          isOldVersion(step),
        );
      }
    },
  },
  {
    name: "message-in-task",
    severity: "error",
    section: "3.1.2",
    reason:
      "A task's stream holds no bare Message. Most clients take one for the whole answer, or fail. In 0.3 this only warns.",
    check(step, report) {
      const { event } = step;
      const { first, previous, ending } = step.before;
      if (event.type !== "message" || !first?.taskId || first.type === "message" || ending) return;
      if (previous?.type !== "message") {
        report(
          event.path,
          "a Message comes in a task's stream. Send it in a status, or as an artifact.",
          isOldVersion(step),
        );
      }
    },
  },
  {
    name: "event-after-end",
    severity: "error",
    section: "3.1.2",
    reason:
      "A stream closes once its task is terminal, or in 0.3 after `final: true`. Clients lose what comes later. In 0.3, an event after a terminal state that was not marked `final` only warns.",
    check(step, report) {
      const { event, before } = step;
      if (before.ending && !isClosingTask(step)) {
        const isAllowed = isOldVersion(step) && before.ending.sent.final !== true;
        report(
          event.path,
          `${NAMES[event.type]} comes after the stream ended in ${stateAsSent(before.ending)}`,
          isAllowed,
        );
      }
    },
  },
  {
    name: "task-after-end",
    severity: "warning",
    section: "11.7",
    reason:
      "One closing Task may follow the final status on HTTP+JSON, but most clients have stopped reading. It must hold nothing new.",
    check(step, report) {
      if (isClosingTask(step)) report(step.event.path, "a Task follows the final status, where most clients miss it");
    },
  },
  {
    name: "task-repeated",
    severity: "warning",
    section: "3.1.2",
    reason: "After the first Task, changes come as updates. Some clients fail on a second Task, or repeat its text.",
    check({ event, before }, report) {
      if (event.type === "task" && before.tasks === 1 && !before.ending) {
        report(event.path, "the Task is sent again. Send a status update or an artifact update.");
      }
    },
  },
  {
    name: "old-question",
    severity: "warning",
    section: "3.4.3",
    reason:
      "A follow-up's stream does not begin with the task still waiting. A client may take the old question for the answer.",
    check({ before: { call, count, first } }, report) {
      if (call === "follow-up" && count === 1 && first?.type === "task" && isInterrupted(first.status?.state)) {
        report("", `the stream goes on from a Task that is still ${stateAsSent(first)}`);
      }
    },
  },
  {
    name: "event-after-question",
    severity: "warning",
    section: "11.7",
    reason: "A message's stream closes when the task asks for input. Most clients stop reading there.",
    check({ event, before: { call, previous, ending } }, report) {
      const asked = previous?.type === "statusUpdate" && previous.status?.state === "TASK_STATE_INPUT_REQUIRED";
      if (asked && !ending && call !== "subscription" && event.type !== "task") {
        report(event.path, `${NAMES[event.type]} comes after the task asked for input`);
      }
    },
  },
  {
    name: "subscribed-to-finished",
    severity: "warning",
    section: "3.1.6",
    reason: "Subscribing to a task that has ended is an `UnsupportedOperationError` in 1.0.",
    check(step, report) {
      const { event, before } = step;
      const isOpening = before.call === "subscription" && before.count === 0 && event.type === "task";
      if (isOpening && !isOldVersion(step) && isTerminal(event.status?.state)) {
        report(event.path, `the subscription succeeded, though the task was already ${stateAsSent(event)}`);
      }
    },
  },
  {
    name: "task-id-changed",
    severity: "error",
    section: "3.4.2",
    reason: "Every event of a stream is about one task, which is the one that the request named, if any.",
    check({ event: { type, path, taskId }, before }, report) {
      if (taskId && before.taskId && taskId !== before.taskId) {
        report(`${path}/${type === "task" ? "id" : "taskId"}`, `is ${quote(taskId)}, not ${quote(before.taskId)}`);
      }
    },
  },
  {
    name: "context-id-changed",
    severity: "error",
    section: "3.4.1",
    reason:
      "Every event of a stream has one context, which is the one that the request named, if any. In 0.3, beginning in another context only warns.",
    check(step, report) {
      const { path, contextId } = step.event;
      const { before } = step;
      if (contextId && before.contextId && contextId !== before.contextId) {
        report(
          `${path}/contextId`,
          `is ${quote(contextId)}, not ${quote(before.contextId)}`,
          before.count === 0 && isOldVersion(step),
        );
      }
    },
  },
  {
    name: "response-id-changed",
    severity: "error",
    section: "9.4.2",
    reason: "On JSON-RPC, every event has the id of the request. Some clients drop the stream at any other.",
    check({ event: { responseId: id, type }, before: { first } }, report) {
      if (type !== "error" && id !== undefined && first?.responseId !== undefined && id !== first.responseId) {
        report("/id", `is ${quote(id)}, but the first event's was ${quote(first.responseId)}`);
      }
    },
  },
  {
    name: "version-changed",
    severity: "error",
    section: "3.6.2",
    reason: "Every event of a stream is in the version that the request asked for.",
    check({ event: { version, path }, before: { first } }, report) {
      if (version && first?.version && version !== first.version) {
        report(path, `is a ${version} event, but the first one was ${first.version}`);
      }
    },
  },
  {
    name: "append-to-nothing",
    severity: "error",
    section: "4.2.2",
    reason: "`append` adds to an artifact that was sent before. The official SDKs drop or refuse any other chunk.",
    check({ event: { path, sent, artifacts }, before }, report) {
      const id = artifacts[0]?.value.artifactId;
      if (sent.append === true && id !== undefined && before.knowsArtifacts && !before.artifacts.has(id)) {
        report(`${path}/append`, `there is no artifact ${quote(id)} yet. Send its first chunk without "append".`);
      }
    },
  },
  {
    name: "append-after-last-chunk",
    severity: "error",
    section: "4.2.2",
    reason: "Nothing is appended to an artifact after its `lastChunk`. A client may already have used it.",
    check({ event: { path, sent, artifacts }, before }, report) {
      const id = artifacts[0]?.value.artifactId;
      if (sent.append === true && id !== undefined && before.artifacts.get(id) === "closed") {
        report(`${path}/append`, `the artifact ${quote(id)} has had its last chunk`);
      }
    },
  },
  {
    name: "artifact-replaced",
    severity: "warning",
    section: "4.2.2",
    reason:
      "A chunk without `append` replaces its artifact. If it is the next piece, the earlier ones are lost. If it is the whole again, a client that prints chunks prints it twice.",
    check({ event: { type, path, sent, artifacts }, before }, report) {
      const id = artifacts[0]?.value.artifactId ?? "";
      if (type === "artifactUpdate" && sent.append !== true && before.artifacts.get(id) === "open") {
        report(path, `replaces the earlier chunks of ${quote(id)}, since "append" is not true`);
      }
    },
  },
  {
    name: "final-flag",
    severity: "warning",
    section: "0.3 7.2.2",
    reason: "In 0.3, the status that ends the task has `final: true`. Some clients wait for it.",
    check({ event }, report) {
      if (event.sent.final === false && isTerminal(event.status?.state)) {
        report(`${event.path}/final`, `is false, though the task is ${stateAsSent(event)}`);
      }
    },
  },
];

/** Rules about how a stream closed. Their paths start at its last event. */
export const endingRules: readonly Rule<StreamState>[] = [
  {
    name: "ends-unsettled",
    severity: "error",
    section: "11.7",
    reason:
      "A stream stays open until its task is terminal or waits for the caller. Most clients take an earlier close for the end of the answer. In 0.3 this only warns.",
    check({ call, version, first, previous, isSettled }, report) {
      if (!previous) {
        if (call === "new" || call === "follow-up") report("", "the stream closed without a Task or a Message");
        return;
      }
      if (isSettled || first?.type === "message" || previous.type === "error" || previous.type === "unreadable") return;
      const isOld = (version ?? previous.version) === "0.3";
      report(previous.path, "the stream ends here, but the task is neither finished nor waiting for the caller", isOld);
    },
  },
  {
    name: "empty-stream",
    severity: "warning",
    section: "3.1.6",
    reason:
      "A stream holds at least one event. Only a 0.3 subscription may hold none; for a message's stream, this is `ends-unsettled`.",
    check({ call, count }, report) {
      if (count === 0 && call !== "new" && call !== "follow-up") report("", "the stream holds no events");
    },
  },
  {
    name: "error-ends-task",
    severity: "warning",
    section: "4.1.3",
    reason: "A task that breaks ends with a failed status. After only an error, clients cannot tell if it still runs.",
    check({ previous, status, ending }, report) {
      if (previous?.type === "error" && status && !ending) {
        report("/error", "ends the stream, but the task was never marked as failed");
      }
    },
  },
];
