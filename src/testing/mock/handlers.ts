import type { Methods } from "../../../generated/methods.js";
import type { ListTasksRequest, ListTasksResponse } from "../../../generated/types.js";
import { A2AError, quote } from "../../core/errors.js";
import { isTerminal } from "../../core/states.js";
import { cardAt } from "./card.js";
import type { Exchange } from "./context.js";
import { pageOf } from "./page.js";
import { addWebhook, checkWebhook } from "./push-configs.js";
import { follow, send, unfinished } from "./send.js";
import type { TaskStore } from "./store.js";

type Client = Methods<never>;

/** Gives the answer, or writes it to `reply` and gives nothing. Each is optional, since a revision may add methods. */
type Handlers = {
  [Key in keyof Client]?: (
    request: NonNullable<Parameters<Client[Key]>[0]>,
    exchange: Exchange,
  ) => Awaited<ReturnType<Client[Key]>> | Promise<void> | void;
};

export const handlers: Handlers = {
  sendMessage: (request, exchange) => send(request, exchange, false),
  sendStreamingMessage: (request, exchange) => send(request, exchange, true),
  subscribeToTask: ({ id }, { mock, reply }) => follow(unfinished(mock.store.get(id)), reply),
  getTask: ({ id, historyLength }, { mock }) => mock.store.get(id).snapshot(historyLength),
  listTasks: (request, { mock }) => listTasks(mock.store, request),

  cancelTask({ id }, { mock }) {
    const task = mock.store.get(id);
    if (isTerminal(task.state))
      throw new A2AError("TASK_NOT_CANCELABLE", `Task ${quote(id)} has ended, in ${task.state}.`);
    task.turn?.abort(new A2AError("CLOSED", "The task was canceled."));
    task.setStatus("TASK_STATE_CANCELED");
    return task.snapshot();
  },

  createTaskPushNotificationConfig(config, { mock }) {
    const task = mock.store.get(config.taskId);
    checkWebhook(config);
    return addWebhook(task, config);
  },

  getTaskPushNotificationConfig({ taskId, id }, { mock }) {
    const config = mock.store.get(taskId).webhooks.get(id);
    if (!config) throw new A2AError("TASK_NOT_FOUND", `Task ${quote(taskId)} has no webhook ${quote(id)}.`);
    return config;
  },

  listTaskPushNotificationConfigs(request, { mock }) {
    const all = [...mock.store.get(request.taskId).webhooks.values()];
    const { items, nextPageToken } = pageOf(all, (_, index) => -index, request);
    return { configs: items, nextPageToken };
  },

  deleteTaskPushNotificationConfig({ taskId, id }, { mock, reply }) {
    mock.store.get(taskId).webhooks.delete(id);
    reply.result({});
  },

  getExtendedAgentCard: (_, { mock, calledUrl }) => cardAt(calledUrl, mock),
};

function listTasks(store: TaskStore, request: ListTasksRequest): ListTasksResponse {
  const { contextId, status, statusTimestampAfter, historyLength, includeArtifacts } = request;
  const matches = store
    .newestFirst()
    .filter(
      (task) =>
        (!contextId || task.contextId === contextId) &&
        (!status || status === "TASK_STATE_UNSPECIFIED" || task.state === status) &&
        (!statusTimestampAfter || Date.parse(task.status.timestamp) >= Date.parse(statusTimestampAfter)),
    );
  const { items, ...page } = pageOf(matches, ({ rank }) => rank, request);
  const tasks = items.map((item) => {
    const { artifacts = [], ...task } = item.snapshot(historyLength);
    return includeArtifacts ? { ...task, artifacts } : task;
  });
  return { tasks, ...page, totalSize: matches.length };
}
