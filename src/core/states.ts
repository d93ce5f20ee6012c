import { protocol } from "../../generated/protocol.js";
import type { TaskState } from "../../generated/types.js";

/** In the packaged revision, the task has ended and will not change again. */
export function isTerminal(state: TaskState | undefined): boolean {
  return protocol.terminalStates.some((terminal) => terminal === state);
}

/** In the packaged revision, the task waits for the caller. */
export function isInterrupted(state: TaskState | undefined): boolean {
  return protocol.interruptedStates.some((interrupted) => interrupted === state);
}

/** In the packaged revision, the task has ended or waits for the caller. */
export function isSettled(state: TaskState | undefined): boolean {
  return isTerminal(state) || isInterrupted(state);
}
