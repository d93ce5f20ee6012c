import { clientProtocol } from "../../generated/client-protocol.js";
import type { TaskState } from "../../generated/types.js";

/** True if a task in this state has ended, and will not change again. */
export function isTerminal(state: TaskState | undefined): boolean {
  return clientProtocol.terminalStates.some((terminal) => terminal === state);
}

/** True if a task in this state waits for the caller. */
export function isInterrupted(state: TaskState | undefined): boolean {
  return clientProtocol.interruptedStates.some((interrupted) => interrupted === state);
}

/** True if a task in this state has ended or waits for the caller. */
export function isSettled(state: TaskState | undefined): boolean {
  return isTerminal(state) || isInterrupted(state);
}
