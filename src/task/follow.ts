import type { StreamResponse } from "../../generated/types.js";
import { remarkOf } from "../answer/transcript.js";
import { type A2AError, amend } from "../core/errors.js";
import type { BoundedWait } from "./bounded-wait.js";
import { beginFollowUp, deliver } from "./deliver.js";
import { Listener, SILENT } from "./listener.js";
import { isCut, LAG_MS } from "./pace.js";
import { type Batches, endsRun, idleMs, NOTHING } from "./plan.js";
import { poll } from "./poll.js";
import { afterFinalStatus, confirm, duringWork, LINGER_MS, type Outcome } from "./silence.js";
import type { StoredTask } from "./stored-task.js";
import { type Following, taskIdOf } from "./task-calls.js";

/** All that a run receives: it delivers the message, listens to its stream, and polls for whatever that leaves out. */
export async function* follow(following: Following, stored: StoredTask, wait: BoundedWait | undefined): Batches {
  const { plan, fold, calls } = following;
  let { request } = plan;
  if (request && plan.taskId) request = await beginFollowUp(following, request);
  wait?.expectAnswer();
  const reply = request && (await deliver(following, request));
  let outcome: Exclude<Outcome, unknown[]> = "poll";
  if (reply instanceof Listener) {
    const ending = new StreamEnding();
    try {
      let next: Outcome | typeof SILENT = await reply.current;
      while (Array.isArray(next)) {
        ending.note(next);
        yield { events: next, arrival: "sent" };
        reply.advance();
        const mayBeOver = fold.phase !== "running" && endsRun(plan, fold.state);
        next = await reply.within(mayBeOver ? Math.min(LINGER_MS, idleMs(plan)) : idleMs(plan));
        if (next !== SILENT) continue;
        yield NOTHING;
        next = await (mayBeOver && fold.status ? afterFinalStatus : duringWork)(following, reply);
      }
      if (next === "poll") stored.subscription.watch(reply);
      else calls.streamEnded();
      outcome = next;
    } catch (error) {
      calls.streamEnded();
      outcome = await afterCut(following, calls.agentFailure(error));
    }
    const { last } = ending;
    if (!outcome && !endsRun(plan, fold.state) && last?.task && fold.turn)
      yield { events: [last], arrival: "sent last" };
    if (!outcome && !endsRun(plan, fold.state) && last?.message && ending.isAnswer) fold.endWith(last.message);
  } else if (reply) {
    yield reply;
    outcome = undefined;
  }

  if (outcome === "poll" || (!outcome && !endsRun(plan, fold.state))) yield* poll(following, stored);
  else if (outcome?.task) yield { events: [{ task: outcome.task }], arrival: "stored" };
}

async function afterCut(following: Following, error: A2AError): Promise<Exclude<Outcome, unknown[]>> {
  const { plan, fold } = following;
  if (fold.status && endsRun(plan, fold.state)) return confirm(following, LAG_MS);
  if (!isCut(error)) throw error;
  if (taskIdOf(fold) !== undefined) return "poll";
  throw amend(error, {
    message: `The agent's answer was cut off, and it has no task to read the rest from. ${error.message}`,
  });
}

/** Notes what a stream ends on. */
class StreamEnding {
  last: StreamResponse | undefined;
  #hasTask = false;
  #isToken = false;
  #messageId: string | undefined;

  /** True for a Message after a Task. The official server of 0.3 closes the stream there, and leaves the task as it is. */
  get isAnswer(): boolean {
    const message = this.last?.message;
    return this.#hasTask && message?.role === "ROLE_AGENT" && !this.#isToken && !remarkOf(message).isPartial;
  }

  note(events: readonly StreamResponse[]): void {
    for (const { task, message } of events) {
      this.#hasTask ||= task !== undefined;
      if (!message) continue;
      this.#isToken = message.messageId === this.#messageId;
      this.#messageId = message.messageId;
    }
    this.last = events.at(-1);
  }
}
