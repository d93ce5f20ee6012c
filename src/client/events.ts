import type { MethodName } from "../../generated/methods.js";
import type { StreamResponse } from "../../generated/types.js";
import { type Batches, mapBatches } from "../core/batches.js";
import { A2AError } from "../core/errors.js";
import { isObject } from "../core/json.js";
import type { Method } from "../core/protocol.js";
import { ActiveCall } from "./active-call.js";
import { withoutStreaming } from "./failure.js";
import { IdleTimer } from "./idle-timer.js";
import { type PreparedCall, prepare } from "./prepare.js";
import { asSend } from "./request.js";
import type { InnerOptions, Session } from "./session.js";

/** Checked events. A read gives undefined once the stream has ended or was closed, and reads must not overlap. */
export interface EventBatches<Event = StreamResponse> extends Batches<Event> {
  /** How much the stream has received so far. */
  readonly bytes: number;
}

/** The events of a streaming method. The request is checked and copied now, and leaves with the first read. */
export function openEvents(session: Session, name: MethodName, request: object, options: InnerOptions): EventBatches {
  const method = session.protocol.methods[name];
  if (!method) throw new A2AError("UNSUPPORTED_OPERATION", `This revision of the protocol has no ${name}.`);
  return new EventReader(session, method, request, options);
}

const LEFT = /* @__PURE__ */ new A2AError("CLOSED", "The stream was left before it ended.");

export class EventReader<Event> implements EventBatches<Event> {
  bytes = 0;
  #session: Session;
  #prepared: PreparedCall | undefined;
  /** Why the request cannot leave. The first read says so. */
  #rejection: unknown;
  #idle: IdleTimer | undefined;
  #call: ActiveCall | undefined;
  #batches: Batches<Event> | undefined;
  #answered = false;
  #taskId: string | undefined;
  #bytesAreReported = false;
  #isOver = false;

  constructor(session: Session, method: Method, request: unknown, options: InnerOptions, idleMs?: number) {
    this.#session = session;
    if (idleMs !== undefined) this.#idle = new IdleTimer(idleMs, () => this.#call?.scope.abort(silentFor(idleMs)));
    try {
      this.#prepared = prepare(session, method, request, options);
    } catch (error) {
      this.#rejection = error;
    }
  }

  /** The call was aborted or closed, so events that were read ahead are no longer wanted. */
  get isAborted(): boolean {
    return this.#call?.scope.aborted === true;
  }

  async read(): Promise<Event[] | undefined> {
    if (this.#isOver) return undefined;
    try {
      const call = this.#call ?? this.#begin();
      call.scope.throwIfAborted();
      this.#idle?.beginWait();
      this.#batches ??= this.#checked(call, await call.stream());
      // An abort closes the batches, which ends this wait.
      const events = await this.#batches.read();
      call.scope.throwIfAborted();
      this.#idle?.endWait();
      if (events) this.#note(events);
      else this.#complete(call);
      return events;
    } catch (error) {
      if (this.#isOver) return undefined;
      this.#isOver = true;
      const call = this.#call;
      throw call ? call.fail(call.scope.aborted ? call.scope.reason : error, this.#answered, this.#taskId) : error;
    }
  }

  close(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#call?.scope.abort(LEFT);
  }

  #begin(): ActiveCall {
    if (!this.#prepared) throw this.#rejection;
    this.#call = new ActiveCall(this.#session, this.#prepared, (bytes) => {
      this.#idle?.noteActivity();
      this.#bytesAreReported ||= bytes !== undefined;
      this.bytes += bytes ?? 0;
    });
    this.#call.scope.onEnd(() => this.#idle?.stop());
    return this.#call;
  }

  #checked(call: ActiveCall, payloads: Batches): Batches<Event> {
    // `check` gives the method's response type, or throws.
    const events = mapBatches(payloads, (payload) => call.check(payload) as Event);
    call.scope.onEnd(() => events.close());
    return events;
  }

  #note(events: Event[]): void {
    if (!this.#answered) this.#taskId = taskIdIn(events[0]);
    this.#answered = true;
    // A transport of the caller's may not say how much it receives.
    if (!this.#bytesAreReported) this.bytes += JSON.stringify(events).length;
  }

  #complete({ scope }: ActiveCall): void {
    if (!this.#answered && this.#prepared && asSend(this.#prepared.method, this.#prepared.request)) {
      const { message, options } = withoutStreaming({ message: "The stream ended before its first event." });
      throw new A2AError("UNREACHABLE", message, { sent: true, options });
    }
    this.#isOver = true;
    scope.end();
  }
}

function silentFor(idleMs: number): A2AError {
  const message = `The stream was silent for longer than limits.idleMs (${idleMs} ms).`;
  return new A2AError("TIMEOUT", message, { options: ["limits.idleMs"] });
}

function taskIdIn(event: unknown): string | undefined {
  const ids = isObject(event)
    ? Object.values(event).map((member) => isObject(member) && (member.taskId ?? member.id))
    : [];
  return ids.find((id) => typeof id === "string");
}

/** The events one at a time. It is not a generator, since one of those cannot be left while it waits. */
export function eachEvent<Event>(reader: EventReader<Event>): AsyncIterableIterator<Event> {
  let batch: Iterator<Event> | undefined = [].values();
  let reading: Promise<void> | undefined;
  const keep = (events: Event[] | undefined): void => {
    batch = events?.values();
    reading = undefined;
  };
  const events: AsyncIterableIterator<Event> = {
    next(): Promise<IteratorResult<Event>> {
      if (!batch) return Promise.resolve({ done: true, value: undefined });
      const result = batch.next();
      if (!result.done && !reader.isAborted) return Promise.resolve(result);
      reading ??= reader.read().then(keep, (error: unknown) => {
        keep(undefined);
        throw error;
      });
      return reading.then(() => events.next());
    },
    async return(): Promise<IteratorResult<Event>> {
      reader.close();
      keep(undefined);
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => events,
  };
  return events;
}
