import { type A2AError, amend, isCut } from "../core/errors.js";
import type { BoundedWait } from "./bounded-wait.js";
import { deliver } from "./deliver.js";
import { beginFollowUp } from "./follow-up.js";
import { Listener } from "./listener.js";
import { LAG_MS } from "./pace.js";
import { type Batches, endsRun, NOTHING } from "./plan.js";
import { poll } from "./poll.js";
import { afterSilence, areEvents, confirm, type Ending, type Outcome } from "./silence.js";
import type { StoredTask } from "./stored-task.js";
import { type Following, taskIdOf } from "./task-calls.js";

/** All that a run receives: it delivers the message, listens to its stream, and polls for whatever that leaves out. */
export async function* follow(following: Following, stored: StoredTask, wait: BoundedWait | undefined): Batches {
  const { plan, fold, calls } = following;
  let { request } = plan;
  if (request && plan.taskId) request = await beginFollowUp(following, request);
  wait?.expectAnswer();
  const reply = request && (await deliver(following, request));
  let outcome: Ending = "poll";
  if (reply instanceof Listener) {
    try {
      let next: Outcome = await reply.current;
      while (areEvents(next)) {
        reply.goOnAfter(next);
        yield { events: next, arrival: "sent", stream: reply };
        if (!reply.isSilent) next = await reply.current;
        else {
          yield NOTHING;
          next = await afterSilence(following, reply);
        }
      }
      if (next === "poll") stored.subscription.watch(reply);
      else calls.streamEnded();
      outcome = next;
    } catch (error) {
      calls.streamEnded();
      outcome = await afterCut(following, calls.agentFailure(error));
    }
    const { last } = reply;
    const endedEarly = !outcome && !endsRun(plan, fold.state);
    if (endedEarly && last?.task && fold.turn.start) yield { events: [last], arrival: "sent last" };
    if (endedEarly && last?.message) fold.endOn(last.message);
  } else if (reply) {
    yield reply;
    outcome = undefined;
  }

  if (outcome === "poll" || (!outcome && !endsRun(plan, fold.state))) yield* poll(following, stored);
  else if (outcome?.task) yield { events: [{ task: outcome.task }], arrival: "stored" };
}

async function afterCut(following: Following, error: A2AError): Promise<Ending> {
  const { plan, fold } = following;
  if (fold.status && endsRun(plan, fold.state)) return confirm(following, LAG_MS);
  if (!isCut(error)) throw error;
  if (taskIdOf(fold) !== undefined) return "poll";
  throw amend(error, {
    message: `The agent's answer was cut off, and it has no task to read the rest from. ${error.message}`,
  });
}
