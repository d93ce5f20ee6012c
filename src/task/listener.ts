import type { StreamResponse } from "../../generated/types.js";
import type { EventBatches } from "../client/events.js";
import { after, type Scope, type Timer } from "../core/abort.js";

export const SILENT = Symbol("silent");

type Events = StreamResponse[] | undefined;

/** A stream on which one can wait for a limited time, and then wait again, without losing what comes in between. */
export class Listener {
  #stream: EventBatches;
  #reading: Promise<Events>;
  #draining: Promise<void> | undefined;
  #wake: ((silent: typeof SILENT) => void) | undefined;
  #deadline = 0;
  // It outlives a wait, and looks again when it fires, since a timer for each token would be slow.
  #timer: Timer | undefined;
  #firesAt = Number.POSITIVE_INFINITY;

  constructor(stream: EventBatches, scope: Scope) {
    this.#stream = stream;
    this.#reading = stream.read();
    scope.onEnd(() => clearTimeout(this.#timer));
  }

  /** How much the stream has received so far. */
  get bytes(): number {
    return this.#stream.bytes;
  }

  /** The events of the current read, or undefined at the end of the stream. */
  get current(): Promise<Events> {
    return this.#reading;
  }

  /** Starts the next read, once the current one has given its events. */
  advance(): void {
    this.#reading = this.#stream.read();
  }

  /** The same as `current`, but it gives up after `ms`. */
  within(ms: number): Promise<Events | typeof SILENT> {
    this.#deadline = Date.now() + ms;
    if (this.#deadline < this.#firesAt) this.#lookAfter(ms, false);
    return new Promise((resolve, reject) => {
      this.#wake = resolve;
      this.#reading.then(resolve, reject);
    });
  }

  /** Reads on from the current read until the stream ends or fails, or `hear` gives true. Only the first call counts. */
  drain(hear: (events: StreamResponse[]) => boolean): Promise<void> {
    const read = async (): Promise<void> => {
      for (let events = await this.#reading; events && !hear(events); ) events = await this.#stream.read();
    };
    this.#draining ??= read()
      .catch(() => {})
      .then(() => this.#stream.close());
    return this.#draining;
  }

  /** A program that was busy runs its timers before it reads its sockets, so silence is believed at the second look. */
  #lookAfter(ms: number, wasSilent: boolean): void {
    clearTimeout(this.#timer);
    this.#firesAt = Date.now() + ms;
    this.#timer = after(ms, () => {
      const left = this.#deadline - Date.now();
      this.#firesAt = Number.POSITIVE_INFINITY;
      if (left <= 0 && wasSilent) this.#wake?.(SILENT);
      else this.#lookAfter(Math.max(left, SECOND_LOOK_MS), left <= 0);
    });
  }
}

const SECOND_LOOK_MS = 5;
