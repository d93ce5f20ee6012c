// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { protocolErrors } from "./errors.js";
import { methods } from "./methods.js";
import { model } from "./model.js";
import { isAgentCard } from "./validators.js";

export const protocol = {
  version: "1.0",
  grpcService: "lf.a2a.v1.A2AService",
  cardPaths: ["/.well-known/agent-card.json","/.well-known/agent.json"],
  methods,
  messages: model.messages,
  enums: model.enums,
  errors: protocolErrors,
  terminalStates: ["TASK_STATE_COMPLETED","TASK_STATE_FAILED","TASK_STATE_CANCELED","TASK_STATE_REJECTED"],
  interruptedStates: ["TASK_STATE_INPUT_REQUIRED","TASK_STATE_AUTH_REQUIRED"],
  isAgentCard,
} as const;

export const PROTOCOL_VERSION = protocol.version;
export const GRPC_SERVICE = protocol.grpcService;
export const CARD_PATHS = protocol.cardPaths;
export const TERMINAL_STATES = protocol.terminalStates;
export const INTERRUPTED_STATES = protocol.interruptedStates;
