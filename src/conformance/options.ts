import { CONNECT_OPTIONS, type ConnectOptions } from "../connect/options.js";
import { A2AError, quote } from "../core/errors.js";
import { checkAmount } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { suggest } from "../core/suggest.js";

/** The options of `connect` that say how to reach the agent. `binding` and `version` choose the interfaces to check. */
export type ReachOptions = Omit<ConnectOptions, "transport" | "cardCache" | "verifyCard" | "streaming">;

export interface CheckOptions extends ReachOptions {
  /** What to say to the agent. Default: "Hello". */
  text?: string | undefined;
  /** A message that keeps the agent working for a few seconds or more, for the checks that need a running task. */
  slowText?: string | undefined;
  /** A message that makes the agent ask a question, for the checks that need a waiting task. */
  questionText?: string | undefined;
  /** The longest that one call or one wait for a task may take. Default 30 s. */
  timeoutMs?: number | undefined;
  /** The ids of checks to leave out. */
  skip?: readonly string[] | undefined;
  /** Fail on warnings too. */
  strict?: boolean | undefined;
  /** Stops the checks. Their tasks are canceled, and then the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The options with their defaults, and apart from those that go to `connect`. */
export interface CheckSettings extends Pick<CheckOptions, "slowText" | "questionText" | "skip" | "strict"> {
  text: string;
  timeoutMs: number;
  reach: ReachOptions;
}

const { transport, cardCache, verifyCard, streaming, ...REACH_OPTIONS } = CONNECT_OPTIONS;

const NAMES: OptionNames<CheckOptions> = {
  text: true,
  slowText: true,
  questionText: true,
  timeoutMs: true,
  skip: true,
  strict: true,
  ...REACH_OPTIONS,
};

export function settingsFor(options: CheckOptions, checkIds: readonly string[]): CheckSettings {
  checkOptionNames(options, NAMES);
  const { text = "Hello", slowText, questionText, timeoutMs = 30_000, skip = [], strict, ...reach } = options;
  checkAmount("timeoutMs", timeoutMs);
  for (const [name, value] of Object.entries({ text, slowText, questionText })) {
    if (value !== undefined && (typeof value !== "string" || value === ""))
      throw new A2AError("INVALID_INPUT", `${name} must be text that is not empty.`);
  }
  if (!Array.isArray(skip)) throw new A2AError("INVALID_INPUT", "skip must be a list of the ids of checks.");
  for (const id of skip.filter((id) => !checkIds.includes(id))) {
    const near = suggest(String(id), checkIds);
    const advice = near ? `Did you mean "${near}"?` : "A report gives each check's id.";
    throw new A2AError("INVALID_INPUT", `There is no check ${quote(id)} to skip. ${advice}`);
  }
  return { text, slowText, questionText, timeoutMs, skip, strict, reach };
}
