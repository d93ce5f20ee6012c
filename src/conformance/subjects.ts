import type { Task, TaskState } from "../../generated/types.js";
import { isSettled, isTerminal } from "../core/states.js";
import { Skip } from "./check.js";
import { type Probe, resultOf } from "./probe.js";

/** A task in this state changes only at the caller's word. One that needs authorization may get it another way. */
export function holdsStill(state: TaskState | undefined): boolean {
  return isTerminal(state) || state === "TASK_STATE_INPUT_REQUIRED";
}

export function needsCapability({ endpoint }: Probe, capability: "streaming" | "pushNotifications"): void {
  if (!endpoint.card.capabilities[capability]) throw new Skip(`the card does not declare ${capability}`);
}

/** The task of the first message. */
export function ownTask({ seen }: Probe): Task {
  if (!seen.task) throw new Skip("no task was started");
  return seen.task;
}

export function finishedTask(probe: Probe): Task {
  const task = ownTask(probe);
  if (!isTerminal(task.status.state)) throw new Skip("the task did not finish");
  return task;
}

export const tooQuick = (): Skip => new Skip("no task ran for long enough; name a slow message");

/** Starts a task that is still running when the agent answers. */
export async function runningTask(probe: Probe): Promise<Task> {
  const { slowText } = probe.endpoint.settings;
  const first = probe.seen.first?.task;
  if (!slowText && (!first || isSettled(first.status.state))) throw tooQuick();
  const reply = await probe.call("sendMessage", probe.message({ text: slowText }));
  if (reply.error?.code === "TIMEOUT") throw new Skip("the agent does not answer until its task has ended");
  const { task } = resultOf(reply);
  if (!task || isSettled(task.status.state)) throw tooQuick();
  return task;
}

/** The one task that waits for an answer, which is started on first use. Undefined if there can be none. */
export async function findWaitingTask(probe: Probe): Promise<Task | undefined> {
  const { seen, endpoint } = probe;
  const { questionText: text } = endpoint.settings;
  if (seen.waiting) return seen.waiting;
  const started = text ? (await probe.result("sendMessage", probe.message({ text }))).task : undefined;
  const task = started ? await probe.waitFor(started.id) : seen.task;
  if (task?.status.state === "TASK_STATE_INPUT_REQUIRED") seen.waiting = task;
  return seen.waiting;
}

export async function waitingTask(probe: Probe): Promise<Task> {
  const task = await findWaitingTask(probe);
  if (!task) throw new Skip("no task asked a question; name a message that brings one");
  return task;
}
