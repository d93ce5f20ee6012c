import { expect, test } from "vitest";
import {
  artifact,
  chunkEvent,
  errorLike,
  failure,
  said,
  status,
  statusEvent,
  task,
  textOf,
} from "../support/payloads.js";
import { faultyAgent, sendJson } from "../support/server.js";

const finished = task("COMPLETED", ["a"]);
const asking = task("WORKING", [], { status: status("INPUT_REQUIRED", "Which?") });

test("streaming: false opens no stream, on connect or on a call", async () => {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.json(call.method === "GetTask" ? finished : { task: task("WORKING") }),
  );
  const [plain, usual] = [await server.connect({ streaming: false }), await server.connect()];
  expect([(await plain.send("hi")).text, await textOf(usual.stream("hi", { streaming: false }))]).toEqual(["a", "a"]);
  expect(server.methods()).toEqual(["SendMessage", "GetTask", "SendMessage", "GetTask"]);
});

test.each([
  ["as unsupported", (call) => call.refuse(-32004, "UNSUPPORTED_OPERATION"), ["SendStreamingMessage", "SendMessage"]],
  ["as unknown", (call) => call.refuse(-32601, "METHOD_NOT_FOUND"), ["SendStreamingMessage", "SendMessage"]],
  ["after a failure inside the agent", (call) => call.refuse(-32603, "INTERNAL_ERROR"), ["SendStreamingMessage"]],
  ["by a proxy that may have passed it on", (call) => sendJson(call.response, "", 503), ["SendStreamingMessage"]],
])("a stream that is refused %s is sent plainly only if it was not taken", async (_, refuse, methods) => {
  const server = await faultyAgent("JSONRPC", (call, index) =>
    index === 0 ? refuse(call) : call.json({ task: finished }),
  );
  const outcome = await (await server.connect()).send("hi").catch((error) => error);
  expect([server.methods(), outcome.ok ?? false]).toEqual([methods, methods.length > 1]);
});

test("the tenant goes on every call that follows the task, and requestMetadata on each message", async () => {
  const server = await faultyAgent("JSONRPC", (call, index) => {
    if (call.method === "SendStreamingMessage") return call.events(statusEvent("WORKING")).then(call.end);
    if (call.method === "SubscribeToTask") return call.refuse(-32004, "UNSUPPORTED_OPERATION");
    if (call.method === "CancelTask") return call.json(task("CANCELED"));
    return call.json(index < 2 || server.methods().lastIndexOf("SendStreamingMessage") > 0 ? task("WORKING") : asking);
  });
  const agent = await server.connect();
  const question = await agent.send("hi", { tenant: "north", requestMetadata: { threadId: "th" } });
  const run = question.streamReply("red");
  for await (const _ of run) break;
  await agent.resume(run.checkpoint()).cancel();
  expect(new Set(server.methods()).size).toBe(4);
  expect(server.calls.map(({ params }) => params.tenant)).toEqual(server.calls.map(() => "north"));
  expect(server.calls.filter(({ params }) => params.message).map(({ params }) => params.metadata)).toEqual([
    { threadId: "th" },
    { threadId: "th" },
  ]);
});

test("a follow-up that is answered in a new task is followed there", async () => {
  const moved = (event) => JSON.parse(JSON.stringify(event).replaceAll('"t1"', '"t2"'));
  const server = await faultyAgent("JSONRPC", (call, index) => {
    if (index === 0) return call.events(chunkEvent("draft"), statusEvent("INPUT_REQUIRED", "Which?")).then(call.end);
    return index === 1 ? call.events(moved(statusEvent("WORKING"))).then(call.end) : call.json(moved(finished));
  });
  const result = await (await (await server.connect()).send("hi")).reply("red");
  expect([result.taskId, result.text, server.calls[2].params.id]).toEqual(["t2", "a", "t2"]);
});

test.each(["Total: 10", "Total: 1"])(
  "an earlier turn's artifact, %s, that the agent writes again is this turn's, whole",
  async (old) => {
    const server = await faultyAgent("JSONRPC", (call, index) =>
      call
        .events(
          chunkEvent(index === 0 ? old : "Total: 10", false),
          index === 0 ? statusEvent("INPUT_REQUIRED") : statusEvent("COMPLETED", "Done"),
        )
        .then(call.end),
    );
    const run = (await (await server.connect()).send("hi")).streamReply("More");
    expect([await textOf(run), (await run.result()).text]).toEqual(["Total: 10", "Total: 10"]);
  },
);

test("a run sends its input as it was when the run was made", async () => {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.method === "GetTask" ? call.json(asking) : call.events({ task: finished }).then(call.end),
  );
  const agent = await server.connect();
  const data = { n: 1 };
  const runs = [agent.stream({ data }), agent.send({ data }, { taskId: "t1" })];
  data.n = 2;
  await Promise.all([runs[0].result(), runs[1]]);
  expect(server.calls.flatMap(({ params }) => params.message?.parts ?? [])).toEqual([
    { data: { n: 1 } },
    { data: { n: 1 } },
  ]);
});

test("an unknown option is refused with its near miss", async () => {
  const server = await faultyAgent("JSONRPC", () => {});
  expect(await failure((await server.connect()).send("hi", { contextID: "c1" }))).toMatchObject(
    errorLike("INVALID_INPUT", '"contextId"'),
  );
  expect(server.calls).toEqual([]);
});

test("a follow-up whose first read of the task is out of date gives neither the old question nor the old draft", async () => {
  const user = (messageId) => ({ ...said("hi", messageId), role: "ROLE_USER" });
  const history = [user("u1"), said("Which?"), user("u2"), said("Sure?"), user("u3")];
  const current = task("WORKING", ["draft"], { status: status("INPUT_REQUIRED", "Sure?"), history });
  const server = await faultyAgent("JSONRPC", (call) =>
    call.method === "GetTask"
      ? call.json(asking)
      : call.events({ task: current }, statusEvent("COMPLETED", "Left as it is")).then(call.end),
  );
  const run = (await server.connect()).stream("No", { taskId: "t1", messageId: "u3" });
  expect([await textOf(run), (await run.result()).text]).toEqual(["Left as it is", "Left as it is"]);
});

test("a follow-up whose first read shows the earlier turn still at work leaves that turn's output out", async () => {
  const user = { ...said("hi", "u1"), role: "ROLE_USER" };
  const reads = [task("WORKING", [], { history: [user] }), { ...asking, artifacts: [artifact(["draft"])] }];
  const server = await faultyAgent("JSONRPC", (call, index) =>
    call.json(
      reads[index] ?? { task: task("COMPLETED", [], { artifacts: [artifact(["draft"]), artifact(["Booked"], "a2")] }) },
    ),
  );
  expect((await (await server.connect({ streaming: false })).send("Yes", { taskId: "t1" })).text).toBe("Booked");
});

test("a follow-up whose agent sends the old task again, without the question or our reply, gives only the new words", async () => {
  const history = [{ ...said("hi", "u1"), role: "ROLE_USER" }];
  const turns = [
    [
      { task: task("WORKING", [], { history }) },
      statusEvent("WORKING", "One"),
      statusEvent("INPUT_REQUIRED", "Which?"),
    ],
    [
      { task: { ...asking, history: [...history, said("One")] } },
      statusEvent("WORKING", "Two"),
      statusEvent("COMPLETED"),
    ],
  ];
  const server = await faultyAgent("JSONRPC", (call, index) => call.events(...turns[index]).then(call.end));
  expect((await (await (await server.connect()).send("hi")).reply("red")).text).toBe("Two");
});

test("a follow-up reaches an agent whose GetTask always fails inside it", async () => {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.method === "GetTask" ? call.refuse(-32603, "INTERNAL_ERROR") : call.events({ task: finished }).then(call.end),
  );
  const agent = await server.connect({ limits: { reconnectMs: 100 } });
  expect((await agent.send("Yes", { taskId: "t1" })).text).toBe("a");
});
