import type { MethodName } from "../../generated/methods.js";
import type { StreamResponse } from "../../generated/types.js";
import { type Batches, mapBatches, NONE } from "../core/batches.js";
import { A2AError } from "../core/errors.js";
import { DONE } from "../core/iterables.js";
import { isObject } from "../core/json.js";
import type { Method } from "../core/protocol.js";
import { ActiveCall } from "./active-call.js";
import { withoutStreaming } from "./failure.js";
import { IdleTimer } from "./idle-timer.js";
import { type PreparedCall, prepare } from "./prepare.js";
import { asSend } from "./request.js";
import type { InnerOptions, Session } from "./session.js";

/** The events of a streaming method. The request is checked and copied now, and leaves with the first take. */
export function openEvents(
  session: Session,
  name: MethodName,
  request: object,
  options: InnerOptions,
): EventReader<StreamResponse> {
  const method = session.protocol.methods[name];
  if (!method) throw new A2AError("UNSUPPORTED_OPERATION", `This revision of the protocol has no ${name}.`);
  return new EventReader(session, method, request, options);
}

const LEFT = /* @__PURE__ */ new A2AError("CLOSED", "The stream was left before it ended.");

/** Checked events. It ends once it is closed, and a failure is thrown again by every later take. */
export class EventReader<Event> implements Batches<Event> {
  /** How much the stream has received so far. */
  bytes = 0;
  #session: Session;
  #prepared: PreparedCall | undefined;
  /** Why the request cannot leave. The first take says so. */
  #rejection: unknown;
  #idle: IdleTimer | undefined;
  #call: ActiveCall | undefined;
  #batches: Batches<Event> | undefined;
  /** Who waits for the stream to open. */
  #wake: (() => void) | undefined;
  #failure: { reason: unknown } | undefined;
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

  /** The call was aborted or closed, so events that were taken ahead are no longer wanted. */
  get isAborted(): boolean {
    return this.#call?.scope.aborted === true;
  }

  take(wake: () => void): readonly Event[] | undefined {
    if (this.#failure) throw this.#failure.reason;
    if (this.#isOver) return undefined;
    try {
      const call = this.#call ?? this.#begin();
      // An abort closes the batches, which ends any wait for them.
      call.scope.throwIfAborted();
      if (!this.#batches) this.#wake = wake;
      const events = this.#batches ? this.#batches.take(wake) : NONE;
      if (!events) this.#complete(call);
      else if (events.length > 0) this.#note(events);
      else this.#idle?.beginWait();
      return events;
    } catch (error) {
      this.#fail(error);
      return this.take(wake);
    }
  }

  close(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#call?.scope.abort(LEFT);
  }

  #begin(): ActiveCall {
    if (!this.#prepared) throw this.#rejection;
    const call = new ActiveCall(this.#session, this.#prepared, (bytes) => {
      this.#idle?.noteActivity();
      this.#bytesAreReported ||= bytes !== undefined;
      this.bytes += bytes ?? 0;
    });
    this.#call = call;
    call.scope.onEnd(() => this.#idle?.stop());
    call.stream().then(
      (payloads) => {
        // `check` gives the method's response type, or throws.
        this.#batches = mapBatches(payloads, (payload) => call.check(payload) as Event);
        call.scope.onEnd(() => payloads.close());
        this.#wake?.();
      },
      (error: unknown) => {
        this.#fail(error);
        this.#wake?.();
      },
    );
    return call;
  }

  #fail(error: unknown): void {
    if (this.#isOver) return;
    this.#isOver = true;
    const call = this.#call;
    const cause = call?.scope.aborted ? call.scope.reason : error;
    this.#failure = { reason: call ? call.fail(cause, this.#answered, this.#taskId) : cause };
  }

  #note(events: readonly Event[]): void {
    this.#idle?.endWait();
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
  let batch: Iterator<Event> | undefined = NONE.values();
  let waiting: Promise<void> | undefined;
  let endWait: (() => void) | undefined;
  const wake = (): void => {
    waiting = undefined;
    endWait?.();
  };
  const events: AsyncIterableIterator<Event> = {
    next(): Promise<IteratorResult<Event>> {
      while (batch && !waiting) {
        const result = batch.next();
        if (!result.done && !reader.isAborted) return Promise.resolve(result);
        try {
          const taken = reader.take(wake);
          batch = taken?.values();
          if (taken?.length !== 0) continue;
        } catch (error) {
          batch = undefined;
          return Promise.reject(error);
        }
        waiting = new Promise((resolve) => {
          endWait = resolve;
        });
      }
      return waiting ? waiting.then(() => events.next()) : Promise.resolve(DONE);
    },
    async return(): Promise<IteratorResult<Event>> {
      reader.close();
      batch = undefined;
      wake();
      return DONE;
    },
    [Symbol.asyncIterator]: () => events,
  };
  return events;
}
