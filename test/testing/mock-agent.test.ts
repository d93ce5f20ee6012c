import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { demoCard, demoScript, matchers, mockAgent } from "../../src/testing/index.js";
import { ask, collect, failure, textOf } from "../support/payloads.js";
import { HTTP_BINDINGS, open, serve } from "../support/server.js";
import { FOREVER, startBoth, startMock } from "./support.js";

expect.extend(matchers);

describe.each(HTTP_BINDINGS)("a script on %s", (binding) => {
  const start = (script, options?) => startBoth(script, options, { binding });

  test.each([
    ["text", () => "pong", "COMPLETED", "pong"],
    ["a promise", async () => ["po", { text: "ng" }], "COMPLETED", "pong"],
    ["nothing", () => {}, "COMPLETED", ""],
    ["a question", () => ({ ask: "Who?" }), "INPUT_REQUIRED", "Who?"],
    ["a sign-in", () => ({ askAuth: "Sign in" }), "AUTH_REQUIRED", "Sign in"],
    ["a rejection", () => ({ reject: "No" }), "REJECTED", "No"],
    ["a throw", () => Promise.reject(new Error("boom")), "FAILED", "The script failed: boom"],
    ["a number", () => 4, "FAILED", expect.stringContaining("4 is not a step")],
    ["a misspelt step", () => ({ aks: "Who?" }), "FAILED", expect.stringContaining("aks")],
  ])("%s", async (_, script, state, text) => {
    const result = await (await start(script)).agent.send("ping");
    expect(result).toMatchObject({ state: `TASK_STATE_${state}`, text });
    expect(result.task).toBeA2A("Task");
  });

  test("a message or an error stands in place of a task only if it comes at once", async () => {
    const { agent } = await start(function* ({ text, data }) {
      if (text === "late") yield { delayMs: 1 };
      return data;
    });
    expect(await agent.send({ data: { message: "hi" } })).toMatchObject({ text: "hi", task: undefined });
    expect((await failure(agent.send({ data: { error: "INTERNAL_ERROR" } }))).code).toBe("INTERNAL_ERROR");
    expect((await agent.listTasks()).totalSize).toBe(0);
    expect((await agent.send(["late", { data: { message: "hi" } }])).task.status.state).toBe("TASK_STATE_COMPLETED");
    expect((await agent.send(["late", { data: { error: "INTERNAL_ERROR" } }])).state).toBe("TASK_STATE_FAILED");
  });

  test("every event is strictly valid, and nothing follows a question", async () => {
    const { agent } = await start(async function* () {
      yield { progress: "thinking" };
      yield { artifact: { artifactId: "a", name: "Draft", parts: [{ text: "old" }] } };
      yield { artifact: { artifactId: "a", parts: [{ text: "new" }] }, lastChunk: true };
      yield { ask: "Good?" };
      yield "never";
    });
    const events = await collect(agent.sendStreamingMessage(ask()));
    for (const event of events) expect(event).toBeA2A("StreamResponse");
    const task = await agent.getTask({ id: events[0].task.id, historyLength: 1 });
    expect(task.artifacts).toEqual([{ artifactId: "a", parts: [{ text: "new" }] }]);
    expect(task.history.map(({ parts }) => parts[0].text)).toEqual(["Good?"]);
  });

  test("appended chunks join their artifact in the stored task", async () => {
    const { agent } = await start(function* () {
      yield { artifact: { artifactId: "a", name: "A", parts: [{ text: "1" }] }, append: true };
      yield { artifact: { artifactId: "b", parts: [{ text: "x" }] } };
      yield { artifact: { artifactId: "a", parts: [{ text: "2" }] }, append: true };
    });
    expect((await agent.sendMessage(ask())).task.artifacts).toEqual([
      { artifactId: "a", name: "A", parts: [{ text: "1" }, { text: "2" }] },
      { artifactId: "b", parts: [{ text: "x" }] },
    ]);
  });

  test.each([true, false])("reasoning stays out of the answer, with streaming: %s", async (streaming) => {
    const { agent } = await start(function* () {
      yield* [{ reasoning: "Two and " }, { reasoning: "two." }, "Four"];
    });
    expect(await agent.send("Sum", { streaming })).toMatchObject({ text: "Four", reasoning: "Two and two." });
  });

  test("an approval is asked for as ADK asks, and the script learns the decision", async () => {
    const { agent } = await start(({ task, approved }) =>
      task ? String(approved) : { approve: { tool: "pay", input: { euros: 5 } } },
    );
    async function answer(change) {
      const question = await agent.send("Pay");
      const [{ data, metadata }] = question.task.status.message.parts;
      expect([question.state, metadata.adk_type]).toEqual(["TASK_STATE_INPUT_REQUIRED", "function_call"]);
      expect(data.args.originalFunctionCall).toMatchObject({ name: "pay", args: { euros: 5 } });
      const part = { data: { id: data.id, name: data.name, ...change }, metadata: { adk_type: "function_response" } };
      return (await question.reply(part)).text;
    }
    expect(await answer({ response: { confirmed: true } })).toBe("true");
    expect(await answer({ response: { confirmed: false } })).toBe("false");
    expect(await answer({ id: "another", response: { confirmed: true } })).toBe("undefined");
  });

  test("refuseNext refuses one call for each use, which is recorded and never reaches the script", async () => {
    const script = vi.fn(() => "pong");
    const { mock, agent } = await start(script);
    mock.refuseNext({ status: 429, retryAfterMs: 1500 });
    mock.refuseNext({ status: 503 });
    expect(await failure(agent.sendMessage(ask()))).toMatchObject({ code: "RATE_LIMITED", retryAfterMs: 1500 });
    expect(await failure(agent.send("ping"))).toMatchObject({ code: "SEND_INDETERMINATE", status: 503 });
    expect((await agent.send("ping")).text).toBe("pong");
    expect([script.mock.calls.length, mock.requests.length]).toEqual([1, 3]);
    expect(() => mock.refuseNext({ status: 200 })).toThrow("from 400 to 599");
  });

  test("a cut drops the connection, and the task runs on", async () => {
    const { agent, mock } = await start(function* () {
      yield* ["a", { cut: true }, "b", { delayMs: 60 }, "c", { cut: true }, "d"];
    });
    expect((await failure(collect(agent.sendStreamingMessage(ask())))).code).toBe("UNREACHABLE");
    expect((await failure(agent.sendMessage(ask()))).code).toBe("SEND_INDETERMINATE");
    expect(await textOf(agent.stream("go"))).toBe("abcd");
    expect(mock.methods()).toContain("SubscribeToTask");
  });

  test("subscribers that join at any moment see no gap and no repeat", async () => {
    const { agent } = await start(function* () {
      for (let count = 0; ; count++) yield `${count},`;
    });
    const { taskId: id } = await agent.send("go", { waitMs: 0 });
    const joined = [];
    for (let count = 0; count < 5; count++) {
      const events = agent.subscribeToTask({ id });
      joined.push({ first: (await events.next()).value, rest: collect(events) });
    }
    const { artifacts } = await agent.cancelTask({ id });
    for (const { first, rest } of joined) {
      const later = (await rest).flatMap((event) => event.artifactUpdate?.artifact.parts ?? []);
      expect([...first.task.artifacts[0].parts, ...later]).toEqual(artifacts[0].parts);
    }
  });

  test("a cancel aborts the script's signal and runs its cleanup", async () => {
    const ended = vi.fn();
    const { agent } = await start(function* ({ signal }) {
      try {
        yield FOREVER;
      } finally {
        ended(signal.aborted);
      }
    });
    await agent.cancelTask({ id: (await agent.send("go", { waitMs: 0 })).taskId });
    await vi.waitFor(() => expect(ended).toHaveBeenCalledWith(true));
  });

  test("a follow-up sees its task, takes over a running one, and must be in its context", async () => {
    const { agent } = await start(({ task, text }) => (task ? `${task.history[0].parts[0].text} ${text}` : FOREVER));
    const early = await agent.send("first", { waitMs: 0 });
    const astray = ask("x", { taskId: early.taskId, contextId: "other" });
    expect((await failure(agent.sendMessage(astray))).code).toBe("INVALID_PARAMS");
    expect(await early.reply("second")).toMatchObject({ ok: true, text: "first second", taskId: early.taskId });
  });

  test("pages are newest first, and hold still while tasks are added", async () => {
    const { agent } = await start(({ text }) => text);
    for (const word of ["a", "b", "c"]) await agent.send(word);
    const first = await agent.listTasks({ pageSize: 2, historyLength: 0 });
    await agent.send("d");
    const second = await agent.listTasks({ pageToken: first.nextPageToken, includeArtifacts: true });
    expect(Object.keys(first.tasks[0]).sort()).toEqual(["contextId", "id", "status"]);
    expect(second).toMatchObject({ tasks: [{ artifacts: [{ parts: [{ text: "a" }] }] }], nextPageToken: "" });
    expect((await agent.listTasks({ statusTimestampAfter: "2999-01-01T00:00:00Z" })).tasks).toEqual([]);

    const taskId = first.tasks[0].id;
    for (const id of ["x", "y", "z"]) await agent.createTaskPushNotificationConfig({ taskId, id, url: agent.url });
    const { nextPageToken: pageToken } = await agent.listTaskPushNotificationConfigs({ taskId, pageSize: 2 });
    expect((await agent.listTaskPushNotificationConfigs({ taskId, pageToken })).configs).toMatchObject([{ id: "z" }]);
  });

  test("webhooks get every update in order, with their credentials", async () => {
    const posts = [];
    const hook = await serve(async (request, response) => {
      posts.push({ headers: request.headers, event: await json(request) });
      response.writeHead(204).end();
    });
    const { agent, mock } = await start(demoScript);
    const authentication = { scheme: "Bearer", credentials: "secret" };
    await agent.send("one two", { push: { url: hook.url, token: "token", authentication } });
    await vi.waitFor(() => expect(mock.deliveries.map(({ status }) => status)).toEqual([204, 204, 204, 204]));
    expect(
      posts.map(({ event }) => event.statusUpdate?.status.state ?? event.artifactUpdate.artifact.parts[0].text),
    ).toEqual(["TASK_STATE_WORKING", "one ", "two", "TASK_STATE_COMPLETED"]);
    expect(posts[0].headers).toMatchObject({ authorization: "Bearer secret", "x-a2a-notification-token": "token" });
  });

  test("the agent enforces its own card, whatever the caller's copy says", async () => {
    const capabilities = { streaming: false, pushNotifications: false, extendedAgentCard: false };
    const mock = await startMock(() => "ok", { card: { capabilities, defaultInputModes: ["image/*"] } });
    const all = { streaming: true, pushNotifications: true, extendedAgentCard: true };
    const agent = await open({ ...mock.card, capabilities: all }, { binding });
    const codeOf = async (call) => (await failure(call)).code;
    expect(await codeOf(collect(agent.sendStreamingMessage(ask())))).toBe("UNSUPPORTED_OPERATION");
    expect(await codeOf(agent.getExtendedAgentCard())).toBe("UNSUPPORTED_OPERATION");
    expect(await codeOf(agent.listTaskPushNotificationConfigs({ taskId: "t" }))).toBe(
      "PUSH_NOTIFICATION_NOT_SUPPORTED",
    );
    expect(await codeOf(agent.listTasks({ tenant: "acme" }))).toBe("INVALID_PARAMS");
    const withFile = (mediaType) => agent.sendMessage(ask("", { parts: [{ raw: "AAAA", mediaType }] }));
    expect(await codeOf(withFile("audio/wav"))).toBe("CONTENT_TYPE_NOT_SUPPORTED");
    expect((await withFile("IMAGE/png; x=1")).task.status.state).toBe("TASK_STATE_COMPLETED");
  });

  test("a token and a required extension are required", async () => {
    const extensions = [{ uri: "urn:x", required: true }];
    const mock = await startMock(() => "ok", { token: "secret", card: { capabilities: { extensions } } });
    const agent = await open({ ...mock.card, capabilities: {} }, { binding, allowedOrigins: [mock.url] });
    expect((await failure(agent.send("x", { auth: "wrong" }))).code).toBe("UNAUTHENTICATED");
    expect((await failure(agent.send("x", { auth: "secret" }))).code).toBe("EXTENSION_SUPPORT_REQUIRED");
    expect((await agent.send("x", { auth: "secret", extensions: ["urn:x"] })).text).toBe("ok");
  });
});

describe("requests that no careful client sends", () => {
  const headers = { "content-type": "application/json", "a2a-version": "1.0" };
  const rpc = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });

  test.each([
    ["/jsonrpc", { body: "{" }, "PARSE_ERROR"],
    ["/jsonrpc", { body: "[]" }, "INVALID_REQUEST"],
    ["/jsonrpc", { body: rpc("constructor", {}) }, "METHOD_NOT_FOUND"],
    ["/jsonrpc", { body: rpc("GetTask", []) }, "INVALID_PARAMS"],
    ["/jsonrpc", { body: rpc("ListTasks"), headers: { ...headers, "a2a-version": "" } }, "VERSION_NOT_SUPPORTED"],
    ["/jsonrpc", { body: rpc("ListTasks"), headers: { "a2a-version": "1.0" } }, "CONTENT_TYPE_NOT_SUPPORTED"],
    ["/rest/tasks?pageSize=101", {}, "INVALID_PARAMS"],
    ["/rest/tasks?page_size=1", {}, "INVALID_PARAMS"],
    ["/rest/tasks/%E0", {}, "INVALID_REQUEST"],
    ["/rest/tasks/a:cancel", {}, "METHOD_NOT_FOUND"],
    ["/rest/tasks/a:cancel", { body: '{"id":"b"}' }, "INVALID_PARAMS"],
    ["/rest/tasks/a:subscribe?A2A-Version=1.0.1", { headers: {} }, "TASK_NOT_FOUND"],
    ["/rest/tasks/a/pushNotificationConfigs", { body: '{"url":"x"}' }, "TASK_NOT_FOUND"],
  ])("%s %j is %s", async (path, init, reason) => {
    const mock = await startMock(() => "ok");
    const { error } = await (
      await fetch(mock.url + path, { method: init.body ? "POST" : "GET", headers, ...init })
    ).json();
    expect((error.data ?? error.details)[0].reason).toBe(reason);
  });

  test("an invalid request is recorded with its mistakes, and never reaches the script", async () => {
    const script = vi.fn();
    const mock = await startMock(script);
    const body = JSON.stringify(ask("x", { context_id: "c" }));
    expect((await fetch(`${mock.url}/rest/message:send`, { method: "POST", headers, body })).status).toBe(400);
    expect(mock.requests).toMatchObject([{ method: "SendMessage", issues: [{ path: "/message/context_id" }] }]);
    expect(script).not.toHaveBeenCalled();
  });
});

test("only loopback webhooks are posted to, unless remoteWebhooks is set", async () => {
  const post = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response());
  onTestFinished(() => post.mockRestore());
  for (const remoteWebhooks of [undefined, true]) {
    const { agent, mock } = await startBoth(() => {}, { remoteWebhooks });
    await agent.send("x", { push: { url: "https://hooks.invalid/" } });
    await vi.waitFor(() => expect(mock.deliveries).toHaveLength(2));
    expect(post).toHaveBeenCalledTimes(remoteWebhooks ? 2 : 0);
  }
});

test("pages may call it only with cors", async () => {
  const asking = { origin: "http://page.test", "access-control-request-headers": "authorization" };
  const preflight = async (cors) =>
    fetch(`${(await startMock(() => "", { cors })).url}/jsonrpc`, { method: "OPTIONS", headers: asking });
  expect((await preflight(undefined)).headers.has("access-control-allow-origin")).toBe(false);
  expect(Object.fromEntries((await preflight(true)).headers)).toMatchObject({
    "access-control-allow-origin": "http://page.test",
    "access-control-allow-headers": "authorization",
  });
});

test("close ends work in flight and frees the port, which is refused while it is taken", async () => {
  const { mock, agent } = await startBoth(() => FOREVER, { card: demoCard, token: undefined });
  expect(agent.card).toBeA2A("AgentCard");
  const port = Number(new URL(mock.url).port);
  expect((await failure(mockAgent(() => "", { port }))).code).toBe("EADDRINUSE");
  const pending = failure(agent.sendMessage(ask()));
  await vi.waitFor(() => expect(mock.requests).toHaveLength(1));
  await Promise.all([mock.close(), mock.close(), pending]);
  expect((await startMock(() => "", { port })).url).toBe(mock.url);
});

test.each([" two  spaces\n", "word ".repeat(500), "世界 🌍"])("the demo script echoes exactly", async (text) => {
  expect((await (await startBoth(demoScript)).agent.send([text, { data: 1 }])).toJSON()).toMatchObject({
    text,
    data: 1,
  });
});

test("the demo script tells a story word by word, and gives it as a file", async () => {
  const { agent } = await startBoth(demoScript);
  const run = agent.stream("story");
  const words = await collect(run.textStream);
  const { task } = await agent.send("file");
  const file = task.artifacts[0].parts.at(-1);
  expect(words.length).toBeGreaterThan(50);
  expect([file.filename, atob(file.raw)]).toEqual(["story.txt", words.join("")]);
});

test("an unknown option is refused, with its near miss", async () => {
  await expect(mockAgent(() => "", { tokens: "secret" })).rejects.toThrow('Did you mean "token"?');
});

test("`keep` forgets the oldest requests, deliveries and tasks, but no task that is running", async () => {
  const { mock, agent } = await startBoth(({ text }) => (text === "run" ? FOREVER : text), { keep: 2 });
  const hook = await startMock(() => "unused");
  const running = await agent.send("run", { waitMs: 0 });
  const results = [];
  for (const text of ["a", "b", "c"])
    results.push(await agent.send(text, text === "c" ? { push: { url: hook.url } } : {}));
  expect(mock.requests.map(({ request }) => request.message.parts[0].text)).toEqual(["b", "c"]);
  await vi.waitUntil(() => mock.deliveries.at(-1)?.event.statusUpdate?.status.state === "TASK_STATE_COMPLETED", {
    timeout: 5000,
  });
  expect(mock.deliveries).toHaveLength(2);
  expect((await agent.listTasks({})).tasks.map(({ id }) => id)).toEqual([results[2].taskId, running.taskId]);
  await expect(mockAgent(() => "x", { keep: -1 })).rejects.toMatchObject({ code: "INVALID_INPUT" });
});

test("`await using` closes the agent", async () => {
  const { mock, agent } = await startBoth(() => "pong");
  await mock[Symbol.asyncDispose]();
  await expect(agent.send("ping")).rejects.toMatchObject({ code: "UNREACHABLE" });
});
