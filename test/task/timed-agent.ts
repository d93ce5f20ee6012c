import { afterEach, beforeEach, vi } from "vitest";
import { A2AError, connect } from "../../src/index.js";

const ids = { taskId: "t1", contextId: "c1" };
const ENDED = /COMPLETED|FAILED|CANCELED/;
const SETTLED = /COMPLETED|FAILED|CANCELED|REQUIRED/;

export const message = (messageId, text, more = {}) => ({ messageId, role: "ROLE_AGENT", parts: [{ text }], ...more });
export const status = (state, text?, messageId = `m-${text}`, more = {}) => ({
  statusUpdate: {
    ...ids,
    status: { state: `TASK_STATE_${state}`, ...(text !== undefined && { message: message(messageId, text, more) }) },
  },
});
export const chunk = (artifactId, text, append = false, { name, ...more } = {}) => ({
  artifactUpdate: { ...ids, artifact: { artifactId, ...(name && { name }), parts: [{ text }] }, append, ...more },
});
export const chunks = (texts, artifactId = "a") => texts.map((text, index) => chunk(artifactId, text, index > 0));
export const working = status("WORKING");
export const done = status("COMPLETED");
/** The steps, each after a pause. */
export const paced = (ms, steps) => steps.flatMap((step) => [ms, step]);

export const httpError = (status, retryAfterMs?) =>
  new A2AError(status === 429 ? "RATE_LIMITED" : status > 501 ? "UNAVAILABLE" : "HTTP_ERROR", `HTTP ${status}`, {
    status,
    retryAfterMs,
  });
export const reset = () => new A2AError("UNREACHABLE", "The connection was reset.", { sent: true });

/** Random numbers from 0 to 1 that a seed decides (mulberry32). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Gives each test of the file a clock that only `inVirtualTime` moves, and the same jitter on every run. */
export function useVirtualTime() {
  const { random } = Math;
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 1e12 });
    Math.random = seeded(1);
  });
  afterEach(() => {
    vi.useRealTimers();
    Math.random = random;
  });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Moves the clock until the work is over: from timer to timer, or by `stepMs`, which is quicker among many. */
export async function inVirtualTime<T>(work: Promise<T>, longestMs = 600_000, stepMs = 0) {
  const endsAt = Date.now() + longestMs;
  let isOver = false;
  const end = () => {
    isOver = true;
  };
  work.then(end, end);
  for (;;) {
    await new Promise(setImmediate);
    if (isOver) return work;
    if (vi.getTimerCount() === 0 || Date.now() > endsAt) throw new Error("The run hangs.");
    if (stepMs) vi.advanceTimersByTime(stepMs);
    else vi.advanceTimersToNextTimer();
  }
}

/** Which of a task's status messages reach its history. */
const KEEPERS = {
  /** Each, once the next status has taken its place, as in the Python SDK. */
  previous: ({ history, status }) => status.message && history.push(status.message),
  /** The first under each id, as in the JavaScript SDK. */
  firstOfId: ({ history }, next) => next && !history.some(hasIdOf(next)) && history.push(next),
  /** The latest under each id, as in a table whose key is the id. */
  lastOfId({ history }, next) {
    const index = next ? history.findIndex(hasIdOf(next)) : -1;
    if (next) history[index < 0 ? history.length : index] = next;
  },
  nothing() {},
};
const hasIdOf = (one) => (other) => one.messageId === other.messageId;

/** The task that these writes leave in a database. */
export function taskAfter(writes, { keeps = "firstOfId", joins = false } = {}) {
  const task = { id: "t1", contextId: "c1", status: { state: "TASK_STATE_SUBMITTED" }, history: [] };
  const artifacts = new Map();
  for (const { statusUpdate, artifactUpdate, sent } of writes) {
    if (sent) {
      if (keeps === "previous") {
        KEEPERS.previous(task);
        task.status = { ...task.status, message: undefined };
      }
      task.history.push(sent);
    } else if (statusUpdate) {
      KEEPERS[keeps](task, statusUpdate.status.message);
      task.status = statusUpdate.status;
    } else if (artifactUpdate) {
      const { artifact, append } = artifactUpdate;
      const parts = append ? artifacts.get(artifact.artifactId)?.parts : undefined;
      if (!parts) artifacts.set(artifact.artifactId, { ...artifact, parts: [...artifact.parts] });
      else if (joins) parts[0] = { text: parts[0].text + artifact.parts[0].text };
      else parts.push(...artifact.parts);
    }
  }
  return { ...task, artifacts: [...artifacts.values()] };
}

function summaryOf({ task, statusUpdate, artifactUpdate }) {
  const textOf = ({ parts }) => parts.map(({ text }) => text.slice(0, 200)).join("|");
  if (artifactUpdate) return `chunk "${textOf(artifactUpdate.artifact)}"`;
  const { state, message, timestamp } = (task ?? statusUpdate).status;
  const shown = `${state.slice(11)}${message ? ` "${textOf(message)}"` : ""} ${timestamp?.slice(14, -1) ?? ""}`;
  return task ? `Task ${shown} history [${task.history.map(textOf)}] artifacts [${task.artifacts.map(textOf)}]` : shown;
}

const USUAL = {
  version: "1.0",
  /** How long the database takes to save an event. Statuses and chunks each keep their order. */
  saveMs: (_event) => 0,
  /** A status is never saved before the chunks that came first. */
  savesInOrder: true,
  /** How far behind the replica is that answers the next read. */
  lagMs: () => 0,
  readMs: () => 0,
  /** May throw, to refuse a read. */
  onRead(_count) {},
  /** How far the clock is off that dates a status. Without it, statuses have no time. */
  skewMs: ((_status) => 0) as ((status) => number) | undefined,
  /** How many events after its Task the stream gives that carries a message, and how it then stops. */
  cutAfter: () => Number.POSITIVE_INFINITY,
  cutsCleanly: false,
  staysOpen: false,
  /** A subscription hears nothing for this long after its Task. Without it, subscriptions are refused. */
  deafMs: (() => 0) as (() => number) | undefined,
  /** A subscription loses nothing, and first gives the latest event again. */
  repeats: false,
  /** On 0.3 the Python SDK gives the history to a read that does not ask for it, and the JavaScript SDK does not. */
  givesHistoryUnasked: false,
};

/**
 * An agent that works by the clock, whoever listens, behind a database and its replicas.
 * Each of `turns` lists what one turn does: an event is published, and a number is a pause.
 */
export function timedAgent(turns, changes = {}) {
  const how = { ...USUAL, ...changes };
  const began = Date.now();
  const writes = [];
  const savedAt = { status: 0, chunk: 0 };
  const listeners = new Set<(event) => void>();
  const timers = new Set();
  /** `story` has a line for each call, each event that left on a stream, and each task that a read gave. */
  const log = { calls: [], reads: [], story: [], published: [], messages: 0 };
  const tell = (line) => log.story.push(`${Date.now() - began} ms: ${line}`);
  let steps = [];

  const wait = (ms, signal?) =>
    new Promise<void>((resolve) => {
      const end = () => {
        clearTimeout(timer);
        timers.delete(timer);
        resolve();
      };
      const timer = setTimeout(end, ms);
      timers.add(timer);
      signal?.addEventListener("abort", end);
    });
  const storedAt = (time) =>
    taskAfter(
      writes.filter(({ at }, index) => at <= time || index === 0).map(({ event }) => event),
      how,
    );

  function save(event, ms) {
    const lane = event.artifactUpdate && !how.savesInOrder ? "chunk" : "status";
    savedAt[lane] = Math.max(savedAt[lane], Date.now() + ms);
    writes.push({ at: savedAt[lane], event });
  }

  function publish(step) {
    const event = structuredClone(step);
    const { status } = event.statusUpdate ?? {};
    if (status && how.skewMs) status.timestamp = new Date(Date.now() + how.skewMs(status)).toISOString();
    save(event, how.saveMs(event));
    log.published.push(event);
    for (const hear of listeners) hear(event);
  }

  async function work(own) {
    while (steps === own && own.length > 0) {
      const step = own.shift();
      if (typeof step === "number") await wait(step);
      else publish(step);
    }
  }

  /** Takes a message. The work starts once the caller has had a moment to listen. */
  function take({ message: sent }) {
    save({ sent }, 0);
    steps = [0, ...turns[log.messages++]];
    void work(steps);
    return storedAt(Number.POSITIVE_INFINITY);
  }

  async function* listen(first, signal, { count = Number.POSITIVE_INFINITY, deafMs = 0, staysOpen = false }) {
    const queue = [...first];
    const hearsAt = Date.now() + deafMs;
    let wake = () => {};
    const hear = (event) => {
      if (Date.now() >= hearsAt) queue.push(event);
      wake();
    };
    listeners.add(hear);
    signal.addEventListener("abort", () => wake(listeners.delete(hear)));
    try {
      for (let left = count + 1; left > 0; left--) {
        while (queue.length === 0 && !signal.aborted) {
          await new Promise((resolve) => {
            wake = resolve;
          });
        }
        signal.throwIfAborted();
        const event = queue.shift();
        tell(`stream gives ${summaryOf(event)}`);
        yield structuredClone(event);
        if (SETTLED.test(event.statusUpdate?.status.state) && !staysOpen) return;
      }
      if (!how.cutsCleanly) throw reset();
    } finally {
      listeners.delete(hear);
    }
  }

  async function read({ historyLength }, signal) {
    const entry = { at: Date.now() - began, bytes: 0 };
    how.onRead(log.reads.push(entry));
    const task = storedAt(Date.now() - how.lagMs());
    if (historyLength === 0 && !(how.version === "0.3" && how.givesHistoryUnasked)) task.history = [];
    else if (historyLength) task.history = task.history.slice(-historyLength);
    const ms = how.readMs();
    if (ms) await wait(ms, signal);
    signal?.throwIfAborted();
    const json = JSON.stringify(task);
    entry.bytes = json.length;
    tell(`read gives ${summaryOf({ task })}`);
    return JSON.parse(json);
  }

  const transport = {
    async unary({ method, request, signal }) {
      log.calls.push(method.name);
      if (method.name !== "GetTask") tell(method.name);
      if (method.name === "GetTask") return read(request, signal);
      if (method.name === "CancelTask") {
        if (steps.length === 0) throw new A2AError("TASK_NOT_CANCELABLE", "The task is not running.");
        steps = [];
        publish(status("CANCELED"));
      } else {
        const task = take(request);
        if (request.configuration?.returnImmediately) return structuredClone({ task });
        while (steps.length > 0) await wait(100);
      }
      const task = structuredClone(storedAt(Number.POSITIVE_INFINITY));
      return method.name === "CancelTask" ? task : { task };
    },
    async *stream({ method, request, signal }) {
      log.calls.push(method.name);
      tell(method.name);
      if (method.name !== "SubscribeToTask") {
        const task = take(request);
        return yield* listen([{ task }], signal, { count: how.cutAfter(), staysOpen: how.staysOpen });
      }
      const task = storedAt(Date.now() - how.lagMs());
      if (!how.deafMs || ENDED.test(task.status.state))
        throw new A2AError("UNSUPPORTED_OPERATION", "The task cannot be subscribed to.");
      const again = how.repeats ? log.published.slice(-1) : [];
      yield* listen([{ task }, ...again], signal, { deafMs: how.repeats ? 0 : how.deafMs() });
    },
  };

  return {
    log,
    tell,
    connect: (options = {}) => connectTo(transport, options, how.version),
    stored: () => storedAt(Number.POSITIVE_INFINITY),
    /** The streams that are open, and the timers that are not the agent's. */
    leftOver: () => ({ streams: listeners.size, timers: vi.getTimerCount() - timers.size }),
  };
}

export function connectTo(transport, options = {}, protocolVersion = "1.0") {
  const card = {
    name: "Test",
    description: "An agent for tests.",
    version: "1",
    supportedInterfaces: [{ url: "https://agent.example", protocolBinding: "JSONRPC", protocolVersion }],
    capabilities: { streaming: true },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [],
  };
  return connect(card, { transport, ...options });
}
