import type { SendMessageRequest, Task } from "../../generated/types.js";
import { phaseOf } from "../answer/phase.js";
import { sizeOf } from "../answer/size.js";
import { isUsers, turnAfter } from "../answer/turn-start.js";
import { sleep } from "../core/abort.js";
import { A2AError, amend, isCut } from "../core/errors.js";
import { FIRST_ANSWER_MS } from "./bounded-wait.js";
import { gaveUp, LAG_MS, Pace } from "./pace.js";
import type { Following } from "./task-calls.js";

/** Notes where the task stands before a message that continues it, and gives that message as it is to be sent. */
export async function beginFollowUp(following: Following, request: SendMessageRequest): Promise<SendMessageRequest> {
  const { lastTurn } = following.plan;
  const { message } = request;
  const before = lastTurn?.task ?? (await readBefore(following));
  following.fold.turn.begin(turnAfter(before, message.messageId, lastTurn?.turn), before);
  // Given only the task's id, some agents move it to a new context.
  return { ...request, message: { ...message, contextId: message.contextId ?? before?.contextId } };
}

/** Undefined where the agent does not give the task. Without it, the earlier turn could be taken for the answer. */
async function readBefore({ plan, calls }: Following): Promise<Task | undefined> {
  const { limits, protocol } = plan.session;
  const waitMs = plan.waitMs ? Math.max(plan.waitMs, FIRST_ANSWER_MS) : undefined;
  const atMost = (ms: number): number => Math.min(ms, waitMs ?? ms, limits.reconnectMs);
  const pace = new Pace(calls, limits);
  const readFor = (ms: number): Promise<Task | A2AError> =>
    pace.read((each) => calls.read(each), atMost(ms), false, waitMs);

  let task = await readFor(LAG_MS);
  // The caller soon hears of an agent that is down, but one that is only busy is waited for.
  const busyMs = task instanceof A2AError && task.code === "RATE_LIMITED" ? (task.retryAfterMs ?? 0) : undefined;
  if (busyMs !== undefined && busyMs <= limits.reconnectMs && !waitMs) {
    await sleep(busyMs, calls.scope);
    task = await readFor(limits.reconnectMs);
  }
  if (task instanceof A2AError) {
    // An agent that goes on failing may have no working GetTask. A wait that has run out gives no answer to mistake.
    if (!isCut(task) || (waitMs && task.code === "TIMEOUT")) return undefined;
    const error = gaveUp(task, "The message was not sent, because its task could not be read first.");
    throw amend(error, { sent: false, safeToResend: true });
  }

  // A message nearly always answers a question, so a task that asks none is probably a replica's old copy.
  const asksNothing = ({ status, history = [] }: Task): boolean =>
    phaseOf(protocol, status.state) === "waiting"
      ? history.length > 1 && !status.message && history.slice(-1).every(isUsers)
      : phaseOf(protocol, status.state) === "running";
  for (const endsAt = Date.now() + atMost(LAG_MS); asksNothing(task) && Date.now() < endsAt; ) {
    await sleep(Math.min(pace.pauseMs(sizeOf(task)), endsAt - Date.now()), calls.scope);
    const again = await calls.read(LAG_MS);
    if (!(again instanceof A2AError)) task = again;
  }
  return task;
}
