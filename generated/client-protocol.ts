// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { protocolErrors } from "./errors.js";
import { methods } from "./methods.js";
import { model } from "./model.js";
import {
  isArtifact,
  isMessage,
  isPart,
  isTask,
  isTaskPushNotificationConfig,
} from "./validators.js";

/** The protocol as the client carries it. The only guards that it looks up by name are those of a list's items. */
export const clientProtocol = {
  version: "1.0",
  grpcService: "lf.a2a.v1.A2AService",
  cardPaths: ["/.well-known/agent-card.json","/.well-known/agent.json"],
  methods,
  messages: model.messages,
  enums: model.enums,
  errors: protocolErrors,
  terminalStates: ["TASK_STATE_COMPLETED","TASK_STATE_FAILED","TASK_STATE_CANCELED","TASK_STATE_REJECTED"],
  interruptedStates: ["TASK_STATE_INPUT_REQUIRED","TASK_STATE_AUTH_REQUIRED"],
  guards: {
    Artifact: isArtifact,
    Message: isMessage,
    Part: isPart,
    Task: isTask,
    TaskPushNotificationConfig: isTaskPushNotificationConfig,
  },
} as const;
