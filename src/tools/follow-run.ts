import type { Update } from "../answer/update.js";
import { Scope, sleep } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import type { Result, Run } from "../task/run.js";
import { unlessAborted } from "./unless-aborted.js";

interface FollowOptions {
  signal: AbortSignal | undefined;
  /** An abort also cancels the task. */
  cancelsTask: boolean;
  onUpdate?: ((update: Update) => void) | undefined;
}

const CANCEL_GRACE_MS = 1000;
const OVER = new A2AError("CLOSED", "The call is over.");

/** Follows a run to its result. It has a signal of its own, since on abort it may yet have to learn what to cancel. */
export async function followRun<Data>(
  start: (signal: AbortSignal) => Run<Data>,
  { signal, cancelsTask, onUpdate }: FollowOptions,
): Promise<Result<Data>> {
  signal?.throwIfAborted();
  const scope = new Scope();
  const run = start(scope.signal);
  async function read(): Promise<Result<Data>> {
    if (onUpdate) for await (const update of run) if (!signal?.aborted) onUpdate(update);
    return run.result();
  }
  try {
    return await unlessAborted(read(), signal);
  } catch (error) {
    if (cancelsTask && signal?.aborted)
      await Promise.race([run.cancel(), sleep(CANCEL_GRACE_MS, scope.signal)]).catch(() => {});
    scope.abort(OVER);
    throw error;
  }
}
