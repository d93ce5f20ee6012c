import type { Abortable } from "./abort.js";
import type { Batches } from "./batches.js";
import type { Call } from "./transport.js";

/** A call inside the client, where a Scope may stand in for its signal. */
export type ChannelCall = Call<Abortable>;

/** An open binding. It gives back payloads that are not yet checked. */
export interface Channel {
  unary(call: ChannelCall): Promise<unknown>;
  /** Settles once the first payload has arrived or the stream has ended, so that a refusal rejects here. */
  stream(call: ChannelCall): Promise<Batches>;
  /** Frees the connections that the channel opened itself. */
  close?(): void;
}

export type Attempt<T> = (call: ChannelCall) => Promise<T>;

/** A rule for making a call that is the same for a unary call and for a stream up to its first payload. */
export type Policy = <T>(call: ChannelCall, attempt: Attempt<T>) => Promise<T>;

export function withPolicy(channel: Channel, policy: Policy): Channel {
  const unary: Attempt<unknown> = (call) => channel.unary(call);
  const stream: Attempt<Batches> = (call) => channel.stream(call);
  return { unary: (call) => policy(call, unary), stream: (call) => policy(call, stream) };
}
