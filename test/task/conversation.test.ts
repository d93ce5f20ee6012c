import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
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
import { faultyAgent, HTTP_BINDINGS } from "../support/server.js";

const working = { task: task("WORKING") };
const done = statusEvent("COMPLETED");
const user = (messageId) => ({ ...said("hi", messageId), role: "ROLE_USER" });
const withData = (...values) => ({
  task: task("COMPLETED", [], { artifacts: [{ artifactId: "a1", parts: values.map((data) => ({ data })) }] }),
});

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  const streaming = async (...events) =>
    (await faultyAgent(binding, (call) => call.events(...events).then(call.end))).connect();

  test.each([
    ["chunks", [working, chunkEvent("a", false), chunkEvent("b"), done], "ab", "ab"],
    ["an append that starts its artifact", [chunkEvent("a"), chunkEvent("b"), done], "ab", "ab"],
    ["two artifacts", [working, chunkEvent("a"), chunkEvent("b", false, "a2"), done], "a\nb", "a\nb"],
    [
      "a replacement that grows",
      [working, chunkEvent("Ni", false), chunkEvent("Nine", false), chunkEvent("Nine", false), done],
      "Nine",
      "Nine",
    ],
    [
      "a replacement that differs",
      [working, chunkEvent("Eight", false), chunkEvent("Nine", false), done],
      "Nine",
      "Eight\nNine",
    ],
    [
      "a snapshot and then chunks",
      [{ task: task("WORKING", ["a"]) }, chunkEvent("b"), { task: task("COMPLETED", ["ab", "c"]) }],
      "abc",
      "abc",
    ],
    [
      "artifacts beside progress",
      [working, statusEvent("WORKING", "thinking"), chunkEvent("a"), statusEvent("COMPLETED", "finished")],
      "a",
      "a",
    ],
    ["a status message", [working, statusEvent("WORKING", "thinking"), statusEvent("COMPLETED", "a")], "a", "a"],
    [
      "the history",
      [{ task: task("COMPLETED", [], { history: [user("u1"), said("old"), user("u2"), said("a"), said("b")] }) }],
      "ab",
      "ab",
    ],
    ["a working status alone", [working, statusEvent("WORKING", "a"), done], "a", "a"],
    ["a direct message", [{ message: said("a") }], "a", "a"],
    [
      "a question after some output",
      [working, chunkEvent("a"), statusEvent("INPUT_REQUIRED", "Which?")],
      "Which?",
      "a\nWhich?",
    ],
    ["a failure with no words", [working, chunkEvent("a"), statusEvent("FAILED")], "a", "a"],
    ["an unknown state on the way", [working, statusEvent("PAUSED"), chunkEvent("a"), done], "a", "a"],
  ])("output sent as %s", async (_, events, text, streamed) => {
    const agent = await streaming(...events);
    expect((await agent.send("hi")).text).toBe(text);
    expect(await textOf(agent.stream("hi"))).toBe(streamed);
  });

  test("updates give only what is new, and leave events and snapshots as they were", async () => {
    const events = [
      { task: task("WORKING", ["a"]) },
      chunkEvent("b"),
      chunkEvent("c", false),
      statusEvent("COMPLETED", "bye"),
    ];
    const run = (await streaming(...events)).stream("hi");
    const [updates, snapshots] = [[], []];
    for await (const update of run) updates.push(update) && snapshots.push(run.snapshot());
    expect(updates).toMatchObject([
      { kind: "task", text: "", state: "TASK_STATE_WORKING", taskId: "t1", contextId: "c1", event: events[0] },
      { kind: "artifact", text: "a", artifactId: "a1", replaced: false },
      { kind: "artifact", text: "b", replaced: false, event: events[1] },
      { kind: "artifact", text: "c", replaced: true },
      { kind: "status", text: "bye", state: "TASK_STATE_COMPLETED" },
    ]);
    expect(snapshots.map(({ artifacts }) => artifacts[0])).toEqual(
      [["a"], ["a"], ["a", "b"], ["c"], ["c"]].map((texts) => artifact(texts)),
    );
  });

  test("a run starts when first used, is read once, and gives what was seen after its loop is left", async () => {
    const server = await faultyAgent(binding, (call) => call.events(working, chunkEvent("a"), chunkEvent("b"), done));
    const run = (await server.connect()).stream("hi");
    await new Promise(setImmediate);
    expect([server.calls, run.snapshot()]).toEqual([[], undefined]);
    for await (const _ of run.textStream) break;
    expect(await run.result()).toMatchObject({ ok: false, settled: false, text: "a", taskId: "t1" });
    expect(await failure(collect(run))).toMatchObject(errorLike("INVALID_INPUT", "read once"));
    expect(server.methods()).toEqual(["SendStreamingMessage"]);
  });

  test("result() before or inside the loop takes nothing from it", async () => {
    const agent = await streaming(working, chunkEvent("a"), chunkEvent("b"), done);
    const first = agent.stream("hi");
    expect(await Promise.all([first.result(), textOf(first)])).toMatchObject([{ text: "ab" }, "ab"]);
    const second = agent.stream("hi");
    const seen = [];
    for await (const text of second.textStream) seen.push(text, (await second.result()).text);
    expect(seen).toEqual(["a", "ab", "b", "ab"]);
  });

  test("a result is plain JSON", async () => {
    const result = await (await streaming({ task: task("COMPLETED", ["a"]) })).send("hi");
    expect(JSON.parse(JSON.stringify(result))).toEqual({
      ok: true,
      state: "TASK_STATE_COMPLETED",
      settled: true,
      terminal: true,
      text: "a",
      reasoning: "",
      parts: [{ text: "a" }],
      approvals: [],
      taskId: "t1",
      contextId: "c1",
      task: task("COMPLETED", ["a"]),
    });
  });

  test("waitForAuth waits through auth-required", async () => {
    const agent = await streaming(working, statusEvent("AUTH_REQUIRED", "Sign in"), chunkEvent("a"), done);
    expect(await agent.send("hi")).toMatchObject({ state: "TASK_STATE_AUTH_REQUIRED", settled: true, text: "Sign in" });
    expect(await agent.send("hi", { waitForAuth: true })).toMatchObject({ ok: true, text: "a" });
  });

  test("a blocking call that returns unsettled is polled", async () => {
    const server = await faultyAgent(
      binding,
      (call, index) => call.json([working, task("WORKING"), task("COMPLETED", ["a"])][index]),
      { capabilities: {} },
    );
    expect((await (await server.connect()).send("hi")).text).toBe("a");
    expect(server.methods()).toEqual(["SendMessage", "GetTask", "GetTask"]);
    expect(server.calls[0].params.configuration).toBeUndefined();
  });

  test.each([
    ["zod", z.object({ crates: z.coerce.number() })],
    ["valibot", v.objectAsync({ crates: v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number()) })],
  ])("output checks and converts the last data part through %s", async (_, output) => {
    const send = async (...events) => (await streaming(...events)).send("hi", { output });
    expect((await send(withData({}, { crates: "9" }))).data).toEqual({ crates: 9 });
    expect(await failure(send(withData({ crates: "many" })))).toMatchObject({
      code: "INVALID_RESPONSE",
      taskId: "t1",
      issues: [{ path: "/crates" }],
    });
    expect(await failure(send({ task: task("COMPLETED", ["a"]) }))).toMatchObject({
      code: "NO_DATA_PART",
      taskId: "t1",
      details: [{ text: "a" }],
    });
    expect(await send(working, statusEvent("FAILED", "no"))).toMatchObject({ ok: false, text: "no" });
  });

  describe("a reply never gives the old question as its answer", () => {
    const asking = task("WORKING", [], {
      status: status("INPUT_REQUIRED", "Which?"),
      history: [user("u1"), said("Which?")],
    });
    const answered = task("COMPLETED", ["blue"]);
    async function replyTo(followUp, polls = [], capabilities = { streaming: true }) {
      const server = await faultyAgent(
        binding,
        (call, index) => {
          if (index === 0) return call.json({ task: asking });
          if (call.method === "SubscribeToTask") return call.refuse(-32004, "UNSUPPORTED_OPERATION");
          return call.method === "GetTask" ? call.json(polls.shift()) : followUp(call);
        },
        { capabilities },
      );
      const question = await (await server.connect({ limits: { pollMs: 5 } })).send("hi", {
        headers: { "x-user": "7" },
      });
      const result = await question.reply("blue", { messageId: "u2" });
      expect(server.calls[1]).toMatchObject({
        params: { message: { taskId: "t1", contextId: "c1" } },
        headers: { "x-user": "7" },
      });
      return result;
    }

    test("when the stream starts with the old task", async () => {
      expect(
        await replyTo((call) =>
          call
            .events({ task: asking })
            .then(() => sleep(60))
            .then(() => call.events(chunkEvent("blue"), done)),
        ),
      ).toMatchObject({ ok: true, text: "blue" });
    });

    test("when the stream starts with no task, and ends with no output", async () => {
      expect(await replyTo((call) => call.events(done))).toMatchObject({
        ok: true,
        text: "",
        task: { history: asking.history },
      });
    });

    test.each(["end", "cut"])("when the stream's %s comes after the old task, and polls still show it", async (how) => {
      expect(
        (await replyTo((call) => call.events({ task: asking }).then(call[how]), [asking, asking, answered])).text,
      ).toBe("blue");
    });

    test("when a blocking call returns the old task with our message after its question", async () => {
      const stale = { ...asking, history: [...asking.history, user("u2")] };
      expect((await replyTo((call) => call.json({ task: stale }), [answered], {})).text).toBe("blue");
    });

    test("but gives a question that is asked again", async () => {
      const again = { state: "TASK_STATE_INPUT_REQUIRED", settled: true };
      expect(
        await replyTo((call) => call.events({ task: asking }, statusEvent("INPUT_REQUIRED", "Which?"))),
      ).toMatchObject({ ...again, text: "Which?" });
      expect(
        await replyTo((call) => call.events({ task: { ...asking, status: status("INPUT_REQUIRED", "Sure?") } })),
      ).toMatchObject({ ...again, text: "Sure?" });
      expect(await replyTo((call) => call.json({ task: asking }), [], {})).toMatchObject(again);
    });

    test("and one cut before any event goes on only if the task shows that it arrived", async () => {
      expect((await replyTo((call) => call.cut(), [{ ...answered, history: [user("u2")] }])).text).toBe("blue");
      expect(await failure(replyTo((call) => call.cut(), [asking]))).toMatchObject({
        code: "SEND_INDETERMINATE",
        taskId: "t1",
        messageId: "u2",
      });
    });
  });
});
