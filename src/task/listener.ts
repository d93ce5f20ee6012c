import type { StreamResponse } from "../../generated/types.js";
import type { EventReader } from "../client/events.js";
import { IdleTimer } from "../client/idle-timer.js";
import type { Scope } from "../core/abort.js";
import { nextBatch } from "../core/batches.js";

export const SILENT = Symbol("silent");

export type Events = readonly StreamResponse[];

/** A stream on which one can wait for a limited time, and then wait again, without losing what comes in between. */
export class Listener {
  /** The last wait ran out, and the current read has not finished since. */
  isSilent = false;
  /** The latest event that has been passed on. */
  last: StreamResponse | undefined;
  #stream: EventReader<StreamResponse>;
  #current: Promise<Events | undefined> | undefined;
  #draining: Promise<void> | undefined;
  #wake: (() => void) | undefined;
  #timer = new IdleTimer(Number.POSITIVE_INFINITY, () => this.#onSilence());

  constructor(stream: EventReader<StreamResponse>, scope: Scope) {
    this.#stream = stream;
    this.#current = nextBatch(stream);
    scope.onEnd(() => this.#timer.stop());
  }

  /** How much the stream has received so far. */
  get bytes(): number {
    return this.#stream.bytes;
  }

  /** A read that `take` does not give: the first, one that outlasts its wait, or the one that ends or fails. */
  get current(): Promise<Events | undefined> {
    this.#current ??= nextBatch(this.#stream);
    return this.#current;
  }

  /** Lets `take` go on after the events of the current read. */
  goOnAfter(events: Events): void {
    this.#current = undefined;
    this.last = events.at(-1);
  }

  /** As the stream's `take`, but it also gives undefined after a failure or `ms` of silence. `current` then says more. */
  take(ms: number, wake: () => void): Events | undefined {
    let events: Events | undefined;
    try {
      if (!this.#current) events = this.#stream.take(wake);
    } catch {
      // The stream throws it again for `current`.
    }
    if (events?.length === 0) {
      this.#wake = wake;
      this.#timer.beginWait(ms);
    } else {
      this.#timer.endWait();
      if (events) this.last = events[events.length - 1];
    }
    return events;
  }

  /** Waits for up to `ms` more on a read that `take` found silent. */
  async within(ms: number): Promise<Events | undefined | typeof SILENT> {
    if (this.isSilent) {
      this.#timer.beginWait(ms);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.isSilent ? SILENT : this.current;
  }

  /** Reads on from the current read until the stream ends or fails, or `hear` gives true. Only the first call counts. */
  drain(hear: (events: Events) => boolean): Promise<void> {
    const read = async (): Promise<void> => {
      for (let events = await this.current; events && !hear(events); ) events = await nextBatch(this.#stream);
    };
    this.#draining ??= read()
      .catch(() => {})
      .then(() => this.#stream.close());
    return this.#draining;
  }

  #onSilence(): void {
    const onRead = (): void => this.#endWait(false);
    if (!this.isSilent) this.current.then(onRead, onRead);
    this.#endWait(true);
  }

  #endWait(isSilent: boolean): void {
    const wake = this.#wake;
    this.#wake = undefined;
    this.#timer.endWait();
    this.isSilent = isSilent;
    wake?.();
  }
}
