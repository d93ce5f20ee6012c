import { describe, expect, test } from "vitest";
import { filePart, partBytes } from "../../src/index.js";
import { ask, collect, errorLike, failure, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_BINDINGS, open } from "../support/server.js";

const answer = (call) => call.json(call.method?.startsWith("Send") ? { task: task("COMPLETED") } : task("COMPLETED"));
const nested = (levels) => JSON.parse("[".repeat(levels) + "]".repeat(levels));

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  async function start(cardChanges = {}, options = {}) {
    const server = await faultyAgent(binding, answer, cardChanges);
    return { agent: await server.connect(options), calls: server.calls };
  }

  test.each([
    ["a misspelt part", (agent) => agent.sendMessage(ask("", { parts: [{ txt: "hi" }] })), "/message/parts/0", "text"],
    ["two contents in a part", (agent) => agent.send({ text: "a", url: "b" }), "/message/parts/0", "url"],
    ["no parts", (agent) => agent.send([]), "/message/parts", ""],
    ["no input", (agent) => agent.send(undefined), "/message/parts/0", ""],
    ["a missing id", (agent) => agent.getTask({}), "id", ""],
    ["an empty id", (agent) => agent.getTask({ id: "" }), "/id", ""],
    ["an id in place of a request", (agent) => agent.getTask("t1"), "object", ""],
    ["no id to resume", (agent) => agent.resume(undefined).result(), "task's id", "checkpoint"],
    ["an unknown field", (agent) => agent.listTasks({ contextID: "c" }), "/contextID", "contextId"],
    ["a 0.3 state", (agent) => agent.listTasks({ status: "working" }), "/status", "TASK_STATE_WORKING"],
    [
      "a webhook with no task",
      (agent) => agent.createTaskPushNotificationConfig({ url: "https://a.example" }),
      "/taskId",
      "",
    ],
    ["data that JSON would lose", (agent) => agent.send({ data: { ratio: Number.NaN } }), "/data/ratio", ""],
    ["a Map as metadata", (agent) => agent.send("hi", { metadata: new Map([["a", 1]]) }), "/metadata", ""],
    ["a promise as a request", (agent) => agent.listTasks(Promise.resolve({})), "", ""],
    [
      "bytes that are not base64",
      (agent) => collect(agent.sendStreamingMessage(ask("", { parts: [{ raw: "a b" }] }))),
      "/raw",
      "base64",
    ],
    [
      "a header with a line break",
      (agent) => agent.getTask({ id: "t1" }, { headers: { "x-a": "1\r\nx-b: 2" } }),
      "x-a",
      "",
    ],
    ["an extension with a comma", (agent) => agent.send("hi", { extensions: ["urn:a,urn:b"] }), "urn:a,urn:b", ""],
    ["a negative deadline", (agent) => agent.send("hi", { timeoutMs: -1 }), "timeoutMs", ""],
  ])("%s is named, and nothing is sent", async (_, act, ...words) => {
    const { agent, calls } = await start();
    expect(await failure(act(agent))).toMatchObject(errorLike("INVALID_INPUT", ...words));
    expect(calls).toEqual([]);
  });

  test("a request nested too deeply is refused, and a deep one within the limit is sent", async () => {
    const { agent, calls } = await start();
    expect(await failure(agent.send({ data: nested(100_000) }))).toMatchObject(
      errorLike("LIMIT_EXCEEDED", "limits.depth"),
    );
    await agent.send({ data: nested(200) });
    expect(calls[0].params.message.parts[0].data).toEqual(nested(200));
  });

  test("a received part can be passed on with its unknown fields", async () => {
    const { agent, calls } = await start();
    await agent.send({ text: "hi", vendorScore: 3 }, { contextId: undefined });
    expect(calls[0].params.message.parts).toEqual([{ text: "hi", vendorScore: 3 }]);
  });

  test("send's options reach their places in the request", async () => {
    const { agent, calls } = await start();
    const push = { url: "https://hooks.example/a", token: "k" };
    const onMessage = { contextId: "c9", messageId: "m9", metadata: { a: 1 }, referenceTaskIds: ["t0"] };
    await agent.send(["hi", { data: null }], { ...onMessage, acceptedOutputModes: ["text/plain"], push });
    expect(calls[0].params).toEqual({
      message: { ...onMessage, role: "ROLE_USER", parts: [{ text: "hi" }, { data: null }] },
      configuration: { acceptedOutputModes: ["text/plain"], taskPushNotificationConfig: push },
    });
  });

  test("a capability that the card lacks fails before any request", async () => {
    const { agent, calls } = await start({ capabilities: {} });
    expect(await failure(collect(agent.sendStreamingMessage(ask())))).toMatchObject(
      errorLike("UNSUPPORTED_OPERATION", "streaming"),
    );
    expect(await failure(agent.getExtendedAgentCard())).toMatchObject(
      errorLike("UNSUPPORTED_OPERATION", "extendedAgentCard"),
    );
    expect((await failure(agent.listTaskPushNotificationConfigs({ taskId: "t1" }))).code).toBe(
      "PUSH_NOTIFICATION_NOT_SUPPORTED",
    );
    expect((await failure(agent.send("hi", { push: { url: "https://a.example" } }))).code).toBe(
      "PUSH_NOTIFICATION_NOT_SUPPORTED",
    );
    expect(calls).toEqual([]);
  });

  test("headers and extensions combine, and a call's own win", async () => {
    const { agent, calls } = await start({}, { headers: { "X-A": "1", "X-B": "1" }, extensions: ["urn:a"] });
    await agent.sendMessage(ask("hi", { extensions: ["urn:c", "urn:a"] }), {
      headers: new Headers({ "x-b": "2" }),
      extensions: ["urn:b"],
    });
    await agent.getTask({ id: "t1" });
    expect(calls[0].headers).toMatchObject({
      "x-a": "1",
      "x-b": "2",
      "a2a-version": "1.0",
      "a2a-extensions": "urn:a,urn:b,urn:c",
      "content-type": "application/json",
    });
    expect(calls[1].headers).toMatchObject({ "x-b": "1", "a2a-extensions": "urn:a" });
  });

  test("a required extension that was not activated is named before any call", async () => {
    const { agent, calls } = await start({
      capabilities: { extensions: [{ uri: "urn:needed", required: true }, { uri: "urn:optional" }] },
    });
    expect(await failure(agent.send("hi"))).toMatchObject(errorLike("EXTENSION_SUPPORT_REQUIRED", "urn:needed"));
    expect(calls).toEqual([]);
    expect((await agent.send("hi", { extensions: ["urn:needed"] })).ok).toBe(true);
  });

  test("interceptors wrap calls and streams, the first outermost, and never see `auth`", async () => {
    const seen = [];
    const tag = (name) => (next) => {
      const mark = (call) => {
        seen.push(`${name} ${call.method.name} ${JSON.stringify(call).includes("s3cret")}`);
        return { ...call, headers: { ...call.headers, "x-via": name } };
      };
      return { unary: (call) => next.unary(mark(call)), stream: (call) => next.stream(mark(call)) };
    };
    const { agent, calls } = await start({}, { interceptors: [tag("a"), tag("b")], auth: "s3cret" });
    await agent.getTask({ id: "t1" });
    await agent.send("hi");
    expect(seen).toEqual([
      "a GetTask false",
      "b GetTask false",
      "a SendStreamingMessage false",
      "b SendStreamingMessage false",
    ]);
    expect(calls.map(({ headers }) => headers["x-via"])).toEqual(["b", "b"]);
  });
});

describe("an id on HTTP+JSON", () => {
  test.each([
    "..",
    ".",
    "../x",
    "a/../b",
    "a//b",
    "a/",
    "..\\x",
    "x:subscribe",
    "x/pushNotificationConfigs",
    "x/pushNotificationConfigs/y",
    "extendedAgentCard",
    "tasks/y",
    "\ud800",
  ])("%j is refused, since a server that decodes paths would route it elsewhere", async (id) => {
    const server = await faultyAgent("HTTP+JSON", answer);
    expect(await failure((await server.connect()).getTask({ id }))).toMatchObject(errorLike("INVALID_INPUT", "id"));
    expect(server.calls).toEqual([]);
  });

  test("is otherwise escaped, as are query values", async () => {
    const server = await faultyAgent("HTTP+JSON", (call) =>
      call.json(call.method === "ListTasks" ? {} : task("COMPLETED")),
    );
    const agent = await server.connect();
    await agent.getTask({ id: "a/b?c#d%2e", historyLength: 0 });
    await agent.cancelTask({ id: "urn:x" });
    await agent.listTasks({ pageToken: "a+b=&c", includeArtifacts: false });
    expect(server.calls.map(({ request }) => request.url)).toEqual([
      "/a2a/tasks/a%2Fb%3Fc%23d%252e?historyLength=0",
      "/a2a/tasks/urn%3Ax:cancel",
      "/a2a/tasks?pageToken=a%2Bb%3D%26c&includeArtifacts=false",
    ]);
  });
});

test("the caller's own transport carries calls for any binding, and its replies are checked", async () => {
  const replies = [task("WORKING"), { id: 5 }];
  const transport = {
    unary: async () => replies.shift(),
    stream: async function* () {
      yield { task: task("COMPLETED", ["done"]) };
    },
  };
  const agent = await open(cardFor("queue://jobs", "AMQP"), { transport });
  expect(agent).toMatchObject({ binding: "AMQP", url: "queue://jobs" });
  expect(await agent.getTask({ id: "t1" })).toEqual(task("WORKING"));
  expect((await failure(agent.getTask({ id: "t1" }))).code).toBe("INVALID_RESPONSE");
  expect((await agent.send("hi")).text).toBe("done");
});

describe("files", () => {
  test("a view, a buffer, a Blob and a File all give their own bytes", async () => {
    const whole = Uint8Array.from([9, 251, 255, 0, 9]);
    expect(filePart(whole.subarray(1, 4), { filename: "a" })).toEqual({ raw: "+/8A", filename: "a" });
    expect(partBytes(filePart(whole.buffer))).toEqual(whole);
    expect(await filePart(new File([whole], "a.bin", { type: "image/png" }))).toEqual({
      raw: "Cfv/AAk=",
      filename: "a.bin",
      mediaType: "image/png",
    });
    expect(await filePart(new Blob([]))).toEqual({ raw: "" });
  });

  test("the bytes own their memory", () => {
    expect(partBytes({ raw: "AQID" }).buffer.byteLength).toBe(3);
  });

  test.each([
    [{ url: "https://files.example/a" }, "url"],
    [{ text: "a" }, "raw"],
    [{ raw: "not base64!" }, "base64"],
  ])("%j has no bytes", (part, word) => {
    expect(() => partBytes(part)).toThrow(word);
  });

  test("the routines for other runtimes agree with Node's", async () => {
    const { fromBase64, toBase64 } = await import("../../src/core/base64.js");
    const bytes = Uint8Array.from({ length: 50_001 }, (_, index) => index * 7);
    expect(toBase64(bytes)).toBe(filePart(bytes).raw);
    expect(fromBase64(toBase64(bytes))).toEqual(bytes);
    expect(fromBase64("not base64!")).toBeUndefined();
  });
});
