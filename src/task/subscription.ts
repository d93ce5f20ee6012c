import type { Task } from "../../generated/types.js";
import { phaseOf } from "../answer/phase.js";
import { after, onAbort } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import type { Evidence } from "./evidence.js";
import type { Events, Listener } from "./listener.js";
import { idleMs } from "./plan.js";
import type { Following } from "./task-calls.js";

/**
 * Listens to a task while it is polled, to learn when to read it and what the store must come to hold. Its events are
 * not given to the reader, since servers drop or repeat some at the start of a subscription, and nothing shows it.
 */
export class Subscription {
  isOpen = false;
  /** The agent has said that the task ended. */
  hasEnded = false;
  /** When the latest event came, as from `Date.now()`. */
  heardAt = 0;
  #following: Following;
  #evidence: Evidence;
  #opensAt = 0;
  #wake: (() => void) | undefined;

  constructor(following: Following, evidence: Evidence) {
    this.#evidence = evidence;
    this.#following = following;
  }

  /** Subscribes, unless that was tried a short while ago. `task` is the latest whole read. */
  async keepOpen(task: Task): Promise<void> {
    const { plan, calls } = this.#following;
    if (!plan.mayStream || this.hasEnded || Date.now() < this.#opensAt) return;
    this.#opensAt = Number.POSITIVE_INFINITY;
    if (plan.session.version === "0.3") {
      // Each subscription makes the Python SDK 0.3 store an event twice. That SDK always gives the history.
      const brief = calls.givesHistoryUnasked === undefined && task.history?.length && (await calls.readBriefly());
      if (brief && !(brief instanceof A2AError)) this.#evidence.see(brief);
      if (calls.givesHistoryUnasked !== false) return;
    }
    this.watch(calls.subscribe());
  }

  /** Listens to a stream until it ends. Polls go on whatever becomes of it, and meet any failure that matters. */
  watch(listener: Listener): void {
    const { plan } = this.#following;
    this.#opensAt = Number.POSITIVE_INFINITY;
    const hear = (events: Events): boolean => {
      for (const event of events) {
        this.#evidence.hear(event, !this.isOpen);
        this.isOpen = true;
        this.hasEnded ||= phaseOf(plan.session.protocol, (event.statusUpdate ?? event.task)?.status.state) === "ended";
      }
      this.heardAt = Date.now();
      this.#wake?.();
      return this.hasEnded || listener.bytes > plan.session.limits.runBytes;
    };
    void listener.drain(hear).then(() => {
      this.#opensAt = Date.now() + idleMs(plan);
      if (this.isOpen) hear([]);
      this.isOpen = false;
    });
  }

  /** Waits for `ms`, or until an event makes `isEnough` true. */
  pause(ms: number, isEnough: () => boolean): Promise<void> {
    if (ms <= 0 || isEnough()) return Promise.resolve();
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        stopListening?.();
        this.#wake = undefined;
        resolve();
      };
      const timer = after(ms, end);
      let stopListening: (() => void) | undefined;
      this.#wake = (): void => void (isEnough() && end());
      stopListening = onAbort(this.#following.calls.scope, end);
    });
  }
}
