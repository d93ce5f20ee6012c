import type { Update } from "../../answer/update.js";
import { Scope, sleep } from "../../core/abort.js";
import { callAgent, type Reach } from "../../tools/call-agent.js";
import type { Approve } from "../../tools/follow-run.js";
import { readInput } from "../../tools/input.js";
import { type Report, STILL_WORKING } from "../../tools/report.js";

/** How long a task is followed for a model that may never ask again. */
const FOLLOW_MS = 30 * 60_000;
const MOST_KEPT = 100;

interface Listener {
  signal: AbortSignal;
  approve: Approve;
  onUpdate: ((update: Update) => void) | undefined;
}

interface Call {
  report: Promise<Report>;
  /** The first update that names a task. */
  named: Promise<Update>;
  /** Whoever waits for it now. */
  listener: Listener | undefined;
}

/**
 * The calls to one agent. A call that outlasts `waitMs` goes on, and the model's next wait for that task joins it.
 * Reading the task afresh would lose what only the stream had, such as tokens that the agent does not store.
 */
export class Calls {
  #kept = new Map<string, Call>();
  #reach: Reach;
  #waitMs: number;

  constructor(reach: Reach, waitMs: number) {
    [this.#reach, this.#waitMs] = [reach, waitMs];
  }

  async call(given: unknown, listener: Listener): Promise<Report> {
    const input = readInput(given);
    const { message, task_id: taskId = "" } = input.issues ? {} : input.value;
    const kept = message ? undefined : this.#kept.get(taskId);
    this.#kept.delete(taskId);
    const [own, wait] = [new Scope(), new Scope(listener.signal)];
    const call = kept ?? this.#start(given, own.signal);
    call.listener = listener;
    try {
      const outlasted = sleep(this.#waitMs, wait.signal).then(() => call.named);
      const first = await wait.race(Promise.race([call.report, outlasted]));
      if ("next" in first) return first;
      this.#keep(first.taskId ?? "", call);
      return { ...STILL_WORKING, taskId: first.taskId, contextId: first.contextId };
    } catch (error) {
      // Giving up a wait leaves the task running. Giving up the call that began it cancels the task first.
      if (kept) this.#keep(taskId, kept);
      else {
        own.abort(error);
        await Promise.allSettled([call.report]);
      }
      throw error;
    } finally {
      call.listener = undefined;
      wait.abort(undefined);
    }
  }

  #start(input: unknown, signal: AbortSignal): Call {
    let name: (update: Update) => void;
    const named = new Promise<Update>((resolve) => (name = resolve));
    const approve: Approve = (approval) => call.listener?.approve(approval);
    const onUpdate = (update: Update): void => {
      if (update.taskId) name(update);
      call.listener?.onUpdate?.(update);
    };
    const settings = { approve, streaming: true, waitMs: FOLLOW_MS, timeoutMs: FOLLOW_MS + 1000 };
    const report = callAgent(this.#reach, input, settings, { signal, onUpdate });
    const call: Call = { report, named, listener: undefined };
    return call;
  }

  #keep(taskId: string, call: Call): void {
    this.#kept.set(taskId, call);
    for (const oldest of this.#kept.keys()) if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
  }
}
