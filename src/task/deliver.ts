import type { SendMessageRequest, Task } from "../../generated/types.js";
import { phaseOf } from "../answer/phase.js";
import { sizeOf } from "../answer/size.js";
import { hasTaken, turnAfter } from "../answer/turn.js";
import { sleep } from "../core/abort.js";
import { A2AError, amend } from "../core/errors.js";
import { FIRST_ANSWER_MS } from "./bounded-wait.js";
import type { Listener } from "./listener.js";
import { gaveUp, isUnsupported, LAG_MS, mayPass, Pace } from "./pace.js";
import type { Batch } from "./plan.js";
import type { Following } from "./task-calls.js";

/** Notes where the task stands before a message that continues it, and gives that message as it is to be sent. */
export async function beginFollowUp(
  { plan, fold, calls }: Following,
  request: SendMessageRequest,
): Promise<SendMessageRequest> {
  const { limits, protocol } = plan.session;
  const { message } = request;
  const waitMs = plan.waitMs ? Math.max(plan.waitMs, FIRST_ANSWER_MS) : undefined;
  const pace = new Pace(calls, limits);
  const readFor = (ms: number): Promise<Task | A2AError> =>
    pace.read((timeoutMs) => calls.read(timeoutMs), Math.min(ms, waitMs ?? ms, limits.reconnectMs), false, waitMs);
  let read = plan.lastTurn?.task ?? (await readFor(LAG_MS));
  // The caller soon hears of an agent that is down, but one that is only busy is waited for.
  if (
    read instanceof A2AError &&
    read.code === "RATE_LIMITED" &&
    !waitMs &&
    (read.retryAfterMs ?? 0) <= limits.reconnectMs
  ) {
    await sleep(read.retryAfterMs ?? 0, calls.scope);
    read = await readFor(limits.reconnectMs);
  }
  // A message nearly always answers a question, so a task that seems to be at work is probably a replica's old copy.
  const endsAt = Date.now() + Math.min(LAG_MS, waitMs ?? LAG_MS, limits.reconnectMs);
  while (!(read instanceof A2AError) && phaseOf(protocol, read.status.state) === "running" && Date.now() < endsAt) {
    await sleep(Math.min(pace.pauseMs(sizeOf(read)), endsAt - Date.now()), calls.scope);
    const again = await calls.read(LAG_MS);
    if (!(again instanceof A2AError)) read = again;
  }
  // Without this read, the earlier turn could be taken for the answer. A wait that is over will give no answer.
  if (read instanceof A2AError && mayPass(read) && !(waitMs && read.code === "TIMEOUT"))
    throw amend(gaveUp(read, "The message was not sent, because its task could not be read first."), {
      sent: false,
      safeToResend: true,
    });
  const before = read instanceof A2AError ? undefined : read;
  fold.beginTurn(turnAfter(before, message.messageId, plan.lastTurn?.turn), before);
  // Given only the task's id, some agents move it to a new context.
  return { ...request, message: { ...message, contextId: message.contextId ?? before?.contextId } };
}

/**
 * Sends the message, by the other method if the agent refuses the first. Gives its stream once that has an event, or
 * else the reply. Where the reply to a follow-up was lost, the stored task stands in for it if it has the message.
 */
export async function deliver(following: Following, request: SendMessageRequest): Promise<Listener | Batch> {
  const { plan, fold, calls } = following;
  // Some agents cancel a task whose stream closes, and a process may well end once its wait has.
  const prefersStream = plan.waitMs === undefined || plan.options.streaming === true;
  let refusal: A2AError | undefined;
  for (const isStream of plan.mayStream ? [prefersStream, !prefersStream] : [false]) {
    try {
      if (!isStream) return await call(following, request);
      const listener = calls.stream(request);
      await listener.current;
      return listener;
    } catch (thrown) {
      calls.streamEnded();
      const error = calls.agentFailure(thrown);
      const task = fold.turn && error.code === "SEND_INDETERMINATE" && (await calls.read());
      if (task && fold.turn && !(task instanceof A2AError) && hasTaken(task, fold.turn))
        return { events: [{ task }], arrival: "stored" };
      if (!refusesMethod(error, isStream)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

async function call({ plan, calls }: Following, request: SendMessageRequest): Promise<Batch> {
  if (plan.name === "send" && plan.waitMs === undefined)
    return { events: [await calls.send(request)], arrival: "awaited" };
  const configuration = { ...request.configuration, returnImmediately: true };
  return { events: [await calls.send({ ...request, configuration })], arrival: "sent" };
}

/** True where the agent turned the method away, and so did not take the message. */
function refusesMethod(error: A2AError, isStream: boolean): boolean {
  const { code, status = 200, jsonRpcCode } = error;
  if (isUnsupported(error) || (code === "HTTP_ERROR" && [404, 405, 406].includes(status))) return true;
  // An address that serves only the streaming method finds any other request malformed.
  return !isStream && (code === "INVALID_REQUEST" || (code === "INVALID_PARAMS" && jsonRpcCode === undefined));
}
