import { type Abortable, realSignal } from "./abort.js";
import { type Batches, mapBatches, opened } from "./batches.js";
import { batchesOf } from "./iterables.js";
import type { Call, Transport } from "./transport.js";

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

/** A channel whose payloads pass through a mapping, which is made anew for each call. */
export function mapPayloads(
  channel: Channel,
  mappingFor: (call: ChannelCall) => (payload: unknown) => unknown,
): Channel {
  return {
    unary: (call) => channel.unary(call).then(mappingFor(call)),
    stream: (call) => channel.stream(call).then((batches) => mapBatches(batches, mappingFor(call))),
  };
}

/** The channel over a transport of the caller's, which gets a real signal and gives one payload at a time. */
export function channelOver(transport: Transport): Channel {
  const shown = (call: ChannelCall): Call => ({ ...call, signal: realSignal(call.signal) });
  return {
    unary: async (call) => transport.unary(shown(call)),
    stream: async (call) => opened(await batchesOf(transport.stream(shown(call)), call.signal)),
  };
}
