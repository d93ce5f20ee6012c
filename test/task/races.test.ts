import { getEventListeners } from "node:events";
import { describe, expect, test } from "vitest";
import { Scope } from "../../src/core/abort.js";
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
import { faultyAgent, HTTP_BINDINGS, open } from "../support/server.js";

const working = { task: task("WORKING") };

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  async function start(handlers, options?) {
    const server = await faultyAgent(binding, (call) => handlers[call.method](call, server.calls[0]));
    return { server, agent: await server.connect(options) };
  }

  test("a cancel that is answered ahead of the stream repeats no text", async () => {
    const { agent, server } = await start({
      SendStreamingMessage: (call) => call.events(working, chunkEvent("one ", false)),
      CancelTask: (call) => call.json(task("WORKING", ["one ", "two"])),
    });
    const run = agent.stream("hi");
    let text = "";
    for await (const piece of run.textStream) {
      text += piece;
      if (text !== "one ") continue;
      await run.cancel();
      await server.calls[0].events(chunkEvent("two"), statusEvent("CANCELED")).then(server.calls[0].end);
    }
    expect(text).toBe("one two");
  });

  test("a cancel that is answered behind the stream does not reopen the task", async () => {
    const { agent } = await start({
      SendStreamingMessage: (call) => call.events(working),
      async CancelTask(call, stream) {
        await stream.events(statusEvent("CANCELED")).then(stream.end);
        await result;
        call.json(task("WORKING"));
      },
    });
    const run = agent.stream("hi");
    const result = run.result();
    await run.cancel();
    expect(await run.result()).toMatchObject({ state: "TASK_STATE_CANCELED", terminal: true });
  });

  test("a follow-up answered by a message, with its task left as it was, ends with that message", async () => {
    const asking = task("WORKING", [], { status: status("INPUT_REQUIRED", "Which?") });
    const { agent } = await start({
      GetTask: (call) => call.json(asking),
      SendStreamingMessage: (call) =>
        call.events({ task: asking }, { message: { ...said("Red or blue"), taskId: "t1" } }).then(call.end),
      SubscribeToTask: (call) => call.events({ task: asking }),
    });
    const run = agent.stream("What is there?", { taskId: "t1", timeoutMs: 2000 });
    expect((await collect(run)).map(({ text }) => text).join("")).toBe("Red or blue");
    expect(await run.result()).toMatchObject({ state: "TASK_STATE_INPUT_REQUIRED", text: "Red or blue" });
  });

  test("a follow-up to a task with a long history gives only this turn's words", async () => {
    const history = Array.from({ length: 50_000 }, (_, index) => said(`step ${index}`));
    const { agent } = await start({
      GetTask: (call) => call.json(task("INPUT_REQUIRED", [], { history })),
      SendStreamingMessage: (call) =>
        call.events(statusEvent("WORKING", "Booked"), statusEvent("COMPLETED")).then(call.end),
    });
    expect((await agent.send("yes", { taskId: "t1" })).text).toBe("Booked");
  });

  test("words that a closing Task lacks are kept", async () => {
    const history = [{ ...said("hi"), role: "ROLE_USER" }];
    const done = task("COMPLETED", [], { history: [...history, said("Well")] });
    const { agent } = await start({
      async SendStreamingMessage(call) {
        await call.events({ task: task("WORKING", [], { history }) }, statusEvent("WORKING", "Well"), {
          message: said("Forty-two"),
        });
        return call.events({ task: done }).then(call.end);
      },
    });
    expect(await textOf(agent.stream("hi"))).toBe("WellForty-two");
  });

  test("an artifact that is emptied and written again starts on a new line", async () => {
    const events = [chunkEvent("draft", false), chunkEvent("", false), chunkEvent("final"), statusEvent("COMPLETED")];
    const { agent } = await start({ SendStreamingMessage: (call) => call.events(working, ...events).then(call.end) });
    expect(await textOf(agent.stream("hi"))).toBe("draft\nfinal");
  });

  test("wrong options are named before anything is sent", async () => {
    const { agent, server } = await start({
      SendStreamingMessage: (call) => call.events({ task: task("COMPLETED") }).then(call.end),
      GetTask: (call) => call.json(task("COMPLETED")),
    });
    const result = await agent.send("hi");
    for (const options of [null, "c1", ["c1"], new AbortController().signal]) {
      for (const call of [
        () => agent.send("hi", options),
        () => agent.stream("hi", options).result(),
        () => agent.resume("t1", options).result(),
        () => result.reply("hi", options),
        () => agent.getTask({ id: "t1" }, options),
        () => collect(agent.subscribeToTask({ id: "t1" }, options)),
        () => open(server.url, options),
      ])
        expect(await failure((async () => call())())).toMatchObject(errorLike("INVALID_INPUT", "options"));
    }
    for (const [name, value] of [
      ["output", { type: "object" }],
      ["signal", new AbortController()],
      ["headers", "x-key: 1"],
    ])
      expect(await failure(agent.send("hi", { [name]: value }))).toMatchObject(errorLike("INVALID_INPUT", name));
    expect(server.calls).toHaveLength(1);
  });
});

test("work that starts aborted leaves no listener on its other parents", () => {
  const { signal } = new AbortController();
  expect(new Scope(AbortSignal.abort(), signal).aborted).toBe(true);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
