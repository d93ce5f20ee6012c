import { Scope } from "../core/abort.js";

/** Stops waiting for the work when the signal aborts. The work itself goes on, since others may share it. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work;
  const scope = new Scope(signal);
  return scope.race(work).finally(() => scope.end());
}
