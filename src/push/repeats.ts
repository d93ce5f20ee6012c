import type { Result } from "../task/run.js";
import type { PushContext } from "./options.js";

const REMEMBERED = 1000;

type OnSettled = (result: Result, context: PushContext) => unknown;

/**
 * Leaves out a result that this process has lately delivered. Some agents post their old question again, unchanged,
 * when its reply arrives, and nothing but memory tells that from the first time.
 */
export function withoutRepeats(onSettled: OnSettled): OnSettled {
  const delivered = new Set<string>();
  return async (result, context) => {
    const { message, timestamp } = result.task?.status ?? {};
    // Two questions that have neither an id nor a time would look alike.
    if (!result.terminal && !message?.messageId && !timestamp) return onSettled(result, context);
    const key = JSON.stringify([context.ref, result.taskId, result.state, message?.messageId, timestamp]);
    if (delivered.has(key)) return;
    const [oldest = key] = delivered.add(key);
    if (delivered.size > REMEMBERED) delivered.delete(oldest);
    try {
      return await onSettled(result, context);
    } catch (error) {
      delivered.delete(key);
      throw error;
    }
  };
}
