import type { ProtocolErrorCode } from "../../generated/errors.js";
import { withoutUndefined } from "./json.js";

export type LocalErrorCode =
  | "INVALID_INPUT"
  | "INVALID_RESPONSE"
  | "INVALID_CARD"
  | "UNREACHABLE"
  | "UNAVAILABLE"
  | "RATE_LIMITED"
  | "HTTP_ERROR"
  | "AGENT_ERROR"
  | "TIMEOUT"
  | "UNAUTHENTICATED"
  | "PERMISSION_DENIED"
  | "LIMIT_EXCEEDED"
  | "NOT_ALLOWED"
  | "CLOSED"
  | "BAD_SIGNATURE"
  | "NOT_TERMINAL"
  | "NO_RESULT_MESSAGE"
  | "NO_DATA_PART"
  | "SEND_INDETERMINATE";

/** A generated revision adds its own error codes here, by module augmentation. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be augmented.
export interface RevisionErrorCodes {}

export type ErrorCode = ProtocolErrorCode | LocalErrorCode | keyof RevisionErrorCodes;

/** One mistake in a payload. */
export interface Issue {
  /** Where it is, as a JSON Pointer. */
  path: string;
  message: string;
}

export interface ErrorFacts {
  /** The HTTP status. */
  status?: number | undefined;
  /** The error's number on JSON-RPC. */
  jsonRpcCode?: number | undefined;
  /** The error's status on gRPC, such as `NOT_FOUND`. */
  grpcStatus?: string | undefined;
  /** What the agent attached to its error. */
  details?: unknown;
  issues?: readonly Issue[] | undefined;
  taskId?: string | undefined;
  /** The message that was being sent. */
  messageId?: string | undefined;
  /** How long the agent asked us to wait. */
  retryAfterMs?: number | undefined;
  /** False when the request certainly never reached the agent. */
  sent?: boolean | undefined;
  /** On a failure to send a message: true only when the agent certainly did not take it. */
  safeToResend?: boolean | undefined;
  /** The options that the message advises, such as `allowedOrigins` or `limits.responseBytes`. */
  options?: readonly string[] | undefined;
  cause?: unknown;
}

/** Every failed call. A task that fails is a result, not an error. */
export class A2AError extends Error implements ErrorFacts {
  override readonly name = "A2AError";
  readonly code: ErrorCode;
  declare status?: number;
  declare jsonRpcCode?: number;
  declare grpcStatus?: string;
  declare details?: unknown;
  declare issues?: readonly Issue[];
  declare taskId?: string;
  declare messageId?: string;
  declare retryAfterMs?: number;
  declare sent?: boolean;
  declare safeToResend?: boolean;
  declare options?: readonly string[];

  constructor(code: ErrorCode, message: string, { cause, ...facts }: ErrorFacts = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, withoutUndefined(facts));
  }
}

/** The same error with more known about it. A copy, because one error may end many calls. */
export function amend(error: A2AError, changes: ErrorFacts & { code?: ErrorCode; message?: string }): A2AError {
  const { name: _, ...own } = { ...error, message: error.message, cause: error.cause };
  const { code, message, ...facts } = { ...own, ...changes };
  return new A2AError(code, message, facts);
}

/** True for a failure that may pass if the same call is made later. */
export function isTransient(
  error: unknown,
): error is A2AError & { code: "UNREACHABLE" | "UNAVAILABLE" | "RATE_LIMITED" } {
  return error instanceof A2AError && ["UNREACHABLE", "UNAVAILABLE", "RATE_LIMITED"].includes(error.code);
}

/** True where a call came to no verdict: it failed in a way that may pass, or it ran out of time. */
export function isCut(error: unknown): boolean {
  return isTransient(error) || (error instanceof A2AError && error.code === "TIMEOUT");
}

export function isDenial(error: unknown): error is A2AError & { status: number } {
  return error instanceof A2AError && (error.status === 401 || error.status === 403);
}

/** The protocol's error for a call that needs a capability which the agent lacks. */
export function codeForLacking(capability: string): ProtocolErrorCode {
  return capability === "pushNotifications" ? "PUSH_NOTIFICATION_NOT_SUPPORTED" : "UNSUPPORTED_OPERATION";
}

export function issuesError(code: ErrorCode, subject: string, issues: readonly Issue[]): A2AError {
  const shown = issues.slice(0, 5).map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const more = issues.length > shown.length ? `; and ${issues.length - shown.length} more` : "";
  return new A2AError(code, printable(`${subject}: ${shown.join("; ")}${more}`, 2000), { issues });
}

/** Someone else's words, made safe for a message: one bounded line with no control characters. */
export function printable(text: string, length = 500): string {
  const line = text.slice(0, length).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
  return line.trim() + (text.length > length ? "…" : "");
}

/** A value as a message shows it. */
export function quote(value: unknown): string {
  if (typeof value === "string") return `"${printable(value, 200)}"`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}
