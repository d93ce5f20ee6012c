import { isDeepStrictEqual } from "node:util";
import { quote } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { isTerminal } from "../../core/states.js";
import { artifactIds } from "../artifacts.js";
import { leaveAtOnce, type Reply } from "../call.js";
import { type Check, eachOf, type Fault, Skip, warningsIf } from "../check.js";
import { type Probe, resultOf } from "../probe.js";
import { isRefusal, refusalFaults } from "../refusal.js";
import { finishedTask, ownTask, runningTask } from "../subjects.js";

const CANCELED = "TASK_STATE_CANCELED";

/** The longest history in a reply, as sent: the client trims that of a 0.3 agent by itself. */
function* historyFaults({ method, sent }: Reply, limit: number): Generator<string> {
  const tasks = sent.filter(isObject).flatMap((payload) => [payload, payload.task, payload.tasks].flat());
  for (const { history } of tasks.filter(isObject))
    if (Array.isArray(history) && history.length > limit)
      yield `${method.name} with historyLength ${limit} gave a history of ${history.length}.`;
}

async function unknownSubscription(probe: Probe, id: string): Promise<Fault[]> {
  const { version, binding } = probe.endpoint;
  const reply = await probe.call("subscribeToTask", { id }, { expected: "TASK_NOT_FOUND", onOpen: leaveAtOnce });
  const isOfficial = version === "0.3" && binding === "HTTP+JSON" && (reply.http?.status ?? 0) >= 500;
  return warningsIf(isOfficial, refusalFaults(reply, probe.endpoint));
}

export const TASK_CHECKS: readonly Check<Probe>[] = [
  {
    id: "unknown-task",
    name: "A call about an unknown task is TaskNotFoundError",
    sections: { "1.0": "3.3.2, 3.4.2", "0.3": "8.2" },
    after: ["get-task"],
    async *run(probe) {
      const { card, version } = probe.endpoint;
      const [id, isNew] = [probe.unknownId, version === "1.0"];
      const calls = [
        () => probe.refusal("TASK_NOT_FOUND", "getTask", { id }),
        () => probe.refusal("TASK_NOT_FOUND", "cancelTask", { id }),
        card.capabilities.streaming && (() => unknownSubscription(probe, id)),
        card.capabilities.pushNotifications &&
          (() => probe.refusal("TASK_NOT_FOUND", "listTaskPushNotificationConfigs", { taskId: id })),
        // 0.3 does not forbid a client to name a new task.
        isNew && (() => probe.refusal("TASK_NOT_FOUND", "sendMessage", probe.message({ taskId: id }))),
      ];
      yield* eachOf(calls);
    },
  },
  {
    id: "history-length",
    name: "historyLength limits a task's history to its latest messages",
    sections: { "1.0": "3.2.4", "0.3": "7.3.1" },
    after: ["get-task"],
    async *run(probe) {
      const { id, history = [], status } = ownTask(probe);
      if (history.length === 0) throw new Skip("the task has no history");
      const one = await probe.call("getTask", { id, historyLength: 1 });
      yield* historyFaults(one, 1);
      const given = resultOf(one).history?.at(-1);
      if (given && isTerminal(status.state) && given.messageId !== history.at(-1)?.messageId)
        yield "GetTask with historyLength 1 did not give the latest message.";
      // 0.3 does not say what 0 means.
      if (probe.endpoint.version === "0.3") return;
      yield* historyFaults(await probe.call("getTask", { id, historyLength: 0 }), 0);
      if (probe.seen.second) yield* historyFaults(probe.seen.second, 0);
      const contextId = ownTask(probe).contextId;
      if (contextId) yield* historyFaults(await probe.attempt("listTasks", { contextId, historyLength: 0 }), 0);
    },
  },
  {
    id: "cancel-finished",
    name: "CancelTask of a finished task is TaskNotCancelableError",
    sections: { "1.0": "3.1.5", "0.3": "8.2" },
    async run(probe) {
      const { id, status } = finishedTask(probe);
      if (status.state === CANCELED) throw new Skip("the task is canceled already");
      const reply = await probe.call("cancelTask", { id }, { expected: "TASK_NOT_CANCELABLE" });
      // In 0.3 that error also stands for a task that is no longer active.
      const isInactive = probe.endpoint.version === "0.3" && reply.error?.code === "TASK_NOT_FOUND";
      return isInactive ? [] : refusalFaults(reply, probe.endpoint);
    },
  },
  {
    id: "cancel",
    name: "CancelTask cancels a running task, and a second call changes nothing",
    sections: { "1.0": "3.1.5, 3.3.1", "0.3": "7.4" },
    after: ["get-task"],
    async *run(probe) {
      const { id } = await runningTask(probe);
      const reply = await probe.call("cancelTask", { id });
      if (
        isRefusal(reply, "TASK_NOT_CANCELABLE", probe.endpoint) ||
        isRefusal(reply, "UNSUPPORTED_OPERATION", probe.endpoint)
      )
        throw new Skip("the agent declined to cancel the task, as it may");
      const given = resultOf(reply);
      if (given.id !== id) yield `Asked to cancel ${quote(id)}, the agent gave ${quote(given.id)}.`;
      if (given.status.state !== CANCELED && (await probe.waitFor(id, isTerminal)).status.state !== CANCELED)
        throw new Skip("the agent's attempt did not cancel the task, which is allowed");
      for (const call of ["CancelTask", "a second CancelTask"]) {
        // The agent may purge a canceled task, and then it gives none.
        const [stored] = (await probe.attempt("getTask", { id })).values;
        if (stored && stored.status.state !== CANCELED)
          return yield `After ${call}, the task is in ${stored.status.state}.`;
        await probe.attempt("cancelTask", { id });
      }
    },
  },
  {
    id: "same-task",
    name: "A task from another interface is the same here",
    sections: { "1.0": "5.1", "0.3": "3.4.1" },
    after: ["get-task"],
    async *run(probe) {
      const { listed, version } = probe.endpoint;
      const other = probe.earlier.find(
        ({ endpoint, seen }) =>
          endpoint.version === version &&
          endpoint.listed.tenant === listed.tenant &&
          isTerminal(seen.task?.status.state),
      );
      if (!other) throw new Skip("no earlier interface has a finished task");
      const { id } = ownTask(other);
      // It is read there afresh, since that interface's own checks may have changed it.
      const [there] = (await other.attempt("getTask", { id })).values;
      if (!there) throw new Skip("the earlier interface no longer has its task");
      const here = await probe.result("getTask", { id });
      const [theirs, ours] = [there, here].map(({ contextId, status, artifacts }) => ({
        contextId,
        state: status.state,
        artifacts: artifactIds(artifacts),
      }));
      if (!isDeepStrictEqual(theirs, ours))
        yield `The task is ${JSON.stringify(ours)} here, and ${JSON.stringify(theirs)} on ${other.endpoint.binding}.`;
    },
  },
];
