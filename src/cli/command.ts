import type { Arguments } from "./arguments.js";
import type { Session } from "./session.js";
import type { Usage } from "./usage.js";

/** A command that takes the shared options, and reads them from the environment and settings files too. */
export interface AgentCommand extends Usage {
  local?: undefined;
  /** It runs until it is stopped, so `--timeout` bounds each piece of its work instead. */
  isLongRunning?: true;
  /** Whether a shared option has an effect on it. By default, the option's own `usedBy` says. */
  uses?(name: string): boolean | undefined;
  /** Imports the command's code. Every command's usage is loaded at start-up, but only one's code. */
  load(): Promise<(session: Session) => Promise<void>>;
}

/** A command that works on files, and takes no flags but its own. */
export interface LocalCommand extends Usage {
  local: true;
  load(): Promise<(args: Arguments) => Promise<void>>;
}

export type Command = AgentCommand | LocalCommand;
