import { A2AError, connect } from "../../src/index.js";
import { cardFor } from "../support/server.js";

const ids = { taskId: "t1", contextId: "c1" };

/** Stores an event as the official servers do. They differ in when a status's message enters the history. */
export function store(task, { statusUpdate, artifactUpdate }, { keeps, joins }) {
  const next = structuredClone(task);
  if (statusUpdate) {
    const message = (keeps === "previous" ? task.status : statusUpdate.status).message;
    const isKept =
      keeps === "previous" ||
      (keeps === "firstOfId" && !task.history.some((each) => each.messageId === message?.messageId));
    if (message && isKept) next.history.push(message);
    next.status = statusUpdate.status;
    return next;
  }
  const { artifact, append } = structuredClone(artifactUpdate);
  const known = next.artifacts.find(({ artifactId }) => artifactId === artifact.artifactId);
  if (!known) next.artifacts.push(artifact);
  else if (!append) known.parts = artifact.parts;
  else {
    for (const part of artifact.parts) {
      const last = known.parts.at(-1);
      if (joins && last?.text !== undefined && part.text !== undefined) last.text += part.text;
      else known.parts.push(part);
    }
  }
  return next;
}

/**
 * An agent behind a database and a bad network. Each of `turns` lists the events of one turn.
 * `dice` gives the whole numbers that decide each cut, lag and step.
 */
export function simulatedAgent(turns, behaviour, dice) {
  let rolls = 0;
  const roll = (most) => dice[rolls++ % dice.length] % (most + 1);
  /** Every state that the stored task has been in. */
  const versions = [];
  let pending = [];
  let clock = 0;
  let reads = 0;
  const stamp = (status) =>
    behaviour.stamps ? { ...status, timestamp: new Date(1e12 + 7 * ++clock).toISOString() } : status;

  function step() {
    const event = pending.shift();
    if (!event) return undefined;
    const sent = event.artifactUpdate
      ? { artifactUpdate: { ...ids, ...event.artifactUpdate } }
      : { statusUpdate: { ...ids, status: stamp(event.statusUpdate.status) } };
    versions.push(store(versions.at(-1), sent, behaviour));
    return sent;
  }

  function begin({ message }) {
    const fresh = {
      id: "t1",
      contextId: "c1",
      status: stamp({ state: "TASK_STATE_SUBMITTED" }),
      artifacts: [],
      history: [],
    };
    const task = structuredClone(versions.at(-1) ?? fresh);
    if (behaviour.keeps === "previous" && task.status.message) {
      task.history.push(task.status.message);
      delete task.status.message;
    }
    task.history.push(message);
    versions.push(task);
    pending = [...turns.shift()];
    return { task: structuredClone(task) };
  }

  const cut = () => new A2AError("UNREACHABLE", "The connection was reset.", { sent: true });
  const transport = {
    async unary({ method, request }) {
      if (method.name === "SendMessage") return begin(request);
      reads++;
      for (let steps = roll(3) || reads % 2; steps > 0; steps--) step();
      // A replica is behind by some writes, and catches up once they stop.
      const lag = pending.length > 0 || reads % 3 === 0 ? roll(behaviour.lag) : 0;
      return structuredClone(versions.at(-1 - lag) ?? versions[0]);
    },
    async *stream({ method, request }) {
      if (method.name === "SubscribeToTask") {
        const dropped = step();
        yield { task: structuredClone(versions.at(-1 - roll(1)) ?? versions[0]) };
        if (dropped && roll(1)) yield dropped;
        for (let left = roll(4); left > 0 && pending.length > 0; left--) yield step();
        return;
      }
      yield begin(request);
      for (let left = behaviour.cuts ? roll(pending.length) : pending.length; left > 0 && pending.length > 0; left--)
        yield step();
      if (pending.length > 0 && roll(1)) throw cut();
    },
  };
  return { versions, roll, connect: () => connect(cardFor("https://agent.example"), { transport }) };
}
