import type { Flags } from "./flags.js";

/** What a command accepts, and what its help says. */
export interface Usage {
  name: string;
  /** `<required>`, `[optional]`, and `...` for several. */
  operands?: string;
  summary: string;
  details?: string;
  flags?: Flags;
}
