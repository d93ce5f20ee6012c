import { type Abortable, backoffMs, sleep } from "./abort.js";
import { isTransient } from "./errors.js";
import type { Limits } from "./limits.js";

/** Repeats a read after passing failures, while the wait fits before the deadline. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  limits: Limits,
  { signal, deadline }: { signal?: Abortable | undefined; deadline?: number | undefined },
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error) || failures >= limits.retries) throw error;
      const pause = Math.max(error.retryAfterMs ?? 0, backoffMs(failures));
      if (pause >= (deadline === undefined ? limits.requestMs : deadline - Date.now())) throw error;
      await sleep(pause, signal);
    }
  }
}
