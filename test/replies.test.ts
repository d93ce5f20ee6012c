import { describe, expect, test } from "vitest";
import { connect } from "../src/index.js";
import { ask, collect, failure } from "./support/payloads.js";
import { faultyAgent, HTTP_BINDINGS, open, serve } from "./support/server.js";
import { hasShared, listShared, readShared } from "./support/shared.js";

const cases = listShared("replies").map((file) => ({ file, ...JSON.parse(readShared(`replies/${file}`)) }));

/** The same reply as another binding, or the other of the two sending methods, would carry it. */
function recast({ binding: from, method, reply }, binding: string, streaming: boolean, id: unknown) {
  const convert = (json: string) => {
    const sent = JSON.parse(json.replaceAll("__ID__", JSON.stringify(id ?? 1)));
    if (binding === from || reply.status !== 200) return JSON.stringify(sent);
    return JSON.stringify(
      binding === "JSONRPC" ? { jsonrpc: "2.0", id, result: sent } : (sent.result ?? { error: sent.error }),
    );
  };
  const body = reply.body.replace(/\{.*\}/g, convert);
  const needsFrame = streaming && method === "SendMessage" && reply.status === 200;
  return needsFrame
    ? { ...reply, headers: { "content-type": "text/event-stream" }, body: `data: ${body}\n\n` }
    : { ...reply, body };
}

describe.skipIf(!hasShared)("replies that other clients got wrong", () => {
  test.each(cases.filter(({ method }) => method === "card"))("$file", async ({ reply, expect: expected }) => {
    const server = await serve((_, response) => response.writeHead(reply.status, reply.headers).end(reply.body));
    if (expected.error) return expect((await failure(connect(server.url))).message).toContain(expected.error);
    const { url: endpoint, binding, version } = await open(server.url);
    expect({ endpoint, binding, version }).toEqual(expected);
  });

  const calls = cases
    .filter(({ method }) => method !== "card")
    .flatMap((each) =>
      HTTP_BINDINGS.flatMap((over) => {
        const isStreamOnly = each.reply.body.includes("data: ");
        const ways = each.method === "ListTasks" ? [false] : isStreamOnly ? [true] : [false, true];
        return ways.map((streaming) => ({ ...each, over, streaming }));
      }),
    );

  test.each(calls)("$file over $over, streaming: $streaming", async (each) => {
    const { over, streaming, method, expect: expected } = each;
    const server = await faultyAgent(
      over,
      ({ response, wrap }) => {
        const { status, headers, body } = recast(each, over, streaming, wrap({}).id);
        response.writeHead(status, headers).end(body);
      },
      { capabilities: { streaming } },
    );
    const agent = await server.connect();
    if (method === "ListTasks") {
      const { tasks, nextPageToken } = await agent.listTasks({});
      expect({ tasks: tasks.length, nextPageToken }).toEqual(expected);
    } else if (expected.error) {
      const error = await failure(agent.send("count"));
      const isMethodRefused = streaming && ["METHOD_NOT_FOUND", "UNSUPPORTED_OPERATION"].includes(error.code);
      expect(error.message).toMatch(expected.error === method ? /Send(Streaming)?Message failed/ : expected.error);
      if (isMethodRefused) return expect(server.methods()).toEqual(["SendStreamingMessage", "SendMessage"]);
    } else expect(await agent.send("count")).toMatchObject(expected);
    expect(server.calls).toHaveLength(1);
  });
});

describe.each(HTTP_BINDINGS)("a 0.3 shape from a 1.0 agent over %s", (binding) => {
  const ids = { taskId: "t1", contextId: "c1" };
  const theirs = { kind: "task", final: true, file: { uri: "x" }, content: [], data: { kind: "text" } };
  const oldParts = [
    { kind: "text", text: "a", metadata: theirs },
    { kind: "data", data: { data: theirs } },
    { kind: "file", file: { bytes: "AP8", name: "b.bin", mimeType: "x/y" } },
    { file: { uri: "https://files.example/a", bytes: null, mime_type: "x/z" } },
    { kind: "data", data: { value: [1] }, metadata: { data_part_compat: true } },
  ];
  const parts = [
    { text: "a", metadata: theirs },
    { data: { data: theirs } },
    { raw: "AP8=", filename: "b.bin", mediaType: "x/y" },
    { url: "https://files.example/a", mediaType: "x/z" },
    { data: [1] },
  ];
  const oldMessage = { kind: "message", messageId: "m1", role: "agent", parts: oldParts };
  const message = { messageId: "m1", role: "ROLE_AGENT", parts };
  const oldStatus = { state: "input-required", message: oldMessage };
  const status = { state: "TASK_STATE_INPUT_REQUIRED", message };
  const [oldArtifact, artifact] = [oldParts, parts].map((each) => ({ artifactId: "a1", parts: each }));
  const oldTask = { kind: "task", id: "t1", status: oldStatus, artifacts: [oldArtifact], history: [oldMessage] };
  const task = { id: "t1", status, artifacts: [artifact], history: [message] };
  const protobufMessage = {
    messageId: "m1",
    role: "ROLE_AGENT",
    content: [{ data: { data: { n: 1 } } }, { file: { fileWithBytes: "AP8=" } }],
  };
  const strange = {
    ...task,
    kind: "chore",
    final: true,
    shelf: oldTask,
    history: [
      { ...message, content: ["x"], parts: [{ text: "a", kind: "data", file: { uri: "x" } }, { data: { data: {} } }] },
    ],
  };

  const results = [
    ["a bare task", oldTask, { task }],
    ["a wrapped task", { task: oldTask }, { task }],
    ["a tagged wrapper", { kind: "task", task: oldTask }, { task }],
    ["only a nested part", { message: { ...message, parts: oldParts } }, { message }],
    ["a bare message", oldMessage, { message }],
    ["a protobuf message", protobufMessage, { message: { ...message, parts: [{ data: { n: 1 } }, { raw: "AP8=" }] } }],
    ["unknown fields that only look old", { task: strange }, { task: strange }],
  ];
  const events = [
    [
      "a status",
      { kind: "status-update", ...ids, status: oldStatus, final: true },
      { statusUpdate: { ...ids, status } },
    ],
    ["a wrapped status", { status_update: { ...ids, status, final: false } }, { statusUpdate: { ...ids, status } }],
    ["a chunk", { kind: "artifact-update", ...ids, artifact: oldArtifact }, { artifactUpdate: { ...ids, artifact } }],
  ];
  const answering = async (reply) =>
    (
      await faultyAgent(binding, (call) =>
        call.method.includes("Stream") ? call.events(reply).then(call.end) : call.json(reply),
      )
    ).connect();

  test.each(results)("%s as a result", async (_, old, clean) => {
    expect(await (await answering(old)).sendMessage(ask())).toStrictEqual(clean);
  });

  test.each([...results, ...events])("%s as an event", async (_, old, clean) => {
    expect(await collect((await answering(old)).sendStreamingMessage(ask()))).toStrictEqual([clean]);
  });

  test("a task that is read or listed", async () => {
    expect(await (await answering(oldTask)).getTask({ id: "t1" })).toStrictEqual(task);
    expect((await (await answering({ tasks: [oldTask] })).listTasks({})).tasks).toStrictEqual([task]);
  });

  test.each([{ bytes: "AP8=", uri: "https://files.example/a" }, { name: "empty" }, { bytes: 5 }])(
    "the file %j is refused, with its path",
    async (file) => {
      const agent = await answering({ ...oldMessage, parts: [{ kind: "file", file }] });
      const error = await failure(agent.sendMessage(ask()));
      expect(error.code).toBe("INVALID_RESPONSE");
      expect(error.message).toContain("/message/parts/0");
    },
  );
});
