import type { SendMessageRequest } from "../../generated/types.js";
import { A2AError } from "../core/errors.js";
import type { Listener } from "./listener.js";
import { isUnsupported } from "./pace.js";
import type { Batch } from "./plan.js";
import type { Following } from "./task-calls.js";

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
      const task = fold.turn.start && error.code === "SEND_INDETERMINATE" && (await calls.read());
      if (task && !(task instanceof A2AError) && fold.turn.isIn(task)) return { events: [{ task }], arrival: "stored" };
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
