import { isDeepStrictEqual } from "node:util";
import type { StreamResponse, TaskState } from "../../../generated/types.js";
import { quote } from "../../core/errors.js";
import { isSettled, isTerminal } from "../../core/states.js";
import { lintStream } from "../../validate/lint.js";
import { missingArtifacts } from "../artifacts.js";
import { leaveAtOnce, type Reply } from "../call.js";
import { type Check, Skip } from "../check.js";
import { type Probe, resultOf, taskIdOf } from "../probe.js";
import { hasErrorReply } from "../refusal.js";
import { finishedTask, holdsStill, needsCapability, runningTask, tooQuick } from "../subjects.js";

type Stream = Reply<StreamResponse>;

/** How long an agent is given to notice that a stream has been closed. */
const NOTICE_MS = 300;

/** The checks of form report these on every reply. */
const RULES_OF_FORM = ["message-role", "message-context", "auth-unexplained"];

function lastState({ values }: Stream): TaskState | undefined {
  return values.flatMap(({ task, statusUpdate }) => (task ?? statusUpdate)?.status.state ?? []).at(-1);
}

function* ruleFaults(probe: Probe, stream: Stream, severity: "error" | "warning"): Generator<string> {
  const { version } = probe.endpoint;
  // 0.3 does not say when a stream closes.
  if (stream.stop === "left open" && severity === (version === "0.3" ? "warning" : "error"))
    yield "The stream stayed open after its last event.";
  // A malformed stream is reported as that, and the client's reading of it still has its order.
  const events = probe.formFault(stream) ? stream.values : stream.sent;
  const call = stream.method.read ? "subscription" : "new";
  const partial = stream.stop === "unfinished" || stream.error !== undefined;
  for (const { rule, path, message, ...issue } of lintStream(events, { call, partial, version }))
    if (issue.severity === severity && !RULES_OF_FORM.includes(rule)) yield `${path}: ${message} (${rule})`;
}

function ownStream(probe: Probe): Stream {
  needsCapability(probe, "streaming");
  const { seen } = probe;
  if (!seen.stream) throw new Skip("no stream was opened");
  return seen.stream;
}

interface Subscription {
  leave(): void;
  reply: Promise<Stream>;
}

/** Settles once the subscription has its first event, or has ended. */
function subscribe(probe: Probe, id: string): Promise<Subscription> {
  return new Promise((resolve, reject) => {
    const reply: Promise<Stream> = probe.call(
      "subscribeToTask",
      { id },
      { onOpen: (leave) => resolve({ leave, reply }) },
    );
    reply.then(() => resolve({ leave() {}, reply }), reject);
  });
}

/** Waits for the end of subscriptions. A task that is not known to end by itself is canceled to bring that about. */
async function endOf(probe: Probe, id: string, subscriptions: Subscription[]): Promise<Stream[]> {
  if (probe.endpoint.settings.slowText || !isSettled(probe.seen.task?.status.state))
    await probe.attempt("cancelTask", { id });
  const streams = await Promise.all(subscriptions.map(({ reply }) => reply));
  const isRefused = streams.some(({ values }) => values.length === 0);
  // The task may have ended before a subscription reached it.
  if (isRefused && !probe.endpoint.settings.slowText && isSettled((await probe.result("getTask", { id })).status.state))
    throw tooQuick();
  return streams;
}

export const STREAM_CHECKS: readonly Check<Probe>[] = [
  {
    id: "send-stream",
    name: "SendStreamingMessage gives events",
    sections: { "1.0": "3.1.2", "0.3": "7.2" },
    after: ["send-message"],
    async *run(probe) {
      needsCapability(probe, "streaming");
      const reply = await probe.call("sendStreamingMessage", probe.message({}, {}));
      if (reply.values.length > 0) probe.seen.stream = reply;
      if (reply.error) yield reply.error.message;
      else if (reply.values.length === 0) yield "The stream ended with no event.";
    },
  },
  {
    id: "stream-order",
    name: "A stream's events are in order, and it closes after the last",
    sections: { "1.0": "3.1.2, 3.5.2", "0.3": "7.2" },
    run: (probe) => ruleFaults(probe, ownStream(probe), "error"),
  },
  {
    id: "stream-advice",
    name: "A stream has nothing that other clients trip on",
    sections: { "1.0": "3.1.2", "0.3": "7.2" },
    isAdvice: true,
    after: ["stream-order"],
    run: (probe) => ruleFaults(probe, ownStream(probe), "warning"),
  },
  {
    id: "stream-stored",
    name: "GetTask has the state and the artifacts that the stream gave",
    sections: { "1.0": "3.1.3", "0.3": "7.3" },
    after: ["get-task", "stream-order"],
    async *run(probe) {
      const stream = ownStream(probe);
      const [id, state] = [taskIdOf(stream), lastState(stream)];
      if (!id || !holdsStill(state)) throw new Skip("the stream did not bring a task to an end");
      // An agent may store an event just after it has sent it.
      const { status, artifacts } = await probe.waitFor(id);
      if (status.state !== state) yield `The stream ended in ${state}, but the task is in ${status.state}.`;
      const streamed = stream.values.flatMap(({ artifactUpdate }) => artifactUpdate?.artifact ?? []);
      for (const missing of missingArtifacts(streamed, artifacts))
        yield `The task lacks the artifact ${quote(missing)}.`;
    },
  },
  {
    id: "stream-left",
    name: "A task goes on when the stream that started it is closed",
    sections: { "1.0": "3.5.2" },
    // The section requires this only of a task that has several streams.
    isAdvice: true,
    after: ["send-stream", "stream-stored"],
    async *run(probe) {
      if (!taskIdOf(ownStream(probe))) throw new Skip("no task was started");
      const request = probe.message({ text: probe.endpoint.settings.slowText }, {});
      const stream = await probe.call("sendStreamingMessage", request, { onOpen: leaveAtOnce });
      const id = taskIdOf(stream);
      if (!id || isSettled(lastState(stream))) throw tooQuick();
      const { status } = await probe.waitFor(id, isSettled, NOTICE_MS);
      if (status.state === "TASK_STATE_CANCELED") yield "The task was canceled when its stream was closed.";
    },
  },
  {
    id: "subscribe",
    name: "SubscribeToTask follows a running task to its end",
    sections: { "1.0": "3.1.6", "0.3": "7.9" },
    after: ["stream-order", "cancel"],
    async *run(probe) {
      needsCapability(probe, "streaming");
      const { id } = await runningTask(probe);
      const subscription = await subscribe(probe, id);
      for (const stream of await endOf(probe, id, [subscription])) {
        // 0.3 sends only what is new, so a quiet task brings nothing.
        if (probe.endpoint.version === "0.3" && stream.error?.code === "TIMEOUT") throw new Skip("no event came");
        resultOf(stream);
        if (taskIdOf(stream) !== id)
          yield `Asked for the task ${quote(id)}, the agent sent ${quote(taskIdOf(stream))}.`;
        yield* ruleFaults(probe, stream, "error");
        if (stream.stop === "unfinished" && isTerminal((await probe.result("getTask", { id })).status.state))
          yield "The task ended, and the stream neither said so nor closed.";
      }
    },
  },
  {
    id: "subscribers",
    name: "Subscribers get the same events, and one that leaves does not disturb the others",
    sections: { "1.0": "3.5.2" },
    after: ["subscribe"],
    async *run(probe) {
      needsCapability(probe, "streaming");
      const { id } = await runningTask(probe);
      const staying = [await subscribe(probe, id), await subscribe(probe, id)];
      const leaving = await subscribe(probe, id);
      leaving.leave();
      await leaving.reply;
      const streams = await endOf(probe, id, staying);
      if (streams.some((stream) => hasErrorReply(stream) && stream.values.length === 0))
        throw new Skip("the agent serves one subscriber at a time, as it may");
      if (streams.every(({ stop }) => stop === "unfinished")) throw new Skip("the task did not finish");
      for (const stream of streams) {
        resultOf(stream);
        if (!isSettled(lastState(stream))) return yield "A subscriber did not get the task's final status.";
      }
      // Each begins with its own snapshot, and the later one may have missed the first updates.
      const [earlier = [], later = []] = streams.map(({ values }) => values.filter(({ task }) => !task));
      if (!isDeepStrictEqual(earlier.slice(earlier.length - later.length), later))
        yield "Two subscribers got different events.";
    },
  },
  {
    id: "subscribe-finished",
    name: "SubscribeToTask of a finished task is UnsupportedOperationError",
    sections: { "1.0": "3.1.6" },
    run(probe) {
      needsCapability(probe, "streaming");
      return probe.refusal("UNSUPPORTED_OPERATION", "subscribeToTask", { id: finishedTask(probe).id });
    },
  },
];
