import type { Update } from "../answer/update.js";
import { Scope, sleep } from "../core/abort.js";
import { timedOut } from "../core/limits.js";
import { callAgent, type Reach, type ToolCallOptions } from "./call-agent.js";
import type { Approve } from "./follow-run.js";
import { readInput } from "./input.js";
import { type Report, STILL_WORKING } from "./report.js";
import { reportError } from "./report-error.js";

/** How long a task is followed for a model that may never ask again. */
const FOLLOW_MS = 30 * 60_000;
const MOST_KEPT = 100;

interface CallsSettings {
  waitMs: number;
  /** Ends a call that has no task to come back to. */
  timeoutMs: number;
  /** Default: that of whoever waits for the call. */
  approve?: Approve | undefined;
  /** Without this, a wait joins a call only if the agent lets its caller read the task. */
  hasOneUser?: boolean;
}

interface Listener {
  approve?: Approve | undefined;
  onUpdate?: ToolCallOptions["onUpdate"];
}

interface Call {
  report: Promise<Report>;
  /** The ids of its task, once they are known. */
  named: Promise<Pick<Report, "taskId" | "contextId">>;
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
  #settings: CallsSettings;

  constructor(reach: Reach, settings: CallsSettings) {
    this.#reach = reach;
    this.#settings = settings;
  }

  async call(given: unknown, options: ToolCallOptions = {}, approve?: Approve): Promise<Report> {
    const { waitMs, timeoutMs, hasOneUser } = this.#settings;
    const { abortSignal: signal = options.signal, onUpdate } = options;
    signal?.throwIfAborted();
    const read = readInput(given);
    const input = read.issues ? {} : read.value;
    const kept = input.message ? undefined : this.#kept.get(input.task_id ?? "");
    if (kept && !hasOneUser) {
      const stored = await callAgent(this.#reach, input, { waitMs: 0, timeoutMs }, { ...options, onUpdate: undefined });
      if (stored.isError) return stored;
    }
    const [own, wait] = [new Scope(), new Scope(signal)];
    const call = kept ?? this.#start(given, { ...options, abortSignal: own.signal });
    const listener = { approve, onUpdate };
    call.listener = listener;
    const timeout = timedOut("The call", "timeoutMs", timeoutMs);
    wait.abortAfter(timeoutMs, () => timeout);
    try {
      const asked = input.task_id ? [{ taskId: input.task_id, contextId: input.context_id }] : [];
      const outlasted = sleep(waitMs, wait).then(() => Promise.race([call.named, ...asked]));
      const first = await wait.race(Promise.race([call.report, outlasted]));
      if ("next" in first) {
        // Any other task may have moved on by the next wait.
        if (kept && first.status !== "completed") this.#kept.delete(input.task_id ?? "");
        return first;
      }
      if (!kept) void call.named.then(({ taskId = "" }) => this.#keep(taskId, call));
      return { ...STILL_WORKING, taskId: first.taskId, contextId: first.contextId };
    } catch (error) {
      // Giving up a wait leaves the task running. Giving up the call that began it cancels the task first.
      if (!kept) {
        own.abort(error);
        await Promise.allSettled([call.report]);
      } else if (!wait.aborted) this.#kept.delete(input.task_id ?? "");
      if (error === timeout) return reportError(timeout, input, { hasBegun: true, task: undefined });
      throw error;
    } finally {
      if (call.listener === listener) call.listener = undefined;
      wait.abort(undefined);
    }
  }

  #start(input: unknown, options: ToolCallOptions): Call {
    let name: ((update: Update) => void) | undefined;
    const named = new Promise<Update>((resolve) => (name = resolve));
    const onUpdate = (update: Update): void => {
      if (name && update.taskId) {
        name(update);
        name = undefined;
        // The task has taken a new message, so an earlier call's result is out of date.
        this.#kept.delete(update.taskId);
      }
      call.listener?.onUpdate?.(update);
    };
    const { approve = (approval) => call.listener?.approve?.(approval) } = this.#settings;
    const settings = { approve, streaming: true, waitMs: FOLLOW_MS, timeoutMs: FOLLOW_MS + 1000 };
    const report = callAgent(this.#reach, input, settings, { ...options, onUpdate });
    const call: Call = { report, named, listener: undefined };
    return call;
  }

  #keep(taskId: string, call: Call): void {
    this.#kept.set(taskId, call);
    for (const oldest of this.#kept.keys()) if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
  }
}
