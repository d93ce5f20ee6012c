import { setTimeout as sleep } from "node:timers/promises";
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import * as current from "@a2a-js/sdk/server";
import * as currentRoutes from "@a2a-js/sdk/server/express";
import * as old from "a2a-sdk-v03/server";
import * as oldRoutes from "a2a-sdk-v03/server/express";
import express from "express";
import { describe, expect, test } from "vitest";
import { oldCardFor } from "../support/official-v03.js";
import { textOf } from "../support/payloads.js";
import { cardFor, open, serve } from "../support/server.js";

// Many chunks are equal, so one that is dropped or repeated cannot be found by its text.
const CHUNKS = Array.from({ length: 40 }, (_, index) => (index % 5 === 0 ? `${index} ` : "ha "));
const WHOLE = CHUNKS.join("");

/** A store that copies and takes 3 to 5 ms, as a database does. */
function slowStore(store) {
  let calls = 0;
  const wait = () => sleep(3 + (calls++ % 3));
  return {
    async save(task, context) {
      const copy = structuredClone(task);
      await wait();
      await store.save(copy, context);
    },
    async load(id, context) {
      const copy = structuredClone(await store.load(id, context));
      await wait();
      return copy;
    },
  };
}

const VERSIONS = {
  "1.0": {
    server: current,
    routes: currentRoutes,
    card: (url) => AgentCard.fromJSON(cardFor(url)),
    start: (ids, message) =>
      current.AgentEvent.task(
        Task.fromJSON({
          ...ids,
          id: ids.taskId,
          status: { state: "TASK_STATE_WORKING" },
          history: [Message.toJSON(message)],
        }),
      ),
    chunk: (ids, text, append) =>
      current.AgentEvent.artifactUpdate(
        TaskArtifactUpdateEvent.fromJSON({ ...ids, append, artifact: { artifactId: "a", parts: [{ text }] } }),
      ),
    status: (ids, text) => {
      const message = text && { messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts: [{ text }] };
      const status = { state: text ? "TASK_STATE_WORKING" : "TASK_STATE_COMPLETED", message };
      return current.AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status }));
    },
  },
  "0.3": {
    server: old,
    routes: oldRoutes,
    card: oldCardFor,
    start: ({ taskId, contextId }, message) => ({
      kind: "task",
      id: taskId,
      contextId,
      status: { state: "working" },
      history: [message],
    }),
    chunk: (ids, text, append) => ({
      kind: "artifact-update",
      ...ids,
      append,
      artifact: { artifactId: "a", parts: [{ kind: "text", text }] },
    }),
    status: (ids, text) => {
      const message = text && {
        kind: "message",
        messageId: crypto.randomUUID(),
        role: "agent",
        parts: [{ kind: "text", text }],
      };
      return {
        kind: "status-update",
        ...ids,
        final: !text,
        status: { state: text ? "working" : "completed", message },
      };
    },
  },
};

describe.each(Object.entries(VERSIONS))("the official %s server with a slow store", (_, sdk) => {
  describe.each(["an artifact", "statuses"])("that sends its tokens as %s", (style) => {
    /** With `holds`, the agent stops three quarters of the way until `release` is called. */
    async function start(holds = false) {
      const app = express();
      const server = await serve(app);
      let release = () => {};
      const held = new Promise((resolve) => {
        release = resolve;
      });
      const executor = {
        async execute({ taskId, contextId, userMessage }, bus) {
          const ids = { taskId, contextId };
          bus.publish(sdk.start(ids, userMessage));
          for (const [index, text] of CHUNKS.entries()) {
            await (holds && index === 30 ? held : sleep(4));
            bus.publish(style === "statuses" ? sdk.status(ids, text) : sdk.chunk(ids, text, index > 0));
          }
          bus.publish(sdk.status(ids));
        },
        async cancelTask() {},
      };
      const store = slowStore(new sdk.server.InMemoryTaskStore());
      const requestHandler = new sdk.server.DefaultRequestHandler(sdk.card(`${server.url}/a2a`), store, executor);
      const methods = [];
      app.use("/.well-known/agent-card.json", sdk.routes.agentCardHandler({ agentCardProvider: requestHandler }));
      app.use(express.json(), (request, _, next) => next(void methods.push(request.body?.method)));
      app.use(
        "/a2a",
        sdk.routes.jsonRpcHandler({ requestHandler, userBuilder: sdk.routes.UserBuilder.noAuthentication }),
      );
      const cut = () => {
        for (const socket of server.sockets) socket.destroy();
      };
      return { connect: () => open(server.url, { statusTokens: true }), cut, release, methods };
    }

    test("gives the whole answer on resume of a running task", async () => {
      const server = await start();
      const agent = await server.connect();
      const once = async () => {
        const run = agent.resume((await agent.send("go", { waitMs: 0 })).taskId);
        return [await textOf(run), (await run.result()).text];
      };
      expect(await Promise.all(Array.from({ length: 10 }, once))).toEqual(Array(10).fill([WHOLE, WHOLE]));
    });

    test("keeps the text live and exact across a cut", async () => {
      const server = await start(true);
      const run = (await server.connect()).stream("go");
      let text = "";
      for await (const piece of run.textStream) {
        if (text === "") server.cut();
        text += piece;
        if (text.includes("25 ")) server.release();
      }
      expect([text, await run.result()]).toMatchObject([WHOLE, { ok: true, text: WHOLE }]);
    });

    test("goes on from each checkpoint on a new connection", async () => {
      const server = await start();
      let run = (await server.connect()).stream("go");
      let text = "";
      for (let hasMore = true; hasMore; ) {
        hasMore = false;
        for await (const piece of run.textStream) {
          text += piece;
          hasMore = true;
          break;
        }
        if (hasMore) run = (await server.connect()).resume(JSON.parse(JSON.stringify(run.checkpoint())));
      }
      expect([text, (await run.result()).text]).toEqual([WHOLE, WHOLE]);
    });
  });
});
