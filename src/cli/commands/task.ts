import type { Task } from "../../../generated/types.js";
import type { Agent } from "../../connect/agent.js";
import { A2AError } from "../../core/errors.js";
import { isSettled } from "../../core/states.js";
import { chooseView, follow, rawOutput } from "../follow.js";
import { refOf, taskText } from "../output/task.js";
import type { Session } from "../session.js";

export async function getTask(session: Session): Promise<void> {
  const historyLength = session.count("history");
  const task = await readTask(session, historyLength);
  await session.show(task, () =>
    taskText(task, { verbose: session.verbose, history: historyLength ? true : undefined }),
  );
  session.advise(refOf(task));
}

/** The task as it stands or, with --wait, once it has settled. */
export async function readTask(session: Session, historyLength: number | undefined): Promise<Task> {
  const request = { id: session.taskId, historyLength };
  const waits = session.settings.waits(false);
  const agent = await session.connect();
  const task = await agent.getTask(request, session.callOptions);
  if (!waits || isSettled(task.status.state)) return task;
  session.task = refOf(task);
  await follow(session, agent.resume(request.id, session.callOptions));
  return agent.getTask(request, session.callOptions);
}

export async function cancelTask(session: Session): Promise<void> {
  const { taskId } = session;
  const task = await cancelOnce(await session.connect(), taskId, session);
  await session.show(task, () => taskText(task, { verbose: session.verbose }));
}

/** Some agents refuse to cancel a task that is canceled already, which is all that was asked. */
async function cancelOnce(agent: Agent, id: string, { callOptions }: Session): Promise<Task> {
  try {
    return await agent.cancelTask({ id }, callOptions);
  } catch (error) {
    const isRefused = error instanceof A2AError && error.code === "TASK_NOT_CANCELABLE";
    const task = isRefused ? await agent.getTask({ id }, callOptions).catch(() => undefined) : undefined;
    if (task?.status.state === "TASK_STATE_CANCELED") return task;
    throw error;
  }
}

export async function subscribe(session: Session): Promise<void> {
  const { taskId } = session;
  const agent = await session.connect(...rawOutput(session, false));
  if (session.isOn("raw") && (await settlesOnStream(session, agent, taskId))) return;
  const view = chooseView(session, ({ task }) => task, true);
  session.advise(await follow(session, agent.resume(taskId, session.callOptions), view));
}

/** A run takes its content from the stored task, so --raw subscribes by itself to see the agent's own events. */
async function settlesOnStream(session: Session, agent: Agent, id: string): Promise<boolean> {
  if (session.settings.isOn("no-streaming")) return false;
  try {
    for await (const { task, statusUpdate } of agent.subscribeToTask({ id }, session.callOptions)) {
      const holder = task ?? statusUpdate;
      if (!holder) continue;
      const { state } = holder.status;
      session.task = { taskId: id, contextId: holder.contextId, state };
      if (!isSettled(state)) continue;
      session.advise(session.task);
      return true;
    }
  } catch (error) {
    // The task may have ended, or the stream may have broken. The run finds out which.
    if (!(error instanceof A2AError)) throw error;
  }
  return false;
}
