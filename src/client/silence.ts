import { after, type Timer } from "../core/abort.js";
import { A2AError } from "../core/errors.js";

/** How long a stream may be silent. Undefined is for ever. */
export interface SilenceLimits {
  /** Until the first event. Keep-alives do not count. */
  firstMs: number | undefined;
  /** Without any bytes, once the first event has come. */
  idleMs: number | undefined;
  /** Without an event, once the first has come. Keep-alives do not count. */
  eventMs?: number | undefined;
  /** `idleMs` holds before the first event too. */
  idleFromStart?: boolean | undefined;
}

/** Times each wait for events. Time between waits does not count, so a slow reader is never taken for a silent agent. */
export class SilenceTimer {
  #limits: SilenceLimits;
  #onSilence: (error: A2AError) => void;
  #isFirst = true;
  #waitingSince: number | undefined;
  #activeAt = 0;
  // It outlives a wait, and looks again when it fires, since a timer for each batch would be slow.
  #timer: Timer | undefined;

  constructor(limits: SilenceLimits, onSilence: (error: A2AError) => void) {
    this.#limits = limits;
    this.#onSilence = onSilence;
  }

  beginWait(): void {
    this.#waitingSince = this.#activeAt = Date.now();
    if (!this.#timer) this.#lookAfter(this.#nearestLimit(this.#waitingSince).left, false);
  }

  noteActivity(): void {
    this.#activeAt = Date.now();
  }

  endWait(): void {
    this.#waitingSince = undefined;
    if (this.#isFirst) this.stop();
    this.#isFirst = false;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** A program that was busy runs its timers before it reads its sockets, so silence is believed at the second look. */
  #lookAfter(delay: number, wasSilent: boolean): void {
    this.#timer = after(delay, () => {
      this.#timer = undefined;
      if (this.#waitingSince === undefined) return;
      const { left, ms } = this.#nearestLimit(this.#waitingSince);
      if (left > 0 || !wasSilent) this.#lookAfter(Math.max(left, 0), left <= 0);
      else {
        const message = `The stream was silent for longer than limits.idleMs (${ms} ms).`;
        this.#onSilence(new A2AError("TIMEOUT", message, { options: ["limits.idleMs"] }));
      }
    });
  }

  #nearestLimit(waitingSince: number): { left: number; ms: number } {
    const { firstMs = Infinity, eventMs = Infinity, idleMs = Infinity, idleFromStart } = this.#limits;
    const forEvent = this.#isFirst ? firstMs : eventMs;
    const forBytes = this.#isFirst && !idleFromStart ? Infinity : idleMs;
    const isEventNearer = waitingSince + forEvent < this.#activeAt + forBytes;
    const due = isEventNearer ? waitingSince + forEvent : this.#activeAt + forBytes;
    return { left: due - Date.now(), ms: isEventNearer ? forEvent : forBytes };
  }
}
