import type { Task } from "../../generated/types.js";
import { isSameMessage } from "../answer/compare.js";
import { phaseOf } from "../answer/phase.js";
import { sizeOf } from "../answer/size.js";
import { A2AError, amend } from "../core/errors.js";
import { BYTES_PER_MS, gaveUp, isUnsupported, mayPass, Pace } from "./pace.js";
import { type Batches, endsRun, idleMs, NOTHING } from "./plan.js";
import type { StoredTask } from "./stored-task.js";
import type { Following } from "./task-calls.js";

/** While a subscription would tell of any news, polls may be this many times further apart. */
const SUBSCRIBED_PAUSES = 10;

/** Reads the stored task until it settles. */
export async function* poll({ plan, fold, calls }: Following, stored: StoredTask): Batches {
  const { subscription } = stored;
  const { limits, protocol } = plan.session;
  const pace = new Pace(calls, limits);
  // An agent that sends its whole Task for each token works only while that stream is read, and never says that it stopped.
  const mayHaveStopped = fold.transcript.hasEndings;
  let changedAt = Date.now();
  /** The latest read that had the history, while later ones leave that out. The history grows only with the status's message. */
  let whole: Task | undefined;

  async function read(ask: (timeoutMs: number) => Promise<Task | A2AError>): Promise<Task> {
    const task = await pace.read(ask, limits.reconnectMs, plan.request !== undefined || plan.checkpoint !== undefined);
    if (task instanceof A2AError) throw cannotRead(task, limits.reconnectMs);
    return task;
  }

  const isRunning = ({ status }: Task): boolean => phaseOf(protocol, status.state) === "running";

  // A wait that is over ends here, before the first read.
  yield NOTHING;
  for (;;) {
    const askedAt = Date.now();
    const brief = whole && (await read((ms) => calls.readBriefly(ms)));
    const isEnough = brief && whole && isRunning(brief) && isSameMessage(brief.status.message, whole.status.message);
    const task = isEnough ? { ...brief, history: undefined } : await read((ms) => calls.read(ms));
    const before = fold.bytes;
    yield stored.take(task);
    if (endsRun(plan, fold.status?.state)) return;

    if (fold.bytes !== before) changedAt = Date.now();
    if (mayHaveStopped && Date.now() - changedAt >= limits.reconnectMs) throw stalled(limits.reconnectMs);
    if (!endsRun(plan, task.status.state) || fold.turn.start) await subscription.keepOpen(task);

    const historyBytes = sizeOf(task.history);
    const mayBeBrief = isRunning(task) && !stored.isInDoubt;
    if (!isEnough || !mayBeBrief) whole = mayBeBrief && historyBytes > limits.pollMs * BYTES_PER_MS ? task : undefined;
    // A brief read that finds a new message is followed by a whole one, so such a pair is paced as the whole one.
    const saved = whole && !brief && !calls.givesHistoryUnasked ? historyBytes : 0;
    const least = pace.pauseMs(sizeOf(isEnough ? brief : task) - saved);
    const hadEnded = subscription.hasEnded;
    await subscription.pause(least, () => subscription.hasEnded && !hadEnded);
    if (subscription.hasEnded && !hadEnded) pace.hurry();
    const quietMs = Date.now() - Math.max(changedAt, subscription.heardAt);
    const longest =
      subscription.isOpen && !stored.isInDoubt ? Math.min(limits.pollMs * SUBSCRIBED_PAUSES, idleMs(plan)) : 0;
    await subscription.pause(Math.min(quietMs / 4, longest) - least, () => subscription.heardAt >= askedAt);
    calls.scope.throwIfAborted();
  }
}

function cannotRead(error: A2AError, ms: number): A2AError {
  if (mayPass(error))
    return gaveUp(
      error,
      `Gave up on the task under limits.reconnectMs (${ms} ms); it may still be running, so resume it later.`,
    );
  const message = `The rest of the answer cannot be had, because this agent does not let a task be read again. ${error.message}`;
  return isUnsupported(error) ? amend(error, { message }) : error;
}

function stalled(ms: number): A2AError {
  const message = `The stream was lost in the middle of the answer, and the task has not changed for limits.reconnectMs (${ms} ms). The agent may have stopped work on it; resume it by its taskId to go on waiting.`;
  return new A2AError("TIMEOUT", message, { options: ["limits.reconnectMs"] });
}
