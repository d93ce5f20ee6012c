import type { Task } from "../../generated/types.js";
import { type A2AError, type ErrorCode, isCut, printable } from "../core/errors.js";
import type { ToolInput } from "./input.js";
import { RESUME, type Report } from "./report.js";

/** How far a call had come when it failed. */
interface Progress {
  /** False if it failed while connecting, or in a read before the message. */
  hasBegun: boolean;
  /** The task, if the agent had answered. */
  task: Task | undefined;
}

/** Only whoever set the tool up can mend these. */
const SETUP: readonly ErrorCode[] = [
  "UNAUTHENTICATED",
  "PERMISSION_DENIED",
  "NOT_ALLOWED",
  "VERSION_NOT_SUPPORTED",
  "EXTENSION_SUPPORT_REQUIRED",
  "METHOD_NOT_FOUND",
];

/** These show that a message was turned away for what it held. */
const REFUSED: readonly ErrorCode[] = [
  "INVALID_INPUT",
  "INVALID_PARAMS",
  "INVALID_REQUEST",
  "PARSE_ERROR",
  "CONTENT_TYPE_NOT_SUPPORTED",
  "UNSUPPORTED_OPERATION",
];

const TELL_USER = "Calling again will not help; tell the user.";

/** A failed call, with what the model most needs: whether to resume, to resend, or to stop. */
export function reportError(error: A2AError, input: ToolInput, progress: Progress): Report {
  const isGone = error.code === "TASK_NOT_FOUND";
  return {
    status: `error (${error.code})`,
    isError: true,
    next: advise(error, input, progress),
    taskId: isGone ? undefined : (progress.task?.id ?? input.task_id),
    contextId: progress.task?.contextId ?? input.context_id,
    // An error's message quotes the agent.
    words: printable(error.message, 2000),
  };
}

function advise(error: A2AError, input: ToolInput, { hasBegun, task }: Progress): string {
  const { code, retryAfterMs, safeToResend } = error;
  const later = retryAfterMs ? `in ${Math.ceil(retryAfterMs / 1000)} s` : "later";
  const mayPass = isCut(error);
  if (!hasBegun) return `Nothing was sent. ${mayPass ? `It is safe to repeat this call ${later}.` : TELL_USER}`;
  if (code === "TASK_NOT_FOUND")
    return task
      ? "The agent began the task, then lost it. Part of the work may be done; ask the user before you send the message again."
      : "The agent has no such task. Check task_id, or start a new task with a message and no task_id.";
  if (task || !input.message) {
    const remedy = mayPass
      ? `The task may still be running: ${later}, ${RESUME}.`
      : `Tell the user. Once this is mended, ${RESUME}.`;
    return `Do not send the message again. ${remedy}`;
  }
  const fate = safeToResend ? "The message was not taken." : "The agent refused the message.";
  if (SETUP.includes(code)) return `${fate} ${TELL_USER}`;
  if (REFUSED.includes(code))
    return input.task_id
      ? `${fate} If that task has ended, send it again without task_id; otherwise correct it first.`
      : `${fate} Correct it before you send it again.`;
  if (safeToResend) return `${fate} It is safe to send it again ${later}.`;
  return input.task_id
    ? `The message may have arrived. Do not send it again yet: ${RESUME}, and resend only if the task still asks the same question.`
    : "The message may have arrived, and there is no task_id to check. Send it again only if doing the work twice is harmless; otherwise tell the user.";
}
