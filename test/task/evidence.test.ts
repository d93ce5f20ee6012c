import { setImmediate as immediate, setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { A2AError } from "../../src/index.js";
import { chunkEvent, failure, statusEvent, task, textOf } from "../support/payloads.js";
import { faultyAgent, HTTP_BINDINGS, sendJson } from "../support/server.js";
import {
  chunk,
  chunks,
  connectTo,
  done,
  httpError,
  inVirtualTime,
  message,
  paced,
  pause,
  seeded,
  status,
  timedAgent,
  useVirtualTime,
  working,
} from "./timed-agent.js";

const TOKENS = ["The", " answer", " is", " forty", "-two."];
const WHOLE = TOKENS.join("");

describe("in virtual time", () => {
  useVirtualTime();

  /** An agent whose stream plays these steps, where a number is a pause. Without `stored`, it has no task to read. */
  const agentThatPlays = (steps, stored?) =>
    connectTo({
      async unary() {
        if (!stored) throw new A2AError("TASK_NOT_FOUND", "There is no such task.");
        return stored();
      },
      async *stream({ method }) {
        if (method.name === "SubscribeToTask") throw new A2AError("UNSUPPORTED_OPERATION", "It cannot subscribe.");
        for (const step of steps) typeof step === "number" ? await pause(step) : yield step;
      },
    });

  async function bothTexts(run) {
    const streamed = await inVirtualTime(textOf(run));
    const { text, ok } = await run.result();
    return { streamed, text, ok };
  }
  const whole = { streamed: WHOLE, text: WHOLE, ok: true };

  describe("a pause is not the end", () => {
    test.each([3500, 50_000])("of direct messages, at %i ms", async (ms) => {
      const steps = paced(
        ms,
        TOKENS.map((text, index) => ({ message: message(`m${index}`, text) })),
      );
      expect(await bothTexts((await agentThatPlays(steps.slice(1))).stream("go"))).toEqual(whole);
    });

    test.each([
      ["can be read", () => task("WORKING")],
      ["cannot be read", undefined],
    ])("of a task that a Message names, which %s and then fails", async (_, stored) => {
      const steps = [{ message: message("m", "On it", { taskId: "t1" }) }, 3500, status("FAILED", "No seats")];
      const result = await inVirtualTime((await agentThatPlays(steps, stored)).stream("go").result());
      expect(result).toMatchObject({ ok: false, state: "TASK_STATE_FAILED", text: "No seats" });
    });
  });

  describe.each([
    ["cannot be read", undefined],
    ["is stored as still at work", () => task("WORKING")],
  ])("after the final status of a task that %s", (_, stored) => {
    const [first, ...rest] = chunks(TOKENS);

    test.each([100, 400, 1200])("chunks that go on coming every %i ms are kept", async (ms) => {
      const agent = await agentThatPlays([working, first, done, ...paced(ms, rest), 100_000], stored);
      expect(await bothTexts(agent.stream("go"))).toEqual(whole);
    });

    test("a Task that comes 400 ms later is kept", async () => {
      const agent = await agentThatPlays([working, first, done, 400, { task: task("COMPLETED", TOKENS) }], stored);
      expect(await bothTexts(agent.stream("go"))).toEqual(whole);
    });
  });

  describe("a completed task whose stored artifact lacks chunks", () => {
    const isChunk = (event) => event.artifactUpdate !== undefined;

    test("that were given is an error", async () => {
      const saveMs = (event) => (event.artifactUpdate?.append ? 1e9 : 0);
      const server = timedAgent([[...chunks(TOKENS), done]], { saveMs, savesInOrder: false, cutAfter: () => 3 });
      const error = await failure(inVirtualTime((await server.connect()).stream("go").result()));
      expect(error).toMatchObject({ code: "INVALID_RESPONSE", taskId: "t1" });
    });

    test.each(["1.0", "0.3"])("that a subscription of %s heard is read until they are stored", async (version) => {
      const [first, ...rest] = chunks(TOKENS);
      const saveMs = (event) => (isChunk(event) ? 300 : 0);
      const how = { version, saveMs, savesInOrder: false, cutAfter: () => 1 };
      const agent = await timedAgent([[first, 1000, ...rest, done]], how).connect();
      expect(await bothTexts(agent.stream("go"))).toEqual(whole);
    });
  });

  test("a polled follow-up whose first read meets three 429s gives only its own turn", async () => {
    let refusals = 0;
    const onRead = () => {
      if (refusals-- > 0) throw httpError(429);
    };
    const turns = [
      [chunk("draft", "A draft"), status("INPUT_REQUIRED", "Go on?")],
      [working, ...chunks(TOKENS), done],
    ];
    const agent = await timedAgent(turns, { onRead }).connect({ streaming: false });
    await inVirtualTime(agent.send("go"));
    refusals = 3;
    expect(await inVirtualTime(agent.send("Yes", { taskId: "t1" }))).toMatchObject({ ok: true, text: WHOLE });
  });

  test("a lagging replica does not bring back an artifact that was replaced under a newer status", async () => {
    const versions = ["One", "Two", "Three", "Four", "Five", "Six"];
    const steps = [...versions.flatMap((text) => [chunk("a", text), working, 400]), done];
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const agent = await timedAgent([steps], { lagMs: () => random() * 1200, cutAfter: () => seed % 5 }).connect();
      const { streamed, text } = await bothTexts(agent.stream("go"));
      const lines = streamed.split("\n");
      expect([lines, text], `seed ${seed}`).toEqual([versions.filter((each) => lines.includes(each)), "Six"]);
    }
  });

  describe("a worker whose clock is 20 ms slow", () => {
    const slowFrom = (text) => {
      let isSlow = false;
      return (status) => {
        isSlow ||= status.message?.parts[0].text === text;
        return isSlow ? -20 : 0;
      };
    };

    test("may go on with quiet work", async () => {
      const steps = [status("WORKING", "Queued"), 5, status("WORKING", "Started"), 100_000, ...chunks(TOKENS), done];
      const agent = await timedAgent([steps], {
        skewMs: slowFrom("Started"),
        cutAfter: () => 1,
        readMs: () => 10,
      }).connect();
      expect(await bothTexts(agent.stream("go"))).toEqual(whole);
    });

    test("may ask the question that a checkpoint goes on to", async () => {
      const steps = [status("WORKING", "Queued"), 5, status("INPUT_REQUIRED", "Which?")];
      const agent = await timedAgent([steps], { skewMs: slowFrom("Which?") }).connect();
      const run = agent.stream("go");
      const readToStatus = async () => {
        for await (const { progress } of run) if (progress) break;
        await pause(100);
      };
      await inVirtualTime(readToStatus());
      const result = await inVirtualTime(agent.resume(run.checkpoint()).result(), 3000);
      expect(result).toMatchObject({ state: "TASK_STATE_INPUT_REQUIRED", text: "Which?" });
    });
  });

  test.each(["firstOfId", "previous"])(
    "resume by id soon gives a question that was repeated after its reply, in a store that keeps %s",
    async (keeps) => {
      const asks = status("INPUT_REQUIRED", "Which?");
      const agent = await timedAgent([[asks], [working, asks]], { keeps }).connect();
      await inVirtualTime((await inVirtualTime(agent.send("go"))).reply("That"));
      const result = await inVirtualTime(agent.resume("t1").result(), 3000);
      expect(result).toMatchObject({ state: "TASK_STATE_INPUT_REQUIRED", text: "Which?" });
    },
  );
});

describe.each(HTTP_BINDINGS)("over %s", (binding) => {
  test.each([
    ["HTTP 500", (call) => sendJson(call.response, { message: "Oops" }, 500)],
    ["HTTP 408", (call) => sendJson(call.response, "", 408)],
    [
      "an internal error",
      (call) => sendJson(call.response, call.errorBody(-32603, "INTERNAL", "Oops"), binding === "JSONRPC" ? 200 : 500),
    ],
  ])("%s among good polls ends nothing", async (_, fail) => {
    const polls = [(call) => call.json(task("WORKING", ["The"])), fail, (call) => call.json(task("COMPLETED", TOKENS))];
    const server = await faultyAgent(binding, (call, index) =>
      index === 0 ? call.json({ task: task("WORKING") }) : polls[index - 1](call),
    );
    expect(await textOf((await server.connect({ streaming: false })).stream("go"))).toBe(WHOLE);
  });
});

describe("on a stream that stays open after its final status", () => {
  const blockFor = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  const [first, second, ...rest] = TOKENS.map((text, index) => chunkEvent(text, index > 0));

  /** `sendRest` writes the last chunks. The store is behind, so only the stream has them. */
  async function start() {
    const server = await faultyAgent("JSONRPC", (call) =>
      call.method === "GetTask"
        ? call.json(task("WORKING"))
        : call.events({ task: task("WORKING") }, first, statusEvent("COMPLETED"), second),
    );
    const sendRest = () => {
      const [{ response, frame }] = server.calls;
      response.write(rest.map(frame).join(""));
      // The bytes must leave now, and not at the next tick.
      response.socket.uncork();
    };
    return { run: (await server.connect()).stream("go"), sendRest };
  }

  test("chunks that arrive while the reader pauses are kept", async () => {
    const { run, sendRest } = await start();
    let streamed = "";
    for await (const text of run.textStream) {
      streamed += text;
      if (text !== " answer") continue;
      await sleep(700);
      // The pause ends with the rest in the socket, and with a timer's turn before the socket's.
      await immediate();
      sendRest();
      process.nextTick(() => blockFor(5));
    }
    expect([streamed, (await run.result()).text]).toEqual([WHOLE, WHOLE]);
  });

  test("chunks that arrive while the process is blocked for longer than the run would wait are kept", async () => {
    const { run, sendRest } = await start();
    const block = () => {
      sendRest();
      blockFor(2200);
    };
    let streamed = "";
    for await (const text of run.textStream) {
      // After an immediate, timers run before sockets are read.
      if (streamed === "") setTimeout(() => setImmediate(block), 20);
      streamed += text;
    }
    expect([streamed, (await run.result()).text]).toEqual([WHOLE, WHOLE]);
  });
});
