import { A2AError, amend, type ErrorCode, quote } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";
import type { Method } from "../core/protocol.js";
import { asSend, routeFields } from "./request.js";

/** Errors that an agent gives before it has read a request's message. */
const REFUSED_UNREAD: readonly ErrorCode[] = [
  "PARSE_ERROR",
  "INVALID_REQUEST",
  "METHOD_NOT_FOUND",
  "VERSION_NOT_SUPPORTED",
  "EXTENSION_SUPPORT_REQUIRED",
];

/** True for a real 401, or for gRPC's form of it, which has no HTTP status. */
export function isRefusedCredential(error: unknown): boolean {
  return error instanceof A2AError && error.code === "UNAUTHENTICATED" && (error.status ?? 401) === 401;
}

/** True only where the error proves that the agent did not act on the request. */
export function wasNotTaken(error: unknown): boolean {
  if (!(error instanceof A2AError)) return false;
  const { sent, code, safeToResend } = error;
  return sent === false || (safeToResend ?? (REFUSED_UNREAD.includes(code) || isRefusedCredential(error)));
}

/** The error for a call that failed its checks, and so never left. */
export function describeRejection(error: unknown, method: Method): unknown {
  if (!(error instanceof A2AError)) return error;
  return amend(error, { sent: false, safeToResend: method.request === "SendMessageRequest" ? true : undefined });
}

export interface Progress {
  /** A stream has given an event, so the agent has the message. */
  answered: boolean;
  /** The agent may have taken an earlier request of this call. */
  mayBeTaken: boolean;
  taskId: string | undefined;
}

/** The error that the caller sees: it names the task and the message, and says whether to try again. */
export function describeFailure(error: A2AError, method: Method, request: JsonObject, progress: Progress): A2AError {
  const message = asSend(method, request)?.message;
  const taskId = error.taskId ?? progress.taskId ?? (message ? message.taskId : taskNamedBy(method, request));
  if (!message) return amend(error, { taskId, safeToResend: undefined, message: withRetryAdvice(error) });

  const { messageId } = message;
  const safeToResend = !progress.answered && !progress.mayBeTaken && wasNotTaken(error);
  const facts = { taskId, messageId, safeToResend, sent: safeToResend || error.sent ? error.sent : undefined };
  // A bad reply to a request for a token says nothing of the stream, which was never opened.
  if (method.stream && error.code === "INVALID_RESPONSE" && error.sent !== false)
    return amend(error, { ...facts, ...withoutStreaming(error) });
  if (safeToResend) return amend(error, { ...facts, message: withRetryAdvice(error) });
  if (progress.answered || !["UNREACHABLE", "UNAVAILABLE", "TIMEOUT"].includes(error.code)) return amend(error, facts);
  return amend(error, {
    ...facts,
    code: error.code === "TIMEOUT" ? "TIMEOUT" : "SEND_INDETERMINATE",
    message: `${error.message} Message ${quote(messageId)} may have reached the agent, so it was not sent again; look for its task before you resend.`,
  });
}

/** The message and options of an error, with the advice to turn streaming off. */
export function withoutStreaming({ message, options = [] }: Pick<A2AError, "message" | "options">): {
  message: string;
  options: string[];
} {
  const advice = "If the agent's stream cannot be read, pass `streaming: false`.";
  return { message: `${message} ${advice}`, options: [...options, "streaming"] };
}

function withRetryAdvice({ message, code, retryAfterMs }: A2AError): string {
  if (retryAfterMs) return `${message} Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
  return code === "RATE_LIMITED" || code === "UNAVAILABLE" ? `${message} Try again later.` : message;
}

function taskNamedBy(method: Method, request: JsonObject): string | undefined {
  const id = method.path.startsWith("/tasks/") && request[routeFields(method)[0] ?? ""];
  return typeof id === "string" ? id : undefined;
}
