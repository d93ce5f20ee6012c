// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { protocolErrors } from "./errors.js";
import { methods } from "./methods.js";
import { model } from "./model.js";
import type { TaskState } from "./types.js";
import { isAgentCard } from "./validators.js";

/** The value of the A2A-Version header. */
export const PROTOCOL_VERSION = "1.0";

export const GRPC_SERVICE = "lf.a2a.v1.A2AService";

/** Where a card is published, newest name first. */
export const CARD_PATHS = ["/.well-known/agent-card.json","/.well-known/agent.json"] as const;

export const TERMINAL_STATES = ["TASK_STATE_COMPLETED","TASK_STATE_FAILED","TASK_STATE_CANCELED","TASK_STATE_REJECTED"] as const satisfies readonly TaskState[];

/** States in which a task waits for the caller. */
export const INTERRUPTED_STATES = ["TASK_STATE_INPUT_REQUIRED","TASK_STATE_AUTH_REQUIRED"] as const satisfies readonly TaskState[];

export const protocol = {
  version: PROTOCOL_VERSION,
  grpcService: GRPC_SERVICE,
  cardPaths: CARD_PATHS,
  methods,
  ...model,
  errors: protocolErrors,
  terminalStates: TERMINAL_STATES,
  interruptedStates: INTERRUPTED_STATES,
  isAgentCard,
} as const;
