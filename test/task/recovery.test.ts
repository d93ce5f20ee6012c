import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  artifact,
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
import { faultyAgent, HTTP_BINDINGS, sendJson } from "../support/server.js";

const limits = { pollMs: 5 };
const opening = [{ task: task("WORKING") }, chunkEvent("one ", false), chunkEvent("two ")];
const finished = task("COMPLETED", ["one ", "two ", "three ", "four"]);
const WHOLE = "one two three four";
const refuse = (call) => call.refuse(-32004, "UNSUPPORTED_OPERATION");

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  /** An agent with a handler for each of the message, subscriptions and polls. */
  async function start(
    {
      send = (call) => call.events(...opening).then(call.cut),
      subscribe = refuse,
      get = (call) => call.json(finished),
    },
    options = {},
  ) {
    const handlers = { SendStreamingMessage: send, SubscribeToTask: subscribe, GetTask: get };
    const server = await faultyAgent(binding, (call) =>
      handlers[call.method](call, server.methods().filter((name) => name === call.method).length - 1),
    );
    return { server, agent: await server.connect({ limits, ...options }) };
  }

  async function expectWhole(script, options?) {
    const { agent, server } = await start(script, options);
    const run = agent.stream("hi");
    expect(await textOf(run)).toBe(WHOLE);
    expect(await run.result()).toMatchObject({ ok: true, text: WHOLE });
    expect(server.methods().filter((name) => name.startsWith("Send"))).toHaveLength(1);
    return server;
  }

  test.each([
    ["is reset", (call) => call.cut()],
    ["ends early", (call) => call.end()],
    ["ends inside an event", (call) => call.response.end(call.frame(chunkEvent("three ")).slice(0, 50))],
    ["goes silent", () => {}],
  ])("a stream that %s goes on from the stored task, whose chunks are in other pieces", async (_, fault) => {
    const polls = [task("WORKING", ["one two thr"]), task("COMPLETED", ["one two thr", "ee four"])];
    await expectWhole(
      {
        send: (call) => call.events(...opening).then(() => fault(call)),
        get: (call, index) => call.json(polls[Math.min(index, 1)]),
      },
      { limits: { ...limits, idleMs: 300 } },
    );
  });

  test.each([
    [-32004, "UNSUPPORTED_OPERATION"],
    [-32602, "INVALID_PARAMS"],
    [-32001, "TASK_NOT_FOUND"],
  ])("a subscription refused with %i leaves the task to polls", async (code, reason) => {
    const server = await expectWhole({
      subscribe: (call) => call.refuse(code, reason),
      get: (call, index) => call.json(index < 3 ? task("WORKING", ["one two "]) : finished),
    });
    expect(server.methods()).toContain("SubscribeToTask");
  });

  test.each([
    [
      "has a snapshot behind what we saw",
      (call) => call.events({ task: task("WORKING", ["one "]) }, chunkEvent("two "), chunkEvent("three ")),
    ],
    ["has a snapshot with no artifacts", (call) => call.events({ task: task("WORKING") }, ...opening.slice(1))],
    ["has no snapshot", (call) => call.events(chunkEvent("four"), statusEvent("COMPLETED"))],
    ["is silent", (call) => call.startStream()],
    ["is always cut", (call) => call.cut()],
  ])("a subscription that %s is not trusted", async (_, subscribe) => {
    const polls = [task("WORKING", ["one "]), task("WORKING", ["one two three "])];
    await expectWhole(
      { subscribe, get: (call, index) => call.json(polls[index] ?? finished) },
      { limits: { ...limits, idleMs: 200, retries: 0 } },
    );
  });

  test("an event lost between a snapshot and its updates is found in the stored task", async () => {
    await expectWhole({
      subscribe: (call) => call.events({ task: task("WORKING", ["one two three "]) }, statusEvent("COMPLETED")),
    });
  });

  test("chunks stored as repeats of one artifact are joined", async () => {
    await expectWhole({
      get: (call) =>
        call.json(task("COMPLETED", [], { artifacts: ["one ", "two ", "three four"].map((text) => artifact([text])) })),
    });
  });

  test("an outage shorter than reconnectMs is outlasted", async () => {
    const down = (call) => sendJson(call.response, "", 503);
    await expectWhole(
      { subscribe: down, get: (call, index) => (index < 2 ? call.cut() : call.json(finished)) },
      { limits: { ...limits, retries: 0 } },
    );
  });

  test("a stream left open after the task settles still ends", async () => {
    const server = await expectWhole({ send: (call) => call.events({ task: finished }) });
    await vi.waitFor(() => expect(server.calls[0].request.socket.destroyed).toBe(true));
  });

  test("a stream that ends by itself keeps its connection for the next", async () => {
    const { agent, server } = await start({
      send: (call) => {
        call.startStream();
        call.response.end(call.frame({ task: finished }));
      },
    });
    for (let sent = 0; sent < 10; sent++) await agent.send("hi");
    expect(server.connections()).toBeLessThan(3);
  });

  test.each([
    ["is gone", (server) => server.close()],
    ["never answers", () => {}],
  ])("an agent that %s ends in an error that carries the task", async (_, fault) => {
    const { agent, server } = await start(
      {
        send: (call) =>
          call.events(...opening).then(() => {
            call.cut();
            return fault(server);
          }),
        subscribe() {},
        get() {},
      },
      { limits: { reconnectMs: 300, requestMs: 300, idleMs: 200 } },
    );
    const run = agent.stream("hi");
    expect(await failure(run.result())).toMatchObject({
      ...errorLike("UNREACHABLE", "limits.reconnectMs"),
      taskId: "t1",
    });
    expect(run.snapshot().artifacts).toEqual([artifact(["one ", "two "])]);
  });

  test.each([
    [
      "an event for another task",
      {
        send: (call) =>
          call.events(opening[0], { statusUpdate: { ...statusEvent("COMPLETED").statusUpdate, taskId: "t2" } }),
      },
      "INVALID_RESPONSE",
      '"t2"',
    ],
    ["a poll for another task", { get: (call) => call.json({ ...finished, id: "t2" }) }, "INVALID_RESPONSE", '"t2"'],
    [
      "a malformed event",
      { send: (call) => call.events(opening[0], { statusUpdate: 1 }) },
      "INVALID_RESPONSE",
      "/statusUpdate",
    ],
    [
      "an error event",
      { send: (call) => call.write(`${call.frame(opening[0])}event: error\ndata: it broke\n\n`) },
      "AGENT_ERROR",
      "it broke",
    ],
    ["a task that was forgotten", { get: (call) => call.refuse(-32001, "TASK_NOT_FOUND") }, "TASK_NOT_FOUND", ""],
  ])("%s is an error that carries the task", async (_, script, code, word) => {
    expect(await failure((await start(script)).agent.send("hi"))).toMatchObject({
      ...errorLike(code, word),
      taskId: "t1",
    });
  });

  test("words said during a gap are given once each, and nothing is given for a poll with no news", async () => {
    const history = [{ ...said("hi"), role: "ROLE_USER" }, said("a"), said("b"), said("c")];
    const midway = task("WORKING", [], { history, status: status("WORKING", "c") });
    const { agent } = await start({
      send: (call) => call.events(opening[0], statusEvent("WORKING", "a")).then(call.cut),
      get: (call, index) => call.json(index < 3 ? midway : { ...midway, status: status("COMPLETED", "d") }),
    });
    expect((await collect(agent.stream("hi"))).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      "task ",
      "status a",
      "message b",
      "task c",
      "task d",
    ]);
  });

  test("hours of silence do not end a run", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    try {
      const server = await faultyAgent(binding, () => {}, { capabilities: {} });
      const result = (await server.connect()).send("hi");
      while (server.calls.length === 0) await sleep(5);
      await vi.advanceTimersByTimeAsync(5 * 3_600_000);
      server.calls[0].json({ task: finished });
      expect((await result).text).toBe(WHOLE);
    } finally {
      vi.useRealTimers();
    }
  });

  test("a stream cut at any byte gives the same text and result", async () => {
    const texts = ["héllo ", "世界", "世界", " 🌍", "!"];
    const events = [
      { task: task("WORKING") },
      ...texts.map((text, index) => chunkEvent(text, index > 0)),
      statusEvent("COMPLETED"),
    ];
    const stored = (sent) => task(sent >= events.length ? "COMPLETED" : "WORKING", texts.slice(0, sent - 1));
    let scenario = { cuts: [], sent: 0 };

    /** Writes the frames up to this attempt's cut. The task then moves on by some events that nobody hears. */
    async function play(call, first) {
      const { at = 2, missed = 0, clean = true } = scenario.cuts.shift() ?? {};
      const frames = [first, ...events.slice(scenario.sent)].map((event) => Buffer.from(call.frame(event)));
      const whole = Buffer.concat(frames);
      const from = call.method === "SubscribeToTask" ? 0 : frames[0].length;
      const length = from + Math.floor(at * (whole.length - from));
      for (
        let index = 1, offset = frames[0].length;
        index < frames.length && offset < length;
        offset += frames[index++].length
      )
        scenario.sent++;
      scenario.sent = Math.min(scenario.sent + missed, events.length);
      await call.write(whole.subarray(0, length));
      return clean ? call.end() : call.cut();
    }

    const { agent } = await start(
      {
        send: (call) => play(call, events[0]),
        subscribe: (call) =>
          scenario.sent >= events.length ? refuse(call) : play(call, { task: stored(scenario.sent) }),
        get: (call) => call.json(stored(scenario.sent++)),
      },
      { limits: { pollMs: 1, retries: 0 } },
    );
    const cut = fc.record({ at: fc.nat(1000).map((n) => n / 1000), missed: fc.nat(3), clean: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 3 }), async (cuts) => {
        scenario = { cuts: [...cuts], sent: 1 };
        const run = agent.stream("hi");
        expect(await textOf(run)).toBe(texts.join(""));
        expect((await run.result()).task).toEqual(stored(events.length));
      }),
      { seed: 3, numRuns: 120 },
    );
  });
});
