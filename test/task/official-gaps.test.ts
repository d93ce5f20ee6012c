import { setTimeout as sleep } from "node:timers/promises";
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import * as current from "@a2a-js/sdk/server";
import * as currentRoutes from "@a2a-js/sdk/server/express";
import * as old from "a2a-sdk-v03/server";
import * as oldRoutes from "a2a-sdk-v03/server/express";
import express from "express";
import { describe, expect, test } from "vitest";
import { connect } from "../../src/index.js";
import { oldCardFor } from "../support/official-v03.js";
import { textOf } from "../support/payloads.js";
import { cardFor, listen } from "../support/server.js";

const TOKENS = ["The", " answer", " is", " forty", "-two."];
const WHOLE = TOKENS.join("");

const oldMessage = (messageId, text) => ({
  kind: "message",
  messageId,
  role: "agent",
  parts: [{ kind: "text", text }],
});

/** Each SDK, with the events that an executor publishes through it. */
const SDKS = {
  "1.0": {
    server: current,
    routes: currentRoutes,
    card: (url) => AgentCard.fromJSON(cardFor(url)),
    task: ({ taskId: id, contextId }, sent) =>
      current.AgentEvent.task(
        Task.fromJSON({ id, contextId, status: { state: "TASK_STATE_WORKING" }, history: [Message.toJSON(sent)] }),
      ),
    status(ids, state, text) {
      const message = text && { messageId: "same", role: "ROLE_AGENT", parts: [{ text }] };
      const status = { state: `TASK_STATE_${state.toUpperCase()}`, message };
      return current.AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status }));
    },
    artifact: (ids, text) =>
      current.AgentEvent.artifactUpdate(
        TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact: { artifactId: "a", parts: [{ text }] } }),
      ),
  },
  "0.3": {
    server: old,
    routes: oldRoutes,
    card: oldCardFor,
    task: ({ taskId: id, contextId }, sent) => ({
      kind: "task",
      id,
      contextId,
      status: { state: "working" },
      history: [sent],
    }),
    status: (ids, state, text) => ({
      kind: "status-update",
      ...ids,
      final: state !== "working",
      status: { state, message: text && oldMessage("same", text) },
    }),
    artifact: (ids, text) => ({
      kind: "artifact-update",
      ...ids,
      artifact: { artifactId: "a", parts: [{ kind: "text", text }] },
    }),
  },
};

/** An official server whose store copies and takes 5 ms. `script` is what its agent does after it has made the task. */
async function start(version, script, onTestFinished) {
  const sdk = SDKS[version];
  const app = express();
  const server = await listen(app);
  onTestFinished(() => server.close());
  const memory = new sdk.server.InMemoryTaskStore();
  const store = {
    save: (task, context) => sleep(5, structuredClone(task)).then((copy) => memory.save(copy, context)),
    load: async (id, context) => sleep(5, structuredClone(await memory.load(id, context))),
  };
  const reads = [];
  let endsStreams = true;
  let noteSubscription = () => {};
  const subscribed = new Promise((resolve) => {
    noteSubscription = resolve;
  });
  const executor = {
    async execute({ taskId, contextId, userMessage }, bus) {
      const ids = { taskId, contextId };
      bus.publish(sdk.task(ids, userMessage));
      await script({
        say: (text) => bus.publish(sdk.status(ids, "working", text)),
        produce: (text) => bus.publish(sdk.artifact(ids, text)),
        answer: (text) => bus.publish({ ...oldMessage("answer", text), ...ids }),
        complete: () => bus.publish(sdk.status(ids, "completed")),
        // Tokens that nobody hears and nothing stores leave no trace, so the agent waits for a listener.
        subscribed: Promise.race([subscribed.then(() => sleep(20)), sleep(10_000, undefined, { ref: false })]),
      });
    },
    async cancelTask() {},
  };
  const requestHandler = new sdk.server.DefaultRequestHandler(sdk.card(`${server.url}/a2a`), store, executor);
  app.use("/.well-known/agent-card.json", sdk.routes.agentCardHandler({ agentCardProvider: requestHandler }));
  app.use(express.json({ limit: "2mb" }), ({ body }, response, next) => {
    const { write } = response;
    if (/subscribe/i.test(body.method)) {
      response.write = (...given) => {
        noteSubscription();
        return write.apply(response, given);
      };
    }
    if (body.method === "message/stream" && !endsStreams) response.end = () => response.write(":\n\n", cut);
    if (/get/i.test(body.method)) response.on("finish", () => reads.push(Number(response.get("content-length"))));
    next();
  });
  app.use("/a2a", sdk.routes.jsonRpcHandler({ requestHandler, userBuilder: sdk.routes.UserBuilder.noAuthentication }));
  const agent = await connect(server.url);
  onTestFinished(() => agent.close());
  const cut = () => {
    for (const socket of server.sockets) socket.destroy();
  };
  const cutInsteadOfEnding = () => {
    endsStreams = false;
  };
  return { agent, cut, cutInsteadOfEnding, memory, reads };
}

/** A result's text, or "an error" for one that names its task. */
const outcomeOf = (result) =>
  result.then(
    ({ ok, text }) => (ok ? text : "not ok"),
    (error) => (error.code === "INVALID_RESPONSE" && error.taskId ? "an error" : Promise.reject(error)),
  );

/** Reads a run, and cuts its stream once the updates have had `text`. */
async function cutAt(text, run, cut) {
  let heard = "";
  let isCut = false;
  for await (const update of run) {
    heard += update.text;
    if (!isCut && heard === text) cut();
    isCut ||= heard === text;
  }
  return run.result();
}

describe.concurrent.each(Object.keys(SDKS))("the official %s server with a slow store", (version) => {
  describe.each([
    ["sends two tokens, and later the rest", 2, 0, 30],
    ["sends one token, and later the rest at once", 1, 0, 0],
    ["thinks, and then sends all its tokens at once", 0, 1200, 0],
    ["thinks, and then sends its tokens quickly", 0, 1200, 5],
    ["sends its tokens so slowly that polls catch some", 0, 0, 300],
  ])("whose agent %s, under one id,", (_, early, thinkMs, gapMs) => {
    const script = async ({ say, complete, subscribed }) => {
      TOKENS.slice(0, early).forEach(say);
      await Promise.all([subscribed, sleep(thinkMs)]);
      for (const token of TOKENS.slice(early)) {
        say(token);
        if (gapMs) await sleep(gapMs);
      }
      complete();
    };
    // A subscription that began before the first token has heard the whole answer.
    const right = early === 0 ? [WHOLE] : [WHOLE, "an error"];

    test("gives no part of the answer as the whole after a cut", async ({ onTestFinished }) => {
      const { agent, cut } = await start(version, script, onTestFinished);
      expect(await outcomeOf(cutAt(TOKENS.slice(0, early).join(""), agent.stream("go"), cut))).toBeOneOf(right);
    });

    test("gives no part of the answer as the whole with waitMs", async ({ onTestFinished }) => {
      const { agent } = await start(version, script, onTestFinished);
      expect(await outcomeOf(agent.send("go", { waitMs: 25_000 }))).toBeOneOf(right);
    });
  });

  test("gives tokens under one id whole to a wait that streams", async ({ onTestFinished }) => {
    const script = ({ say, complete }) => complete(TOKENS.forEach(say));
    const { agent } = await start(version, script, onTestFinished);
    expect(await textOf(agent.stream("go", { waitMs: 25_000, streaming: true }))).toBe(WHOLE);
  });

  test("is not asked again and again for a prompt of 1 MB", async ({ onTestFinished }) => {
    const script = async ({ produce, complete }) => complete(produce(await sleep(3000, "Read.")));
    const { agent, reads } = await start(version, script, onTestFinished);
    expect(await agent.send("x".repeat(1e6), { waitMs: 25_000 })).toMatchObject({ ok: true, text: "Read." });
    expect(reads.filter((bytes) => bytes > 1e6).length).toBeOneOf([1, 2, 3]);
  });
});

describe.concurrent("the official 0.3 server, whose agent publishes a Task and then a Message,", () => {
  const script = ({ answer }) => answer(WHOLE);

  test.for([
    ["send", {}],
    ["stream", {}],
    ["stream", { waitMs: 25_000, streaming: true }],
  ])("gives the Message as the answer to %s with %j", async ([method, options], { onTestFinished }) => {
    const { agent } = await start("0.3", script, onTestFinished);
    const run = agent[method]("go", { ...options, timeoutMs: 10_000 });
    if (method === "stream") expect(await textOf(run)).toBe(WHOLE);
    const result = await (run.result?.() ?? run);
    expect(result).toMatchObject({ ok: true, text: WHOLE });
  });

  test("is not taken at its word where the stream is cut right after the Message", async ({ onTestFinished }) => {
    const { agent, cutInsteadOfEnding, memory } = await start("0.3", ({ answer }) => answer("On it"), onTestFinished);
    cutInsteadOfEnding();
    const run = agent.stream("go");
    for await (const { kind, taskId } of run) {
      if (kind !== "message") continue;
      // The server has stopped listening to this executor, so a worker stores the end of the task.
      const artifacts = [{ artifactId: "a", parts: [{ kind: "text", text: WHOLE }] }];
      const finished = { ...(await memory.load(taskId)), status: { state: "completed" }, artifacts };
      setTimeout(() => memory.save(finished), 300);
    }
    expect(await run.result()).toMatchObject({ ok: true, text: WHOLE });
  });
});
