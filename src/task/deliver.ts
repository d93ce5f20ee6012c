import type { SendMessageRequest } from "../../generated/types.js";
import { turnAfter } from "../answer/turn.js";
import { A2AError } from "../core/errors.js";
import { FollowUp } from "./follow-up.js";
import { agentFailure, type Job, readTask, type Steps } from "./job.js";
import { readStream } from "./read-stream.js";
import type { StoredTask } from "./stored-task.js";

/** Readies a message that continues a task, and gives it as it is to be sent. */
export async function prepareFollowUp(
  job: Job,
  request: SendMessageRequest,
  timeoutMs: number | undefined,
): Promise<SendMessageRequest> {
  const read = job.plan.before?.task ?? (await readTask(job, timeoutMs));
  const before = read instanceof A2AError ? undefined : read;
  const { message } = request;
  job.followUp = new FollowUp(job.assembly, turnAfter(before, message.messageId, job.plan.before?.turn), before);
  // Given only the task's id, some agents move it to a new context.
  return { ...request, message: { ...message, contextId: message.contextId ?? before?.contextId } };
}

/** Sends the message, by the other method if the agent refuses the first, and yields what comes back on a stream. */
export async function* deliver(job: Job, request: SendMessageRequest, stored: StoredTask): Steps {
  const { mayStream, prefersStream } = job.plan;
  let refusal: A2AError | undefined;
  for (const isStream of mayStream ? [prefersStream, !prefersStream] : [false]) {
    try {
      if (isStream) yield* readStream(job, request, stored);
      else await call(job, request);
      return;
    } catch (thrown) {
      const error = agentFailure(job, thrown);
      if (job.assembly.state !== undefined) throw error;
      if (await wasTaken(job, error, stored)) return;
      if (!refusesMethod(error, isStream)) throw error;
      refusal ??= error;
    } finally {
      job.sending = undefined;
    }
  }
  throw refusal;
}

async function call(job: Job, request: SendMessageRequest): Promise<void> {
  const { mayBlock } = job.plan;
  const sent = mayBlock
    ? request
    : { ...request, configuration: { ...request.configuration, returnImmediately: true } };
  job.sending = "call";
  const response = await job.client.sendMessage(sent, job.options);
  if (job.followUp) job.followUp.apply(response, mayBlock ? "waited" : "none");
  else job.assembly.apply(response);
}

/** A follow-up whose fate is unknown can be looked for in its task. */
async function wasTaken(job: Job, error: A2AError, stored: StoredTask): Promise<boolean> {
  if (!job.followUp || error.code !== "SEND_INDETERMINATE") return false;
  const task = await readTask(job);
  const isThere = !(task instanceof A2AError) && job.followUp.wasTakenBy(task);
  if (isThere) stored.take(task);
  return isThere;
}

/** True where the agent turned the method away, and so did not take the message. */
function refusesMethod({ code, status = 200, jsonRpcCode }: A2AError, isStream: boolean): boolean {
  if (code === "METHOD_NOT_FOUND" || code === "UNSUPPORTED_OPERATION") return true;
  if (code === "HTTP_ERROR" && [404, 405, 406].includes(status)) return true;
  // An address that serves only the streaming method finds any other request malformed.
  return !isStream && (code === "INVALID_REQUEST" || (code === "INVALID_PARAMS" && jsonRpcCode === undefined));
}
