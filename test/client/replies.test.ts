import { brotliCompressSync, createGzip, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ask, chunkEvent, collect, errorLike, failure, said, statusEvent, task } from "../support/payloads.js";
import { faultyAgent, HTTP_BINDINGS, sendJson } from "../support/server.js";

const withPart = (part) => task("COMPLETED", [], { artifacts: [{ artifactId: "a1", parts: [part] }] });
const at = (timestamp) => task("WORKING", [], { status: { state: "TASK_STATE_WORKING", timestamp } });
const inState = (state) => task("WORKING", [], { status: { state } });
const EVENTS = [{ task: task("WORKING") }, chunkEvent("héllo 世界 🌍", false), statusEvent("COMPLETED")];

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  const agentThat = async (script, options = {}) =>
    (await faultyAgent(binding, script)).connect({ limits: { retries: 0 }, ...options });
  const readTask = async (reply) => (await agentThat((call) => call.json(reply))).getTask({ id: "t1" });
  const readStream = async (script) => collect((await agentThat(script)).sendStreamingMessage(ask()));

  test.each([
    ["snake_case", { id: "t1", context_id: "c1", status: { state: "TASK_STATE_WORKING" } }, task("WORKING")],
    ["both spellings in agreement", task("WORKING", [], { context_id: "c1" }), task("WORKING")],
    ["an integer enum", inState(3), task("COMPLETED")],
    ["an unknown state", inState("TASK_STATE_PAUSED"), task("UNSPECIFIED")],
    ["an unknown state number", inState(99), task("UNSPECIFIED")],
    ["nulls", task("WORKING", [], { artifacts: null, metadata: null }), task("WORKING")],
    ["null as data", withPart({ data: null, text: null }), withPart({ data: null })],
    ["null data beside text", withPart({ data: null, text: "a" }), withPart({ text: "a" })],
    ["URL-safe unpadded base64", withPart({ raw: "-_8" }), withPart({ raw: "+/8=" })],
    ["a timestamp with an offset", at("2026-01-01T00:30:00.123456+01:00"), at("2025-12-31T23:30:00.123456Z")],
    ["a timestamp with no zone", at("2026-01-01T00:30:00"), at("2026-01-01T00:30:00Z")],
    [
      "an artifact with its parts left out",
      task("WORKING", [], { artifacts: [{ artifactId: "a1" }] }),
      task("WORKING", [], { artifacts: [{ artifactId: "a1", parts: [] }] }),
    ],
    [
      "unknown fields",
      task("WORKING", [], { error: "none", shelf_row: { a: null } }),
      task("WORKING", [], { error: "none", shelf_row: { a: null } }),
    ],
    [
      "user data that looks tolerable",
      withPart({ data: { context_id: null }, media_type: "a/b" }),
      withPart({ data: { context_id: null }, mediaType: "a/b" }),
    ],
  ])("%s reads as the clean form", async (_, sent, clean) => {
    expect(await readTask(sent)).toStrictEqual(clean);
  });

  test.each([
    [{ ...task("WORKING"), id: 5 }, "/id"],
    [{ ...task("WORKING"), id: undefined }, "/id"],
    [{ ...task("WORKING"), id: "" }, "/id"],
    [task("WORKING", [], { status: {} }), "/status/state"],
    [task("WORKING", [], { history: [{ messageId: "m", parts: [] }] }), "/history/0/role"],
    [task("WORKING", [], { artifacts: {} }), "/artifacts"],
    [task("WORKING", [], { context_id: "other" }), "contextId"],
    [withPart({ text: 7 }), "/artifacts/0/parts/0/text"],
    [withPart({ text: "a", url: "b" }), "/artifacts/0/parts/0"],
    [withPart({ raw: "?!" }), "/raw"],
    [at("2026-02-30T00:00:00Z"), "/status/timestamp"],
    [said("hi"), "/id"],
    [[], "object"],
  ])("%j is refused at %s", async (sent, path) => {
    expect(await failure(readTask(sent))).toMatchObject(errorLike("INVALID_RESPONSE", path));
  });

  test("a page may leave out what is empty, but another type is not an empty page", async () => {
    const replies = [{}, { page_size: "25", servedBy: "n2" }, task("WORKING"), task("WORKING")];
    const agent = await agentThat((call, index) => call.json(replies[index]));
    const empty = { tasks: [], nextPageToken: "", pageSize: 0, totalSize: 0 };
    expect(await agent.listTasks()).toEqual(empty);
    expect(await agent.listTasks()).toEqual({ ...empty, pageSize: 25, servedBy: "n2" });
    expect(await failure(agent.listTasks())).toMatchObject(errorLike("INVALID_RESPONSE", "Task"));
    expect((await failure(agent.getTaskPushNotificationConfig({ taskId: "t1", id: "w" }))).code).toBe(
      "INVALID_RESPONSE",
    );
  });

  test("a __proto__ key changes no prototype", async () => {
    const read = await readTask(JSON.parse('{"id":"t1","status":{"state":3},"__proto__":{"contextId":"forged"}}'));
    expect(read.contextId).toBeUndefined();
  });

  test("a bare Task, Message or event is put in its wrapper", async () => {
    const replies = [task("WORKING"), said("hi")];
    const agent = await agentThat((call, index) => call.json(replies[index]));
    expect([await agent.sendMessage(ask()), await agent.sendMessage(ask())]).toEqual([
      { task: replies[0] },
      { message: replies[1] },
    ]);
    expect(await readStream((call) => call.events(...EVENTS.flatMap(Object.values)).then(call.end))).toEqual(EVENTS);
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    [
      "comments, ids and pings",
      (text) => text.replaceAll("data:", ": hi\n\nevent: ping\ndata: 1\n\nretry: 5\nid: 1\nevent: message\ndata:"),
    ],
    ["data over several lines", (text) => text.replaceAll('{"', '{\r\ndata:"')],
    ["no blank line at the end", (text) => text.trimEnd()],
  ])("a stream with %s reads the same, whole or byte by byte", async (_, dress) => {
    for (const size of [1e6, 1]) {
      const events = await readStream(async (call) => {
        const bytes = Buffer.from(dress(EVENTS.map(call.frame).join("")));
        for (let start = 0; start < bytes.length; start += size)
          await call.write(bytes.subarray(start, start + size)).then(() => new Promise(setImmediate));
        call.end();
      });
      expect(events).toEqual(EVENTS);
    }
  });

  test("an event that ends on CR is given without waiting for more", async () => {
    const agent = await agentThat((call) => call.write(call.frame(EVENTS[0]).replaceAll("\n", "\r")));
    expect((await agent.sendStreamingMessage(ask()).next()).value).toEqual(EVENTS[0]);
  });

  test.each([
    ["application/json", (call) => JSON.stringify(call.wrap(EVENTS[0]))],
    ["application/json", (call) => `\ufeff${JSON.stringify(call.wrap(EVENTS[0]))}`],
    ["application/json", (call) => call.frame(EVENTS[0])],
    ["text/event-stream", (call) => `\n${JSON.stringify(call.wrap(EVENTS[0]), null, 2)}`],
  ])("a streaming call answered under %s gives its one event (%#)", async (type, body) => {
    expect(await readStream((call) => sendJson(call.response, body(call), 200, { "content-type": type }))).toEqual([
      EVENTS[0],
    ]);
  });

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("a reply in %s is inflated", async (encoding, compress) => {
    const big = task("COMPLETED", ["é".repeat(500_000)]);
    const agent = await agentThat((call) =>
      sendJson(call.response, compress(JSON.stringify(call.wrap(big))), 200, { "content-encoding": encoding }),
    );
    expect(await agent.getTask({ id: "t1" })).toEqual(big);
  });

  test("a compressed stream gives each event as it is flushed", async () => {
    const agent = await agentThat((call) => {
      const gzip = createGzip();
      gzip.pipe(call.response.writeHead(200, { "content-type": "text/event-stream", "content-encoding": "gzip" }));
      gzip.write(call.frame(EVENTS[0]));
      gzip.flush();
    });
    expect((await agent.sendStreamingMessage(ask()).next()).value).toEqual(EVENTS[0]);
  });

  test.each(["gzip", "zstd"])("a body that is not the %s it claims is an error", async (encoding) => {
    const agent = await agentThat((call) => sendJson(call.response, "{}", 200, { "content-encoding": encoding }));
    expect(await failure(agent.listTasks())).toMatchObject(errorLike("INVALID_RESPONSE", encoding));
  });

  test.each([
    ["event: error", (body) => `event: error\ndata: ${body}\n\n`],
    ["bare data", (body) => `data: ${body}\n\n`],
    ["unframed JSON", (body) => body],
  ])("an error as %s ends the stream, first or after events", async (_, dress) => {
    for (const before of [[], [EVENTS[0]]]) {
      const seen = [];
      const agent = await agentThat(async (call) => {
        await call.events(...before);
        call.response.end(dress(JSON.stringify(call.errorBody(-32005, "CONTENT_TYPE_NOT_SUPPORTED", "no PDFs"))));
      });
      const error = await failure(
        (async () => {
          for await (const event of agent.sendStreamingMessage(ask())) seen.push(event);
        })(),
      );
      expect(error).toMatchObject(errorLike("CONTENT_TYPE_NOT_SUPPORTED", "no PDFs"));
      expect([seen, error.taskId]).toEqual([before, before[0]?.task.id]);
    }
  });

  test.each([
    [
      501,
      { type: "https://a2a-protocol.org/errors/task-not-cancelable", title: "too late" },
      "TASK_NOT_CANCELABLE",
      "too late",
    ],
    [400, { detail: "bad size" }, "INVALID_PARAMS", "bad size"],
    [422, { detail: [{ loc: ["id"], msg: "field required" }] }, "INVALID_PARAMS", "field required"],
    [404, { message: "Task not found" }, "TASK_NOT_FOUND", "Task not found"],
    [404, "<pre>Cannot GET /tasks</pre>", "METHOD_NOT_FOUND", "Cannot GET"],
    [500, "boom\u001b[2J", "INTERNAL_ERROR", "boom [2J"],
    [503, "<html><style>p{}</style><h1>Down for repairs</h1></html>", "UNAVAILABLE", "): Down for repairs"],
    [418, "", "HTTP_ERROR", "418"],
    [401, { jsonrpc: "2.0", id: null, error: { code: -32001, message: "bad token" } }, "UNAUTHENTICATED", "bad token"],
    [403, { error: { code: -32001, message: "not yours" } }, "PERMISSION_DENIED", "not yours"],
    [200, { jsonrpc: "2.0", id: null, error: { code: -32700, message: "garbled" } }, "PARSE_ERROR", "garbled"],
    [200, { jsonrpc: "2.0", id: 1, error: { code: -32050, message: "own error" } }, "AGENT_ERROR", "own error"],
    [200, { detail: "quota spent" }, "AGENT_ERROR", "quota spent"],
    [200, "<!doctype html><title>Sign in</title>", "INVALID_RESPONSE", "HTML"],
  ])("HTTP %i with %j is %s, with the status and the server's words", async (status, body, code, words) => {
    const agent = await agentThat((call) => sendJson(call.response, body, status));
    for (const act of [agent.listTasks(), collect(agent.subscribeToTask({ id: "t1" }))]) {
      expect(await failure(act)).toMatchObject({ ...errorLike(code, words), status });
    }
  });

  test("a delete may be answered by nothing in any form", async () => {
    const answers = [
      (call) => call.json(null),
      (call) => call.json({}),
      (call) => call.json(undefined),
      (call) => call.response.writeHead(204).end(),
    ];
    const agent = await agentThat((call, index) => answers[index](call));
    for (const _ of answers)
      expect(await agent.deleteTaskPushNotificationConfig({ taskId: "t1", id: "w" })).toBeUndefined();
  });

  test("a page token that loops is quoted", async () => {
    for (const tokens of [
      ["p1", "p1"],
      ["p1", "p2", "p1"],
    ]) {
      const agent = await agentThat((call, index) =>
        call.json({ tasks: [task("WORKING", [], { id: `t${index}` })], nextPageToken: tokens[index] }),
      );
      expect(await failure(collect(agent.tasks()))).toMatchObject(errorLike("INVALID_RESPONSE", '"p1"'));
    }
  });
});

test("a JSON-RPC reply or event with another request's id is quoted", async () => {
  const stray = { jsonrpc: "2.0", id: "other-7", result: { task: task("WORKING") } };
  const agent = await (
    await faultyAgent("JSONRPC", (call) =>
      call.method === "SendMessage" ? sendJson(call.response, stray) : call.write(`data: ${JSON.stringify(stray)}\n\n`),
    )
  ).connect();
  expect(await failure(agent.sendMessage(ask()))).toMatchObject(errorLike("INVALID_RESPONSE", "other-7"));
  expect(await failure(agent.send("hi"))).toMatchObject(errorLike("INVALID_RESPONSE", "other-7"));
});

test.each([
  ["POST", 405],
  ["GET", 404],
  ["GET", 405],
  ["GET", 501],
])("subscribe served only by %s, else %i, is found once", async (verb, status) => {
  const server = await faultyAgent("HTTP+JSON", (call) =>
    call.request.method === verb
      ? call.events(EVENTS[0]).then(call.end)
      : sendJson(call.response, { detail: "No" }, status),
  );
  const agent = await server.connect();
  for (const _ of [1, 2]) expect(await collect(agent.subscribeToTask({ id: "t1" }))).toEqual([EVENTS[0]]);
  expect(server.calls.map(({ request }) => request.method)).toEqual(
    verb === "POST" ? ["POST", "POST"] : ["POST", "GET", "GET"],
  );
});
