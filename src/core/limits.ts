import { CHECKED_DEPTH } from "../../generated/formats.js";
import { A2AError, quote } from "./errors.js";
import { withoutUndefined } from "./json.js";
import { checkOptionNames } from "./options.js";

export interface Limits {
  /** Opening a connection. Default 10 s. */
  connectMs: number;
  /** A call that does not wait on the agent's work, with its retries. Default 30 s. */
  requestMs: number;
  /** Silence on a stream. After it, a `Run` asks for the task (default 60 s), and a streaming method fails (default never). */
  idleMs: number | undefined;
  /** Further tries of a read. Default 2. */
  retries: number;
  /** How long a `Run` keeps trying an agent that it cannot reach. Default 60 s. */
  reconnectMs: number;
  /** Levels of nesting in a payload. Default 256, and at most 1,000. */
  depth: number;
  /** The longest pause between polls. Default 500 ms. */
  pollMs: number;
  /** An Agent Card. Default 1 MiB. */
  cardBytes: number;
  /** One reply or event, after decompression. Default 64 MiB. */
  responseBytes: number;
  /** The most that one `Run` keeps. Default 256 MiB. */
  runBytes: number;
}

export type LimitOptions = { [Key in keyof Limits]?: Limits[Key] | undefined };

export const DEFAULT_LIMITS: Readonly<Limits> = {
  connectMs: 10_000,
  requestMs: 30_000,
  idleMs: undefined,
  retries: 2,
  reconnectMs: 60_000,
  depth: 256,
  pollMs: 500,
  cardBytes: 2 ** 20,
  responseBytes: 64 * 2 ** 20,
  runBytes: 256 * 2 ** 20,
};

export const DEFAULT_RUN_IDLE_MS = 60_000;

// Payloads are walked by recursion, here and in JSON.stringify.
const DEEPEST = 1000;

const LIMIT_NAMES = /* @__PURE__ */ Object.fromEntries(
  Object.keys(DEFAULT_LIMITS).map((name) => [name, true] as const),
);

export function resolveLimits(options: LimitOptions = {}): Limits {
  checkOptionNames(options, LIMIT_NAMES, "limits.");
  const given = withoutUndefined(options);
  for (const [key, value] of Object.entries(given)) checkAmount(`limits.${key}`, value);
  const limits = { ...DEFAULT_LIMITS, ...given };
  if (limits.depth > DEEPEST) throw new A2AError("INVALID_INPUT", `limits.depth can be at most ${DEEPEST}.`);
  return limits;
}

/** `connectMs` as undici takes it, where 0 means no limit and a delay too long for a timer would fire at once. */
export function connectTimeout(connectMs: number): number {
  return connectMs < 2 ** 31 ? connectMs : 0;
}

export function checkAmount(name: string, value: unknown): void {
  if (value === undefined || (typeof value === "number" && value >= 0)) return;
  throw new A2AError("INVALID_INPUT", `${name} must be a number of 0 or more, not ${quote(value)}.`);
}

export function limitExceeded(subject: string, key: keyof Limits, limit: number): A2AError {
  return new A2AError("LIMIT_EXCEEDED", `${subject} exceeds limits.${key} (${limit}). Raise that limit to accept it.`, {
    options: [`limits.${key}`],
  });
}

export function timedOut(subject: string, setting: string, ms: number): A2AError {
  return new A2AError("TIMEOUT", `${subject} took longer than ${setting} (${ms} ms). Raise it to wait longer.`, {
    options: [setting],
  });
}

/** The generated checks have a fixed bound on nesting, which serves for any limit well above it. */
export function mayTrustFastCheck(depth: number): boolean {
  return depth >= 2 * CHECKED_DEPTH;
}
