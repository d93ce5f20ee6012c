import type { Protocol } from "../core/protocol.js";

/** The kinds of state in one revision of the protocol. */
export class States {
  #terminal: readonly (string | undefined)[];
  #interrupted: readonly (string | undefined)[];

  constructor({ terminalStates, interruptedStates }: Pick<Protocol, "terminalStates" | "interruptedStates">) {
    this.#terminal = terminalStates;
    this.#interrupted = interruptedStates;
  }

  /** The task has ended, and will not change again. */
  isTerminal(state: string | undefined): boolean {
    return this.#terminal.includes(state);
  }

  /** The task waits for the caller. */
  isInterrupted(state: string | undefined): boolean {
    return this.#interrupted.includes(state);
  }

  isSettled(state: string | undefined): boolean {
    return this.isTerminal(state) || this.isInterrupted(state);
  }
}
