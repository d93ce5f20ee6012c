import { expect, onTestFinished, test } from "vitest";
import { isSettled, isTerminal, lazyAgent } from "../../src/index.js";
import { mockAgent } from "../../src/testing/index.js";
import { sendJson, serve } from "../support/server.js";

/** A mock agent whose card is served by a site that a test can take down or hold up. */
async function setUp() {
  const mock = await mockAgent(function* ({ text }) {
    yield "Hello, ";
    if (text === "forever") yield { delayMs: Number.POSITIVE_INFINITY };
    yield text;
  });
  const card = await (await fetch(`${mock.url}/.well-known/agent-card.json`)).json();
  const site = { isDown: false, gate: undefined, reads: 0 };
  const { url } = await serve(async (_, response) => {
    site.reads++;
    await site.gate;
    sendJson(response, card, site.isDown ? 400 : 200);
  });
  const agent = lazyAgent(`${url}/card.json`);
  onTestFinished(() => agent.close().then(() => mock.close()));
  return { agent, mock, site };
}

async function all(items) {
  const seen = [];
  for await (const item of items) seen.push(item);
  return seen;
}

test("it connects at the first use, once for all callers", async () => {
  const { agent, site } = await setUp();
  const unused = agent.stream("never read");
  expect([unused.snapshot(), unused.checkpoint(), site.reads]).toEqual([undefined, undefined, 0]);

  const run = agent.stream("Ada");
  const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "Cy" }] };
  const [streamed, chunks, sent, events] = await Promise.all([
    run.result(),
    all(run.textStream),
    agent.send("Bo"),
    all(agent.sendStreamingMessage({ message })),
  ]);
  expect([chunks.join(""), streamed.text, sent.text]).toEqual(["Hello, Ada", "Hello, Ada", "Hello, Bo"]);
  expect(events[0]).toHaveProperty("task");
  expect(await agent.getTask({ id: sent.taskId })).toMatchObject({ id: sent.taskId });
  expect(await all(agent.tasks())).toHaveLength(3);
  expect(run.snapshot().id).toBe(streamed.taskId);
  expect(site.reads).toBe(1);
});

test("a failure to connect is safe to resend, and the next use tries again", async () => {
  const { agent, site } = await setUp();
  site.isDown = true;
  const unsent = { name: "A2AError", sent: false, safeToResend: true };
  await expect(agent.send("Ada")).rejects.toMatchObject(unsent);
  await expect(all(agent.stream("Ada"))).rejects.toMatchObject(unsent);
  site.isDown = false;
  expect((await agent.send("Ada")).text).toBe("Hello, Ada");
});

test("a caller's signal or deadline ends its own wait, and a loop that was left sends nothing", async () => {
  const { agent, mock, site } = await setUp();
  let open = () => {};
  site.gate = new Promise((resolve) => (open = resolve));
  const controller = new AbortController();
  const aborted = agent.send("aborted", { signal: controller.signal });
  const patient = agent.send("Ada");
  const updates = agent.stream("left")[Symbol.asyncIterator]();
  const first = updates.next();
  await updates.return();
  controller.abort("enough");
  await expect(aborted).rejects.toBe("enough");
  await expect(agent.send("late", { timeoutMs: 1 })).rejects.toMatchObject({ code: "TIMEOUT", safeToResend: true });
  open();
  expect((await patient).text).toBe("Hello, Ada");
  expect((await first).done).toBe(true);
  expect(mock.requests).toHaveLength(1);
});

test("after close it connects anew, and a resumed run has its checkpoint before then", async () => {
  const { agent, site } = await setUp();
  const run = agent.stream("forever");
  for await (const _ of run.textStream) break;
  const checkpoint = run.checkpoint();
  await agent.close();
  const resumed = agent.resume(checkpoint);
  expect(resumed.checkpoint()).toEqual(checkpoint);
  const { state } = (await resumed.cancel()).status;
  expect([state, isTerminal(state), isSettled(state), site.reads]).toEqual(["TASK_STATE_CANCELED", true, true, 2]);
});

test("close gives up a connection that is being made", async () => {
  const { agent, site } = await setUp();
  site.gate = new Promise(() => {});
  const refused = expect(agent.connect()).rejects.toMatchObject({ code: "CLOSED" });
  await agent.close();
  await refused;
});

test("wrong options are refused at once", () => {
  expect(() => lazyAgent("http://127.0.0.1", { statusTokens: "yes" })).toThrow("statusTokens must be true or false");
  expect(() => lazyAgent("http://127.0.0.1", { signal: AbortSignal.abort() })).toThrow("takes no `signal`");
});

test("a call that waits for the connection sends what it was given, and is checked like any other", async () => {
  const { agent, mock } = await setUp();
  const [part, metadata] = [{ text: "Ada" }, { user: { id: 1 } }];
  const circular = { data: {} };
  circular.data.self = circular;
  const calls = Promise.allSettled([
    agent.send([part], { metadata, output: undefined }),
    agent.stream(part, { metadata }).result(),
    agent.sendMessage({ message: { messageId: "m", role: "ROLE_USER", parts: [part], metadata } }),
    agent.send(circular),
    agent.stream("Hi", { contextID: "c" }).result(),
    agent.send("Hi", AbortSignal.abort()),
  ]);
  [part.text, metadata.user.id] = ["Bo", 2];
  const codes = (await calls).map(({ reason }) => reason?.code);
  expect(codes).toEqual([undefined, undefined, undefined, "INVALID_INPUT", "INVALID_INPUT", "INVALID_INPUT"]);
  const message = { parts: [{ text: "Ada" }], metadata: { user: { id: 1 } } };
  expect(mock.requests).toMatchObject(Array(3).fill({ request: { message } }));
});
