import type { StreamResponse } from "../../generated/types.js";
import type { EventBatches } from "../client/events.js";
import { IdleTimer } from "../client/idle-timer.js";
import type { Scope } from "../core/abort.js";

export const SILENT = Symbol("silent");

type Events = StreamResponse[] | undefined;

/** A stream on which one can wait for a limited time, and then wait again, without losing what comes in between. */
export class Listener {
  /** The current read. It gives undefined at the end of the stream. */
  current: Promise<Events>;
  /** The last wait ran out before the current read had finished. */
  isSilent = false;
  /** The latest event that a wait has given. */
  last: StreamResponse | undefined;
  #stream: EventBatches;
  #draining: Promise<void> | undefined;
  #receive: ((events: Events) => void) | undefined;
  #timer = new IdleTimer(Number.POSITIVE_INFINITY, () => this.#end(undefined, true));

  constructor(stream: EventBatches, scope: Scope) {
    this.#stream = stream;
    this.current = stream.read();
    scope.onEnd(() => this.#timer.stop());
  }

  /** How much the stream has received so far. */
  get bytes(): number {
    return this.#stream.bytes;
  }

  /**
   * Starts the next read, and calls back once: with its events, or with none if the stream ends, fails or is silent
   * for `ms`. It takes a callback because this runs for each token, and a promise would cost more than the rest.
   */
  next(ms: number, receive: (events: Events) => void): void {
    this.current = this.#stream.read();
    this.current.then(this.#onRead, this.#onFailure);
    this.#receive = receive;
    this.#timer.beginWait(ms);
  }

  /** Waits for up to `ms` more on a read that `next` found silent. */
  async within(ms: number): Promise<Events | typeof SILENT> {
    if (this.isSilent) {
      this.#timer.beginWait(ms);
      await new Promise((resolve) => {
        this.#receive = resolve;
      });
    }
    return this.isSilent ? SILENT : this.current;
  }

  /** Reads on from the current read until the stream ends or fails, or `hear` gives true. Only the first call counts. */
  drain(hear: (events: StreamResponse[]) => boolean): Promise<void> {
    const read = async (): Promise<void> => {
      for (let events = await this.current; events && !hear(events); ) events = await this.#stream.read();
    };
    this.#draining ??= read()
      .catch(() => {})
      .then(() => this.#stream.close());
    return this.#draining;
  }

  #onRead = (events: Events): void => this.#end(events, false);
  #onFailure = (): void => this.#end(undefined, false);

  #end(events: Events, isSilent: boolean): void {
    const receive = this.#receive;
    this.#receive = undefined;
    this.#timer.endWait();
    this.isSilent = isSilent;
    if (events) this.last = events[events.length - 1];
    receive?.(events);
  }
}
