import type { Protocol } from "../core/protocol.js";

/** Whether a task is at work, waits for the caller, or will not change again. */
export type Phase = "running" | "waiting" | "ended";

export type StateTable = Pick<Protocol, "terminalStates" | "interruptedStates">;

export function phaseOf({ terminalStates, interruptedStates }: StateTable, state: string | undefined): Phase {
  if (state === undefined) return "running";
  return terminalStates.includes(state) ? "ended" : interruptedStates.includes(state) ? "waiting" : "running";
}
