import { after, type Timer } from "../core/abort.js";

/** Long enough for the event loop to read its sockets in between. */
const SECOND_LOOK_MS = 5;

/** Times each wait for a stream. Time between waits does not count, so a slow reader is never taken for a silent agent. */
export class IdleTimer {
  #ms: number;
  #onIdle: () => void;
  /** Undefined while nobody waits. */
  #quietSince: number | undefined;
  // It outlives a wait, and looks again when it fires, since a timer for each batch would be slow.
  #timer: Timer | undefined;

  constructor(ms: number, onIdle: () => void) {
    this.#ms = ms;
    this.#onIdle = onIdle;
  }

  /** `ms` is the limit for this wait and later ones. */
  beginWait(ms = this.#ms): void {
    this.#quietSince = Date.now();
    if (!this.#timer || ms < this.#ms) this.#lookAfter(ms, false);
    this.#ms = ms;
  }

  noteActivity(): void {
    if (this.#quietSince !== undefined) this.#quietSince = Date.now();
  }

  endWait(): void {
    this.#quietSince = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** A program that was busy runs its timers before it reads its sockets, so silence is believed at the second look. */
  #lookAfter(delay: number, wasIdle: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = after(delay, () => {
      this.#timer = undefined;
      if (this.#quietSince === undefined) return;
      const left = this.#quietSince + this.#ms - Date.now();
      if (left <= 0 && wasIdle) this.#onIdle();
      else this.#lookAfter(Math.max(left, SECOND_LOOK_MS), left <= 0);
    });
  }
}
