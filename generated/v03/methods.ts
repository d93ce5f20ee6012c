// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import type { TypeName } from "./types.js";

/** By JSON-RPC name. A method without params has no request, and one whose result is null has no response. */
export const methods: Readonly<Record<string, { request?: TypeName; response?: TypeName; stream: boolean }>> = {
  "message/send": {"request":"MessageSendParams","response":"SendMessageResult","stream":false},
  "message/stream": {"request":"MessageSendParams","response":"StreamResponse","stream":true},
  "tasks/get": {"request":"TaskQueryParams","response":"Task","stream":false},
  "tasks/cancel": {"request":"TaskIdParams","response":"Task","stream":false},
  "tasks/resubscribe": {"request":"TaskIdParams","response":"StreamResponse","stream":true},
  "tasks/pushNotificationConfig/set": {"request":"TaskPushNotificationConfig","response":"TaskPushNotificationConfig","stream":false},
  "tasks/pushNotificationConfig/get": {"request":"GetTaskPushNotificationConfigParams","response":"TaskPushNotificationConfig","stream":false},
  "tasks/pushNotificationConfig/list": {"request":"ListTaskPushNotificationConfigParams","response":"TaskPushNotificationConfigList","stream":false},
  "tasks/pushNotificationConfig/delete": {"request":"DeleteTaskPushNotificationConfigParams","stream":false},
  "agent/getAuthenticatedExtendedCard": {"response":"AgentCard","stream":false},
};
