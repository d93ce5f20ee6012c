// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import type * as types from "./types.js";
import {
  isCancelTaskRequest,
  isDeleteTaskPushNotificationConfigRequest,
  isGetExtendedAgentCardRequest,
  isGetTaskPushNotificationConfigRequest,
  isGetTaskRequest,
  isListTaskPushNotificationConfigsRequest,
  isListTaskPushNotificationConfigsResponse,
  isListTasksRequest,
  isListTasksResponse,
  isSendMessageRequest,
  isSendMessageResponse,
  isStreamResponse,
  isSubscribeToTaskRequest,
  isTask,
  isTaskPushNotificationConfig,
} from "./validators.js";

export type MethodName =
  | "SendMessage"
  | "SendStreamingMessage"
  | "GetTask"
  | "ListTasks"
  | "CancelTask"
  | "SubscribeToTask"
  | "CreateTaskPushNotificationConfig"
  | "GetTaskPushNotificationConfig"
  | "ListTaskPushNotificationConfigs"
  | "GetExtendedAgentCard"
  | "DeleteTaskPushNotificationConfig";

/** The protocol's methods. */
export interface Methods<Options> {
  /** Sends a message, and answers once its task settles unless returnImmediately is set. */
  sendMessage(request: types.SendMessageRequest, options?: Options): Promise<types.SendMessageResponse>;
  /** Sends a message, and gives the agent's events as they happen. */
  sendStreamingMessage(request: types.SendMessageRequest, options?: Options): AsyncIterableIterator<types.StreamResponse>;
  /** Reads one task as it stands. */
  getTask(request: types.GetTaskRequest, options?: Options): Promise<types.Task>;
  /** Reads one page of tasks. */
  listTasks(request?: types.ListTasksRequest, options?: Options): Promise<types.ListTasksResponse>;
  /** Asks the agent to stop a task. */
  cancelTask(request: types.CancelTaskRequest, options?: Options): Promise<types.Task>;
  /** Gives a running task whole, then its events as they happen. */
  subscribeToTask(request: types.SubscribeToTaskRequest, options?: Options): AsyncIterableIterator<types.StreamResponse>;
  /** Registers a webhook for a task. */
  createTaskPushNotificationConfig(request: types.TaskPushNotificationConfig & { taskId: string }, options?: Options): Promise<types.TaskPushNotificationConfig>;
  /** Reads one webhook of a task. */
  getTaskPushNotificationConfig(request: types.GetTaskPushNotificationConfigRequest, options?: Options): Promise<types.TaskPushNotificationConfig>;
  /** Reads one page of a task's webhooks. */
  listTaskPushNotificationConfigs(request: types.ListTaskPushNotificationConfigsRequest, options?: Options): Promise<types.ListTaskPushNotificationConfigsResponse>;
  /** Reads the card that signed-in callers see. */
  getExtendedAgentCard(request?: types.GetExtendedAgentCardRequest, options?: Options): Promise<types.AgentCard>;
  /** Removes one webhook of a task. */
  deleteTaskPushNotificationConfig(request: types.DeleteTaskPushNotificationConfigRequest, options?: Options): Promise<void>;
}

export const methods = {
  SendMessage: {
    name: "SendMessage",
    key: "sendMessage",
    request: "SendMessageRequest",
    response: "SendMessageResponse",
    stream: false,
    read: false,
    verbs: ["POST"],
    path: "/message:send",
    v03: "message/send",
    isRequest: isSendMessageRequest,
    isResponse: isSendMessageResponse,
  },
  SendStreamingMessage: {
    name: "SendStreamingMessage",
    key: "sendStreamingMessage",
    request: "SendMessageRequest",
    response: "StreamResponse",
    stream: true,
    read: false,
    verbs: ["POST"],
    path: "/message:stream",
    capability: "streaming",
    v03: "message/stream",
    isRequest: isSendMessageRequest,
    isResponse: isStreamResponse,
  },
  GetTask: {
    name: "GetTask",
    key: "getTask",
    request: "GetTaskRequest",
    response: "Task",
    stream: false,
    read: true,
    verbs: ["GET"],
    path: "/tasks/{id}",
    v03: "tasks/get",
    isRequest: isGetTaskRequest,
    isResponse: isTask,
  },
  ListTasks: {
    name: "ListTasks",
    key: "listTasks",
    request: "ListTasksRequest",
    response: "ListTasksResponse",
    stream: false,
    read: true,
    verbs: ["GET"],
    path: "/tasks",
    isRequest: isListTasksRequest,
    isResponse: isListTasksResponse,
  },
  CancelTask: {
    name: "CancelTask",
    key: "cancelTask",
    request: "CancelTaskRequest",
    response: "Task",
    stream: false,
    read: false,
    verbs: ["POST"],
    path: "/tasks/{id}:cancel",
    v03: "tasks/cancel",
    isRequest: isCancelTaskRequest,
    isResponse: isTask,
  },
  SubscribeToTask: {
    name: "SubscribeToTask",
    key: "subscribeToTask",
    request: "SubscribeToTaskRequest",
    response: "StreamResponse",
    stream: true,
    read: true,
    verbs: ["POST","GET"],
    path: "/tasks/{id}:subscribe",
    capability: "streaming",
    v03: "tasks/resubscribe",
    isRequest: isSubscribeToTaskRequest,
    isResponse: isStreamResponse,
  },
  CreateTaskPushNotificationConfig: {
    name: "CreateTaskPushNotificationConfig",
    key: "createTaskPushNotificationConfig",
    request: "TaskPushNotificationConfig",
    response: "TaskPushNotificationConfig",
    stream: false,
    read: false,
    verbs: ["POST"],
    path: "/tasks/{taskId}/pushNotificationConfigs",
    capability: "pushNotifications",
    v03: "tasks/pushNotificationConfig/set",
    isRequest: isTaskPushNotificationConfig,
    isResponse: isTaskPushNotificationConfig,
  },
  GetTaskPushNotificationConfig: {
    name: "GetTaskPushNotificationConfig",
    key: "getTaskPushNotificationConfig",
    request: "GetTaskPushNotificationConfigRequest",
    response: "TaskPushNotificationConfig",
    stream: false,
    read: true,
    verbs: ["GET"],
    path: "/tasks/{taskId}/pushNotificationConfigs/{id}",
    capability: "pushNotifications",
    v03: "tasks/pushNotificationConfig/get",
    isRequest: isGetTaskPushNotificationConfigRequest,
    isResponse: isTaskPushNotificationConfig,
  },
  ListTaskPushNotificationConfigs: {
    name: "ListTaskPushNotificationConfigs",
    key: "listTaskPushNotificationConfigs",
    request: "ListTaskPushNotificationConfigsRequest",
    response: "ListTaskPushNotificationConfigsResponse",
    stream: false,
    read: true,
    verbs: ["GET"],
    path: "/tasks/{taskId}/pushNotificationConfigs",
    capability: "pushNotifications",
    v03: "tasks/pushNotificationConfig/list",
    isRequest: isListTaskPushNotificationConfigsRequest,
    isResponse: isListTaskPushNotificationConfigsResponse,
  },
  GetExtendedAgentCard: {
    name: "GetExtendedAgentCard",
    key: "getExtendedAgentCard",
    request: "GetExtendedAgentCardRequest",
    response: "AgentCard",
    stream: false,
    read: true,
    verbs: ["GET"],
    path: "/extendedAgentCard",
    capability: "extendedAgentCard",
    v03: "agent/getAuthenticatedExtendedCard",
    isRequest: isGetExtendedAgentCardRequest,
  },
  DeleteTaskPushNotificationConfig: {
    name: "DeleteTaskPushNotificationConfig",
    key: "deleteTaskPushNotificationConfig",
    request: "DeleteTaskPushNotificationConfigRequest",
    stream: false,
    read: false,
    verbs: ["DELETE"],
    path: "/tasks/{taskId}/pushNotificationConfigs/{id}",
    capability: "pushNotifications",
    v03: "tasks/pushNotificationConfig/delete",
    isRequest: isDeleteTaskPushNotificationConfigRequest,
  },
} as const;
