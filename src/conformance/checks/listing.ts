import type { ListTasksRequest, Task } from "../../../generated/types.js";
import { quote } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { missingArtifacts } from "../artifacts.js";
import { type Check, Skip } from "../check.js";
import { type Probe, resultOf } from "../probe.js";
import { holdsStill, ownTask } from "../subjects.js";

const FAR_FUTURE = "2999-01-01T00:00:00Z";

/** Lists always name the check's own context, so that nobody else's tasks are read. */
function ownContext(probe: Probe): string {
  const { contextId } = ownTask(probe);
  if (!contextId) throw new Skip("the task has no context");
  return contextId;
}

async function list(probe: Probe, request: ListTasksRequest = {}): Promise<Task[]> {
  return (await probe.result("listTasks", { contextId: ownContext(probe), ...request })).tasks;
}

/** The context's tasks, where they are several and hold still. */
async function severalTasks(probe: Probe): Promise<Task[]> {
  const tasks = await list(probe);
  if (tasks.length < 2) throw new Skip("the context has fewer than two tasks");
  if (!tasks.every(({ status }) => holdsStill(status.state))) throw new Skip("the tasks are still running");
  return tasks;
}

export const LISTING_CHECKS: readonly Check<Probe>[] = [
  {
    id: "list-tasks",
    name: "ListTasks gives a context's tasks, and no others",
    sections: { "1.0": "3.1.4" },
    after: ["get-task"],
    async *run(probe) {
      const { id, contextId } = probe.seen.task ?? {};
      if (contextId && !(await list(probe)).some((task) => task.id === id))
        yield "The task is not in its context's list.";
      const { tasks } = await probe.result("listTasks", { contextId: probe.unknownId, pageSize: 1, historyLength: 0 });
      if (tasks.length > 0) yield "A task was listed for a context that has none.";
    },
  },
  {
    id: "list-filters",
    name: "ListTasks filters by state and by time",
    sections: { "1.0": "3.1.4" },
    after: ["list-tasks"],
    async *run(probe) {
      const { id, status } = ownTask(probe);
      const other = status.state === "TASK_STATE_REJECTED" ? "TASK_STATE_FAILED" : "TASK_STATE_REJECTED";
      const isListed = async (request: ListTasksRequest): Promise<boolean> =>
        (await list(probe, request)).some((task) => task.id === id);
      if (await isListed({ status: other })) yield `A task in ${status.state} was listed for ${other}.`;
      if (holdsStill(status.state) && !(await isListed({ status: status.state })))
        yield `A task in ${status.state} was not listed for that state.`;
      if (!status.timestamp) return;
      if (await isListed({ statusTimestampAfter: FAR_FUTURE })) yield "A task was listed for a time in the future.";
      if (!(await isListed({ statusTimestampAfter: new Date(Date.parse(status.timestamp) - 1000).toISOString() })))
        yield "A task was not listed for a time before its status.";
    },
  },
  {
    id: "list-order",
    name: "ListTasks gives the latest status first",
    sections: { "1.0": "3.1.4" },
    after: ["list-tasks"],
    async *run(probe) {
      const times = (await severalTasks(probe)).map(({ status }) => Date.parse(status.timestamp ?? ""));
      if (times.some(Number.isNaN)) throw new Skip("the tasks have no timestamps");
      if (times.some((time, at) => time > (times[at - 1] ?? time)))
        yield "A task stands before one with a later status.";
    },
  },
  {
    id: "list-paging",
    name: "ListTasks gives each task once over its pages, and ends with an empty token",
    sections: { "1.0": "3.1.4" },
    after: ["list-order"],
    async *run(probe) {
      const all = (await severalTasks(probe)).map(({ id }) => id);
      const paged: string[] = [];
      let pageToken = "";
      // The last page may be an empty one.
      for (let pages = 0; pages === 0 || (pageToken && pages <= all.length); pages++) {
        const request = { contextId: ownContext(probe), pageSize: 1, pageToken: pageToken || undefined };
        const { tasks, nextPageToken, totalSize } = await probe.result("listTasks", request);
        if (tasks.length > 1) yield `pageSize 1 gave ${tasks.length} tasks.`;
        // A missing totalSize reads as 0, and is against the schema.
        if (totalSize && totalSize !== all.length) yield `totalSize is ${totalSize} for a list of ${all.length}.`;
        paged.push(...tasks.map(({ id }) => id));
        pageToken = nextPageToken;
      }
      if (pageToken) yield `There is still a nextPageToken after all ${all.length} tasks.`;
      else if (paged.toSorted().join() !== all.toSorted().join())
        yield `The pages hold ${paged.length} tasks, which are not the list's ${all.length}.`;
    },
  },
  {
    id: "list-artifacts",
    name: "ListTasks gives artifacts only with includeArtifacts",
    sections: { "1.0": "3.1.4" },
    after: ["list-tasks"],
    async *run(probe) {
      const { id, artifacts } = ownTask(probe);
      const reply = await probe.call("listTasks", { contextId: ownContext(probe) });
      resultOf(reply);
      const sent = reply.sent.filter(isObject).flatMap(({ tasks }) => tasks);
      if (sent.some((task) => isObject(task) && "artifacts" in task))
        yield "A task has an artifacts field, which must be left out, even when empty.";
      const listed = (await list(probe, { includeArtifacts: true })).find((task) => task.id === id);
      for (const missing of missingArtifacts(artifacts, listed?.artifacts))
        yield `With includeArtifacts, the task lacks its artifact ${quote(missing)}.`;
    },
  },
];
