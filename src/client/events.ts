import { type MethodName, methods } from "../../generated/methods.js";
import type { StreamResponse } from "../../generated/types.js";
import { EventStream } from "./event-stream.js";
import type { InnerOptions, Session } from "./session.js";

/** How long a stream may go without an event. Undefined is for ever. */
export interface SilenceLimits {
  firstMs: number | undefined;
  idleMs: number | undefined;
  eventMs?: number | undefined;
}

export interface EventBatches {
  /** The checked events that have arrived, at least one; undefined once the stream has ended or was closed. */
  read(): Promise<StreamResponse[] | undefined>;
  /** Closes the stream at once, also while a read waits. */
  close(): void;
}

/** The events of a streaming method. The request leaves with the first read. */
export function openEvents(
  session: Session,
  name: MethodName,
  request: object,
  options: InnerOptions,
  silenceLimits: SilenceLimits,
): EventBatches {
  const stream = new EventStream<StreamResponse>(session, methods[name], request, options, silenceLimits);
  return {
    async read(): Promise<StreamResponse[] | undefined> {
      const first = await stream.next();
      if (first.done) return undefined;
      const batch = [first.value];
      for (let event = stream.ready(); event; event = stream.ready()) batch.push(event);
      return batch;
    },
    close: () => void stream.return(),
  };
}
