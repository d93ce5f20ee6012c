import type { Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import { beginsWith } from "../answer/compare.js";
import type { Fold } from "../answer/fold.js";
import { split } from "../answer/split.js";
import { A2AError, isCut } from "../core/errors.js";
import { type Events, type Listener, SILENT } from "./listener.js";
import { LAG_MS } from "./pace.js";
import { endsRun, idleMs, type RunPlan } from "./plan.js";
import { type Following, taskIdOf } from "./task-calls.js";

/** How long a stream that stays open after its last word may be silent before the stored task is asked. */
const LINGER_MS = 500;
/** More than this in one silence is an event on its way, and not a keep-alive. */
const KEEP_ALIVE_BYTES = 1000;

/** The end of the stream, or a reason to stop listening to it. */
export type Ending = undefined | { task: Task | undefined } | "poll";

/** What ends a silence. */
export type Outcome = Events | Ending;

export function areEvents(outcome: Outcome): outcome is Events {
  return Array.isArray(outcome);
}

/** How long a stream may be silent before the run looks into that. */
export function silenceMs(plan: RunPlan, fold: Fold): number {
  const mayBeOver = fold.phase !== "running" && endsRun(plan, fold.state);
  return mayBeOver ? Math.min(LINGER_MS, idleMs(plan)) : idleMs(plan);
}

/** Looks into a stream's silence. */
export function afterSilence(following: Following, listener: Listener): Promise<Outcome> {
  const { plan, fold } = following;
  return (fold.status && endsRun(plan, fold.state) ? afterFinalStatus : duringWork)(following, listener);
}

/** Waits on a stream that has given its final status and stays open. The agent may yet send chunks, or its whole Task. */
async function afterFinalStatus(following: Following, listener: Listener): Promise<Outcome> {
  const endsAt = Date.now() + LAG_MS - LINGER_MS;
  let { bytes } = listener;
  const read = await Promise.race([listener.current, confirm(following, LAG_MS - LINGER_MS)]);
  if (!read || areEvents(read) || read.task) return read;
  for (let ms = Math.max(endsAt - Date.now(), 0); ; [ms, bytes] = [LINGER_MS, listener.bytes]) {
    const events = await listener.within(ms);
    if (events !== SILENT) return events;
    if (listener.bytes - bytes < KEEP_ALIVE_BYTES) return read;
  }
}

/** The stored task, if it can be read and agrees that the run has ended. */
export async function confirm({ fold, calls }: Following, timeoutMs: number): Promise<{ task: Task | undefined }> {
  const task = await calls.read(timeoutMs);
  if (task instanceof A2AError || task.status.state !== fold.state) return { task: undefined };
  const { isOld } = fold.turn.viewOf(task, "stored");
  return { task: isOld || fold.conflictsWith(task).hasOtherVersion ? undefined : task };
}

/** Waits out a silence for as long as the stored task shows that the stream has missed nothing. */
async function duringWork(following: Following, listener: Listener): Promise<Outcome> {
  const { plan, fold, calls } = following;
  const { requestMs, reconnectMs } = plan.session.limits;
  const isDirect = !fold.status;
  for (let silentMs = silenceMs(plan, fold); ; ) {
    const task = taskIdOf(fold) === undefined ? undefined : await calls.read(Math.min(requestMs, reconnectMs));
    const meanwhile = await listener.within(0);
    if (meanwhile !== SILENT) return meanwhile;
    const hasNoTask = !task || (task instanceof A2AError && task.code === "TASK_NOT_FOUND");
    if (isDirect && hasNoTask && silentMs >= idleMs(plan)) return { task: undefined };
    if (task && (task instanceof A2AError ? isCut(task) : hasNews(following, task))) return "poll";
    // A silence that began short is looked into again each time that it has doubled.
    const ms = silentMs < idleMs(plan) ? Math.min(silentMs, idleMs(plan) - silentMs) : idleMs(plan);
    const events = await listener.within(ms);
    silentMs += ms;
    if (events !== SILENT) return events;
  }
}

/** True if the task has settled, or has output that we lack. */
function hasNews({ plan, fold }: Following, task: Task): boolean {
  const { isOld, isEarlier, said } = fold.turn.viewOf(task, "stored");
  if (isOld || isEarlier) return false;
  if (endsRun(plan, task.status.state)) return true;
  const { messages, shown } = split(task, said, fold, false, false);
  const isNew = mergedArtifacts(task).some(
    ({ artifactId, parts }) => !beginsWith(fold.artifacts.get(artifactId)?.parts ?? [], parts),
  );
  return isNew || messages.length > 0 || shown !== undefined;
}
