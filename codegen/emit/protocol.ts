import type { Schema } from "../schema.js";
import { guardTable } from "./guards.js";
import { table } from "./text.js";

/** The value that a client is made from. Its form is `Protocol`, in src/core/protocol.ts. */
export function protocolTable(schema: Schema, guarded = Object.keys(schema.$defs)): string {
  const states = schema.$defs.TaskState;
  const json = JSON.stringify;
  return `{
  version: ${json(schema["x-protocol-version"])},
  grpcService: ${json(schema["x-service"])},
  cardPaths: ${json(schema["x-card-paths"])},
  methods,
  messages: model.messages,
  enums: model.enums,
  errors: protocolErrors,
  terminalStates: ${json(states?.["x-terminal"])},
  interruptedStates: ${json(states?.["x-interrupted"])},
  guards: ${guardTable(guarded).replaceAll("\n", "\n  ")},
}`;
}

export function emitErrors(schema: Schema): string {
  return `const protocolErrors = ${table(schema["x-errors"])} as const;\n`;
}
