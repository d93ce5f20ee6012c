import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import {
  chunkEvent,
  collect,
  errorLike,
  failure,
  said,
  status,
  statusEvent,
  task,
  textOf,
} from "../support/payloads.js";
import { faultyAgent, sendJson } from "../support/server.js";

const working = { task: task("WORKING") };
const done = statusEvent("COMPLETED");
const asking = task("WORKING", [], { status: status("INPUT_REQUIRED", "Which?") });
const unknownMethod = (call) => call.refuse(-32601, "METHOD_NOT_FOUND");
const isOpen = (call) => !call.request.socket.destroyed;

async function start(handlers, options = {}) {
  const server = await faultyAgent("JSONRPC", (call) => {
    const index = server.methods().filter((name) => name === call.method).length - 1;
    return (handlers[call.method] ?? unknownMethod)(call, index, server);
  });
  return { server, agent: await server.connect(options) };
}

describe("waitMs", () => {
  test("opens no stream that its end would close, and gives what the task has so far", async () => {
    const { agent, server } = await start({
      SendMessage: (call) => call.json(working),
      GetTask: (call) => call.json(task("WORKING", ["a"])),
    });
    expect(await agent.send("hi", { waitMs: 0 })).toMatchObject({ settled: false, taskId: "t1", text: "" });
    expect(server.methods()).toEqual(["SendMessage"]);
    expect(server.calls[0].params.configuration).toEqual({ returnImmediately: true });
    expect(await agent.send("hi", { waitMs: 1000 })).toMatchObject({
      settled: false,
      state: "TASK_STATE_WORKING",
      text: "a",
    });
    expect(server.methods()).not.toContain("SendStreamingMessage");
  });

  test.each([
    ["an unknown method", unknownMethod],
    ["a bad request", (call) => sendJson(call.response, { detail: "Invalid A2A request" }, 400)],
  ])("gets the answer of an agent that can only be streamed, and finds any other call %s", async (_, refuse) => {
    const { agent } = await start({
      SendMessage: refuse,
      SendStreamingMessage: (call) => call.events(working, chunkEvent("a")),
      async GetTask(call, _, server) {
        refuse(call);
        await server.calls[1].events(chunkEvent("b"), done).then(server.calls[1].end);
      },
    });
    expect(await agent.send("hi", { waitMs: 0 })).toMatchObject({ ok: true, text: "ab" });
  });

  test("leaves open the stream of an agent that refuses a plain send, until its task ends", async () => {
    const { agent, server } = await start({
      SendStreamingMessage: (call) => call.events(working),
      GetTask: (call) => call.json(task("WORKING")),
    });
    expect(await agent.send("hi", { waitMs: 0 })).toMatchObject({ settled: false, taskId: "t1" });
    await agent.getTask({ id: "t1" });
    const stream = server.calls[1];
    expect(isOpen(stream)).toBe(true);
    await Promise.all([once(stream.response, "close"), stream.events(chunkEvent("a"), done)]);
  });

  test("bounds resume on a silent agent", async () => {
    const { agent } = await start({ GetTask() {}, SubscribeToTask() {} });
    expect(await agent.resume("t1", { waitMs: 50 }).result()).toMatchObject({
      ok: false,
      settled: false,
      taskId: "t1",
      task: undefined,
    });
  });

  test("bounds a follow-up on a silent agent, and leaves its message on the way", async () => {
    const { agent, server } = await start({
      SendStreamingMessage: (call) => call.events({ task: asking }).then(call.end),
      SendMessage() {},
      GetTask() {},
    });
    const question = await agent.send("hi");
    for (const reply of [
      () => question.reply("red", { waitMs: 50 }),
      () => agent.send("red", { taskId: "t1", waitMs: 50 }),
    ]) {
      expect(await reply()).toMatchObject({ ok: false, settled: false, taskId: "t1", text: "" });
      expect([server.calls.at(-1).method, isOpen(server.calls.at(-1))]).toEqual(["SendMessage", true]);
    }
  });

  test("does not hide an abort that came while the reader was busy", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    try {
      const { agent } = await start({ SendMessage: (call) => call.json(working) });
      const stop = new AbortController();
      const reading = (async () => {
        for await (const _ of agent.stream("hi", { signal: stop.signal, waitMs: 300 })) {
          stop.abort("enough");
          vi.advanceTimersByTime(350);
        }
      })();
      await expect(reading).rejects.toBe("enough");
    } finally {
      vi.useRealTimers();
    }
  });
});

describe("silence", () => {
  test("does not close the stream that started the task, while the stored task has no news", async () => {
    const { agent } = await start(
      {
        SendStreamingMessage: (call) => call.events(working, chunkEvent("a")),
        async GetTask(call, index, server) {
          call.json(task("WORKING", ["a"]));
          if (index === 2) await server.calls[0].events(chunkEvent("b"), done);
        },
      },
      { limits: { idleMs: 20 } },
    );
    expect(await textOf(agent.stream("hi"))).toBe("ab");
  });

  test.each(["SendStreamingMessage", "SubscribeToTask"])(
    "with pings on %s gives way to the stored task",
    async (method) => {
      const ping = async (call) => {
        await call.events(working);
        const timer = setInterval(() => call.write(": ping\n\n"), 5);
        call.response.on("close", () => clearInterval(timer));
      };
      const { agent, server } = await start(
        { [method]: ping, GetTask: (call, index) => call.json(index < 4 ? task("WORKING") : task("COMPLETED", ["a"])) },
        method === "SubscribeToTask" ? {} : { limits: { idleMs: 30 } },
      );
      const result = await (method === "SubscribeToTask" ? agent.resume("t1").result() : agent.send("hi"));
      expect([result.text, server.methods().includes(method)]).toEqual(["a", true]);
    },
  );
});

describe("a stored task that never confirms the answer is an error with the taskId", () => {
  const user = { ...said("hi"), role: "ROLE_USER" };
  const tokens = [statusEvent("WORKING", "one "), statusEvent("WORKING", "two ")];
  test.each([
    ["it stays behind", [chunkEvent("one "), chunkEvent("two ")], task("WORKING", ["one "]), "limits.reconnectMs"],
    [
      "it keeps only the last chunk",
      [chunkEvent("one"), chunkEvent(" two")],
      task("COMPLETED", [" two"]),
      "did not store",
    ],
    ["it completes without the artifact", [chunkEvent("one ")], task("COMPLETED"), "did not store"],
    [
      "it completes without the tokens",
      tokens,
      task("COMPLETED", [], { history: [user, said("one ")] }),
      "did not store",
    ],
  ])("where %s", async (_, events, stored, words) => {
    const { agent } = await start(
      {
        SendStreamingMessage: (call) => call.events(working, ...events).then(call.cut),
        GetTask: (call) => call.json(stored),
      },
      { limits: { reconnectMs: 200 } },
    );
    expect(await failure(agent.send("hi"))).toMatchObject({ ...errorLike("INVALID_RESPONSE", words), taskId: "t1" });
  });

  test("where an agent that sends a Task for each token stops with its stream", async () => {
    const at = (text) => task("WORKING", [], { status: { ...status("WORKING"), message: said(text, "m") } });
    const { agent } = await start(
      {
        SendStreamingMessage: (call) => call.events({ task: at("It is ") }, { task: at("It is very ") }).then(call.cut),
        GetTask: (call) => call.json(at("It is very warm")),
      },
      { limits: { reconnectMs: 200 } },
    );
    expect(await failure(agent.send("hi"))).toMatchObject({ ...errorLike("TIMEOUT", "has not changed"), taskId: "t1" });
  });

  test("where the agent has no GetTask", async () => {
    const { agent } = await start({ SendStreamingMessage: (call) => call.events(working, ...tokens).then(call.cut) });
    expect(await failure(agent.send("hi"))).toMatchObject({
      ...errorLike("METHOD_NOT_FOUND", "cannot be had"),
      taskId: "t1",
    });
  });

  test("where only the subscription says that it ended", async () => {
    const { agent } = await start(
      {
        SubscribeToTask: (call) => call.events(working, chunkEvent("a"), done),
        GetTask: (call) => call.json(task("WORKING")),
      },
      { limits: { reconnectMs: 200 } },
    );
    expect(await failure(agent.resume("t1").result())).toMatchObject({ code: "INVALID_RESPONSE", taskId: "t1" });
  });
});

describe("an artifact that is replaced by its own start", () => {
  const at = (second, state, text) =>
    task(state, [text], { status: { ...status(state), timestamp: `2027-01-01T00:00:0${second}.100Z` } });
  test.each(["COMPLETED", "INPUT_REQUIRED"])(
    "has the new value when the task ends as %s, whatever stale reads come",
    async (state) => {
      const polls = [
        at(1, "WORKING", "Pay 1000"),
        at(2, "WORKING", "Pay 100"),
        at(1, "WORKING", "Pay 1000"),
        at(3, state, "Pay 100"),
      ];
      const { agent } = await start({ GetTask: (call, index) => call.json(polls[index]) });
      const run = agent.resume("t1");
      const chunks = (await collect(run)).filter(({ kind }) => kind === "artifact");
      expect(chunks).toMatchObject([{ text: "Pay 1000" }, { text: "Pay 100", replaced: true }]);
      expect((await run.result()).text).toBe("Pay 100");
    },
  );
});

test.each([
  ["chunks", () => chunkEvent("x".repeat(1000))],
  ["statuses", (index) => statusEvent("WORKING", `${index}`.repeat(300))],
  ["messages", (index) => ({ message: said(`${index}`.repeat(300)) })],
  ["artifacts", (index) => chunkEvent("", false, `a${index}`)],
  [
    "metadata",
    (index) => ({
      artifactUpdate: {
        ...chunkEvent("").artifactUpdate,
        artifact: { artifactId: "a1", parts: [{ text: "" }], metadata: { [index]: "x".repeat(1000) } },
      },
    }),
  ],
])("an endless stream of %s stops at limits.runBytes", async (_, eventAt) => {
  const SendStreamingMessage = async (call) => {
    await call.events(working);
    for (let index = 0; isOpen(call); ) await call.events(...Array.from({ length: 100 }, () => eventAt(index++)));
  };
  const { agent } = await start({ SendStreamingMessage }, { limits: { runBytes: 2 ** 20 } });
  for (const read of [() => agent.send("hi"), () => collect(agent.stream("hi"))])
    expect(await failure(read())).toMatchObject({ ...errorLike("LIMIT_EXCEEDED", "limits.runBytes"), taskId: "t1" });
});

test("with streaming: true a wait streams, and its end leaves the stream open past timeoutMs", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  try {
    const { agent, server } = await start({
      SendStreamingMessage: (call) => call.events(working),
      GetTask: (call) => call.json(task("WORKING")),
    });
    expect(await agent.send("hi", { waitMs: 0, timeoutMs: 1000, streaming: true })).toMatchObject({
      settled: false,
      taskId: "t1",
    });
    await vi.advanceTimersByTimeAsync(2000);
    await agent.getTask({ id: "t1" });
    expect([server.methods()[0], isOpen(server.calls[0])]).toEqual(["SendStreamingMessage", true]);
  } finally {
    vi.useRealTimers();
  }
});

describe("after a gap, with a store that keeps no history", () => {
  const says = (...texts) => texts.map((text) => statusEvent("WORKING", text));
  const ending = (state, text?) => task(state, [], { status: status(state, text) });
  const sendAcross = async (events, stored) => {
    const handlers = {
      SendStreamingMessage: (call) => call.events(working, ...events).then(call.cut),
      GetTask: (call) => call.json(stored),
    };
    return (await start(handlers, { limits: { reconnectMs: 100 } })).agent.send("hi");
  };

  test.each([
    ["an end", says("Do", " it,"), ending("COMPLETED")],
    ["a question", says("Shall", " I"), ending("INPUT_REQUIRED")],
  ])("%s is not joined to tokens across the hole", async (_, events, stored) => {
    expect(await failure(sendAcross(events, stored))).toMatchObject({ code: "INVALID_RESPONSE", taskId: "t1" });
  });

  test("a progress line does not put data in doubt", async () => {
    const stored = task("COMPLETED", [], { artifacts: [{ artifactId: "a1", parts: [{ data: 42 }] }] });
    expect(await sendAcross(says("Processing"), stored)).toMatchObject({ ok: true, data: 42 });
  });
});

test("resume waits for the agent to start on a reply that it has taken", async () => {
  const history = [said("Which?"), { ...said("red"), role: "ROLE_USER" }];
  const { agent } = await start({
    GetTask: (call, index) => call.json(index < 2 ? { ...asking, history } : task("COMPLETED", ["Booked"])),
  });
  expect(await textOf(agent.resume("t1"))).toBe("Booked");
});

test("a stale read from two turns ago does not bring back that turn's question", async () => {
  const first = { ...asking, history: [{ ...said("hi"), role: "ROLE_USER" }] };
  const turns = [[{ task: first }], [statusEvent("INPUT_REQUIRED", "When?")], [statusEvent("WORKING")]];
  const { agent } = await start({
    SendStreamingMessage: (call, index) => call.events(...turns[index]).then(call.end),
    GetTask: (call, index) => call.json(index === 0 ? first : task("COMPLETED", ["Booked"])),
  });
  expect((await (await (await agent.send("hi")).reply("red")).reply("now")).text).toBe("Booked");
});
