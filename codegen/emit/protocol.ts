import type { Schema } from "../schema.js";
import { table } from "./text.js";

export function emitProtocol(schema: Schema): string {
  const states = schema.$defs.TaskState;
  const json = JSON.stringify;
  return `import { protocolErrors } from "./errors.js";
import { methods } from "./methods.js";
import { model } from "./model.js";
import type { TaskState } from "./types.js";
import { isAgentCard } from "./validators.js";

/** The value of the A2A-Version header. */
export const PROTOCOL_VERSION = ${json(schema["x-protocol-version"])};

export const GRPC_SERVICE = ${json(schema["x-service"])};

/** Where a card is published, newest name first. */
export const CARD_PATHS = ${json(schema["x-card-paths"])} as const;

export const TERMINAL_STATES = ${json(states?.["x-terminal"])} as const satisfies readonly TaskState[];

/** States in which a task waits for the caller. */
export const INTERRUPTED_STATES = ${json(states?.["x-interrupted"])} as const satisfies readonly TaskState[];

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
`;
}

export function emitErrors(schema: Schema): string {
  return `/** How each error appears on each binding. */
export const protocolErrors = ${table(schema["x-errors"])} as const;

export type ProtocolErrorCode = keyof typeof protocolErrors;
`;
}
