import type { CallOptions } from "../client/session.js";

/** What every way of calling takes: whom the call is for, and when to give it up. */
export interface CallerOptions {
  /** Ends the call with the signal's reason. If the call sent a message, its task is canceled. */
  signal?: AbortSignal | undefined;
  /** The credential for this call, in place of the connection's. If the connection has one, undefined is refused. */
  auth?: CallOptions["auth"];
  /** Headers for this call, beside the connection's. */
  headers?: CallOptions["headers"];
}
