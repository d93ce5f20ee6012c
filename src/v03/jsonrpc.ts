import type { Part } from "../../generated/types.js";
import { jsonRpc } from "../bindings/jsonrpc.js";
import type { BindingSettings } from "../bindings/settings.js";
import { type Channel, mapPayloads, withPolicy } from "../core/channel.js";
import { cannotSay, checkMessage, isFile, oldHistoryLength, oldWebhook } from "./downgrade.js";
import { replyUpgrader } from "./replies.js";
import { type Writers, write } from "./requests.js";

const webhookIds = ({ taskId, id }: { taskId: string; id: string }): object => ({
  id: taskId,
  pushNotificationConfigId: id,
});

const WRITERS: Writers<undefined> = {
  SendMessageRequest({ message, configuration = {}, metadata }) {
    checkMessage(message);
    // Servers from before 0.3 require the list of modes, and take an empty one for any.
    const { acceptedOutputModes = [], historyLength, returnImmediately, taskPushNotificationConfig } = configuration;
    return {
      message: {
        ...message,
        kind: "message",
        contextId: message.contextId || undefined,
        taskId: message.taskId || undefined,
        role: message.role === "ROLE_AGENT" ? "agent" : "user",
        parts: message.parts.map(oldPart),
      },
      configuration: {
        acceptedOutputModes,
        historyLength,
        blocking: !returnImmediately,
        pushNotificationConfig: taskPushNotificationConfig && oldWebhook(taskPushNotificationConfig),
      },
      metadata,
    };
  },
  GetTaskRequest: ({ id, historyLength }) => ({ id, historyLength: oldHistoryLength(historyLength) }),
  TaskPushNotificationConfig: (config) => ({ taskId: config.taskId, pushNotificationConfig: oldWebhook(config) }),
  GetTaskPushNotificationConfigRequest: webhookIds,
  DeleteTaskPushNotificationConfigRequest: webhookIds,
  ListTaskPushNotificationConfigsRequest({ taskId, pageSize, pageToken }) {
    if (pageSize || pageToken)
      throw cannotSay("pages of webhooks", "Leave out pageSize and pageToken to get them all.");
    return { id: taskId };
  },
};

function oldPart(part: Part): object {
  const { raw, url, filename, mediaType, ...rest } = part;
  if (!isFile(part)) return { ...rest, kind: part.text === undefined ? "data" : "text" };
  return { ...rest, kind: "file", file: { bytes: raw, uri: url, name: filename, mimeType: mediaType } };
}

export function oldJsonRpc(settings: BindingSettings): Channel {
  const wire = jsonRpc(settings, ({ name, v03 }) => v03 ?? name);
  const writing = withPolicy(wire, (call, attempt) =>
    attempt({ ...call, request: write(WRITERS, call.method, call.request, undefined) }),
  );
  return mapPayloads(writing, (call) => replyUpgrader(call, settings.protocol));
}
