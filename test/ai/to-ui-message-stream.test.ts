import { getRequestListener } from "@hono/node-server";
import * as sdk from "ai";
import { expect, test, vi } from "vitest";
import { fromUIMessage, toUIMessageStream } from "../../src/ai/index.js";
import { lazyAgent } from "../../src/index.js";
import { demoScript } from "../../src/testing/index.js";
import { faultyAgent, serve } from "../support/server.js";
import { FOREVER, startBoth } from "../testing/support.js";
import { pageFor } from "./support.js";

/** A page that talks over HTTP to a route which takes the conversation's ids from the page. */
async function chatWith(agent, options?) {
  async function route(request) {
    const { messages } = await request.json();
    const next = messages.findLast((message) => message.metadata?.next)?.metadata.next;
    const run = agent.stream(fromUIMessage(messages.at(-1)), next);
    return sdk.createUIMessageStreamResponse({ stream: toUIMessageStream(run, options) });
  }
  const { url } = await serve(getRequestListener(route, { overrideGlobalObjects: false }));
  return pageFor(sdk, new sdk.DefaultChatTransport({ api: url }));
}

const text = (text) => ({ type: "text", text, state: "done" });

async function lastMessageOf(stream) {
  const messages = [];
  for await (const message of sdk.readUIMessageStream({ stream, terminateOnError: true })) messages.push(message);
  return messages.at(-1);
}

test("text is live, and progress stays out of the message", async () => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const { agent } = await startBoth(async function* () {
    yield* [{ progress: "Looking it up" }, "One "];
    await released;
    yield "two";
  });
  const chat = await chatWith(agent);
  const sent = chat.sendMessage({ text: "go" });
  await vi.waitFor(() => expect(chat.lastMessage.parts).toMatchObject([{ text: "One ", state: "streaming" }]), 10_000);
  expect(chat.lastMessage.metadata.taskId).toBeTruthy();
  release();
  await sent;
  expect([chat.status, chat.progress, chat.lastMessage.parts]).toEqual(["ready", ["Looking it up"], [text("One two")]]);
});

test("a question is answered in its task, and the next message starts a task in the same context", async () => {
  const { agent, mock } = await startBoth(demoScript);
  const chat = await chatWith(agent);
  await chat.sendMessage({ text: "ask" });
  const { parts, metadata } = chat.lastMessage;
  const { taskId, contextId } = metadata;
  expect([parts, metadata.state]).toEqual([[text("What should I echo?")], "TASK_STATE_INPUT_REQUIRED"]);
  await chat.sendMessage({ text: "Lisbon" });
  expect(chat.lastMessage.parts).toEqual([text("Lisbon")]);
  expect(chat.lastMessage.metadata).toEqual({ taskId, contextId, state: "TASK_STATE_COMPLETED", next: { contextId } });
  await chat.sendMessage({ text: "More" });
  const sent = mock.requests.flatMap(({ request }) => request.message ?? []);
  expect(sent.map((message) => [message.taskId, message.contextId])).toEqual([
    [undefined, undefined],
    [taskId, contextId],
    [undefined, contextId],
  ]);
});

test("files and data go each way, in their place among the text", async () => {
  const { agent } = await startBoth(
    function* ({ message }) {
      yield* ["Here: ", ...message.parts, "Done."];
    },
    { card: { defaultInputModes: ["*/*"] } },
  );
  const chat = await chatWith(agent);
  const file = { type: "file", url: "data:image/png;base64,AP8=", mediaType: "image/png" };
  const data = [1, null].map((data) => ({ type: "data-value", data }));
  await chat.sendMessage({ parts: [{ ...file, filename: "a.png" }, ...data] });
  expect(chat.lastMessage.parts).toEqual([
    text("Here: "),
    { ...file, providerMetadata: { a2a: { filename: "a.png" } } },
    ...data,
    text("Done."),
  ]);
});

test("an agent's address or media type cannot become a script", async () => {
  const { agent } = await startBoth(() => [
    { url: " javascript:void 0" },
    { raw: "eA==", mediaType: "text/html,<b>x</b>#" },
    { url: "https://files.test/a" },
  ]);
  expect((await lastMessageOf(toUIMessageStream(agent.stream("go")))).parts).toEqual([
    { type: "data-reference", data: { url: " javascript:void 0", mediaType: "application/octet-stream" } },
    { type: "file", url: "data:text/html;base64,eA==", mediaType: "text/html" },
    { type: "file", url: "https://files.test/a", mediaType: "application/octet-stream" },
  ]);
});

test("reasoning has a part of its own, and tool traffic has none", async () => {
  const { agent } = await startBoth(function* () {
    yield { text: "Let me look.", metadata: { adk_thought: true } };
    yield { data: { name: "weather" }, metadata: { adk_type: "function_call" } };
    yield { data: { celsius: 21 }, metadata: { adk_type: "function_response" } };
    yield* ["It is ", "warm."];
  });
  expect((await lastMessageOf(toUIMessageStream(agent.stream("go")))).parts).toMatchObject([
    { type: "reasoning", text: "Let me look.", state: "done" },
    text("It is warm."),
  ]);
});

test("a direct message is the whole answer", async () => {
  const { agent } = await startBoth(() => ({ message: ["Hi", { data: 1 }] }));
  const { parts, metadata } = await lastMessageOf(toUIMessageStream(agent.stream("go")));
  expect([parts, metadata.state]).toEqual([[text("Hi"), { type: "data-value", data: 1 }], "TASK_STATE_COMPLETED"]);
});

test("a failed task keeps what it wrote, and gives its reason as the chat's error", async () => {
  const { agent } = await startBoth(function* () {
    yield "Half";
    return { fail: "Out of stock" };
  });
  const chat = await chatWith(agent);
  await chat.sendMessage({ text: "go" });
  expect([chat.status, chat.error.message]).toEqual(["error", "Out of stock"]);
  expect(chat.lastMessage).toMatchObject({ parts: [text("Half")], metadata: { state: "TASK_STATE_FAILED" } });
});

test("a failed call gives the browser only its code, unless onError says more", async () => {
  const agent = await (await faultyAgent("JSONRPC", (call) => call.refuse(-32603, "", "db-7 is down"))).connect();
  const [quiet, open] = [await chatWith(agent), await chatWith(agent, { onError: (error) => error.message })];
  for (const chat of [quiet, open]) await chat.sendMessage({ text: "go" });
  expect(quiet.error.message).toBe("The call to the agent failed (INTERNAL_ERROR).");
  expect(open.error.message).toContain("db-7 is down");
});

test("cancelling the run ends the stream without an error", async () => {
  const { agent } = await startBoth(function* () {
    yield* ["Start", FOREVER];
  });
  const run = agent.stream("go");
  const chunks = [];
  for await (const chunk of toUIMessageStream(run)) {
    chunks.push(chunk);
    if (chunk.type === "text-delta") await run.cancel();
  }
  expect(chunks.slice(-3)).toMatchObject([
    { type: "text-end" },
    { messageMetadata: { state: "TASK_STATE_CANCELED" } },
    { type: "finish", finishReason: "other" },
  ]);
});

test("cancelling the stream frees the connection to a silent agent", async () => {
  const task = { id: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } };
  const silent = await faultyAgent("JSONRPC", (call) => call.events({ task }));
  const reader = toUIMessageStream((await silent.connect()).stream("go")).getReader();
  await reader.read();
  expect((await reader.read()).value.messageMetadata.taskId).toBe("t");
  await reader.cancel();
  await vi.waitFor(() => expect(silent.calls[0].response.destroyed).toBe(true), 10_000);
  expect(silent.methods()).toEqual(["SendStreamingMessage"]);
});

test("what is not a run, or not an option, is refused at once", async () => {
  const { agent } = await startBoth(() => "hi");
  expect(() => toUIMessageStream(Promise.resolve())).toThrow("agent.stream");
  expect(() => toUIMessageStream(agent.stream("go"), { onerror: String })).toThrow('"onError"');
});

test("a question whose task has ended costs one error", async () => {
  const { agent } = await startBoth(demoScript);
  const chat = await chatWith(agent);
  await chat.say("ask");
  const { taskId, contextId } = chat.lastMessage.metadata;
  await agent.cancelTask({ id: taskId });
  await chat.say("Lisbon");
  expect(chat.status).toBe("error");
  await chat.say("Lisbon");
  expect(chat.lastMessage).toMatchObject({ parts: [text("Lisbon")], metadata: { contextId } });
});

function* tokensAndData() {
  yield* [{ reasoning: "Hm." }, "One ", "two ", ["three ", { data: "four" }]];
}
const contentIn = (chunks) => ["delta", "data"].flatMap((key) => chunks.map((chunk) => chunk[key] ?? "")).join("");
const readAll = async (stream, chunks = []) => {
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
};

test("the stream does not read ahead, so a checkpoint that is taken after a token loses nothing", async () => {
  const { agent } = await startBoth(tokensAndData);
  const run = agent.stream("go");
  const reader = toUIMessageStream(run).getReader();
  const chunks = [];
  while (chunks.at(-1)?.delta !== "One ") chunks.push((await reader.read()).value);
  const { id } = run.snapshot();
  await agent.resume(id).result();
  const checkpoint = run.checkpoint();
  await reader.cancel();
  expect(contentIn(await readAll(toUIMessageStream(agent.resume(checkpoint)), chunks))).toBe("Hm.One two three four");
});

const WHOLE = "Hm.One two three four";

test.each([
  [true, ["Hm.One two three three four"]],
  // A stored artifact is one update.
  [false, ["Hm.Hm.One two three four", "Hm.One two three Hm.One two three four"]],
])("with streaming: %s, a checkpoint after any chunk repeats at most its own update", async (streaming, repeats) => {
  const { agent } = await startBoth(tokensAndData, {}, { streaming });
  const run = agent.stream("go");
  const [chunks, outcomes] = [[], []];
  for await (const chunk of toUIMessageStream(run)) {
    if (chunks.push(chunk) === 1) continue;
    outcomes.push(contentIn(await readAll(toUIMessageStream(agent.resume(run.checkpoint())), [...chunks])));
  }
  expect(new Set(outcomes)).toEqual(new Set([WHOLE, ...repeats]));
});

test("the only checkpoint that is taken loses nothing, wherever that is", async () => {
  const { agent } = await startBoth(tokensAndData);
  const { length } = await readAll(toUIMessageStream(agent.stream("go")));
  for (let count = 2; count <= length; count++) {
    const run = agent.stream("go");
    const chunks = [];
    for await (const chunk of toUIMessageStream(run)) if (chunks.push(chunk) === count) break;
    const [had, rest] = [
      contentIn(chunks),
      contentIn(await readAll(toUIMessageStream(agent.resume(run.checkpoint())))),
    ];
    expect([WHOLE.endsWith(rest), had.length + rest.length >= WHOLE.length]).toEqual([true, true]);
  }
});

test("a credential that a failed task quotes does not reach the browser", async () => {
  const auth = "the-service-token";
  const { agent, mock } = await startBoth(
    ({ headers }) => ({ fail: `Refused: ${headers.authorization}` }),
    {},
    { auth },
  );
  for (const each of [agent, lazyAgent(mock.url, { auth })]) {
    const sent = JSON.stringify(await readAll(toUIMessageStream(each.stream("go"))));
    expect([sent.includes("Refused: Bearer [redacted]"), sent.includes(auth)]).toEqual([true, false]);
  }
});
