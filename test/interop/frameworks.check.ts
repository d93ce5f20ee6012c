import { connect } from "typed-a2a";
import { agentTool, remoteAgent } from "typed-a2a/tools";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ANSWER, FAILURE, PREAMBLE, REASONING } from "./servers/script.ts";
import { command, idIn, startServer, wordsIn } from "./support.ts";

/** Where the frameworks differ. `afterCut` is what becomes of a task once the stream that started it has closed. */
const FRAMEWORKS = [
  {
    name: "adk",
    version: "0.3",
    sendsReasoning: true,
    afterCut: "goes on",
    returnsEarly: true,
    cancelError: "INTERNAL_ERROR",
  },
  { name: "strands", version: "0.3", afterCut: "goes on", returnsEarly: true, cancelError: "UNSUPPORTED_OPERATION" },
  { name: "mastra", version: "1.0", afterCut: "is canceled", returnsEarly: true },
  { name: "mastra-hono", version: "0.3", afterCut: "is canceled", returnsEarly: true },
  { name: "voltagent", version: "0.3", afterCut: "stalls", returnsEarly: false },
];

/** The value after a label, or the content of a block, in the command's text output. */
const field = (output, label) => new RegExp(`^${label}: (.*)$`, "m").exec(output)?.[1];
const blocks = (output, label) => [...output.matchAll(new RegExp(`^${label}:\n  (.*)$`, "gm"))].map(([, text]) => text);

describe.each(FRAMEWORKS)("$name", ({ name, version, sendsReasoning, afterCut, returnsEarly, cancelError }) => {
  const cancels = cancelError === undefined;
  let server: Awaited<ReturnType<typeof startServer>>;
  let agent: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await startServer(name);
    agent = await connect(server.url);
  });
  afterAll(async () => {
    server?.stop();
    await agent?.close();
  });
  const reasoning = sendsReasoning ? REASONING : "";
  const cli = (args, onOutput?) => command([...args, "-a", server.url], onOutput);

  describe("the library", () => {
    test.each([
      ["streamed", {}],
      ["in one call", { streaming: false }],
      ["polled", { waitMs: 20_000 }],
    ])("gives the answer without the agent's working, %s", async (_, options) => {
      const result = await agent.send("think", options);
      expect(result).toMatchObject({ ok: true, text: ANSWER, data: undefined, reasoning });
      expect(result.parts.map(({ text }) => text ?? "(not text)").join("")).toBe(ANSWER);
      expect(agent.version).toBe(version);
    });

    test("gives tokens while the model is still writing", async () => {
      const { message, release } = server.hold();
      const run = agent.stream(message);
      const chunks = [];
      for await (const text of run.textStream) if (chunks.push(text) === 2) await release();
      expect([chunks.join(""), (await run.result()).text]).toEqual([ANSWER, ANSWER]);
    });

    test("gives tokens that begin with a space as they come, and keeps the spaces", async () => {
      const text = "The total is 104 857 ,  or so . . . Really";
      const run = agent.stream(`say ${text}`);
      const chunks = await Array.fromAsync(run.textStream);
      expect([chunks.join(""), (await run.result()).text]).toEqual([text, text]);
      expect(chunks.length).toBeGreaterThan(5);
    });

    test(cancels ? "cancels a running task" : "says that the agent cannot cancel, and the task goes on", async () => {
      const { message, release } = server.hold();
      const run = agent.stream(message);
      let canceled: unknown;
      let count = 0;
      for await (const _ of run.textStream) {
        if (++count !== 2) continue;
        canceled = await run.cancel().catch((error) => error);
        await release();
      }
      if (cancels) return expect(canceled).toMatchObject({ status: { state: "TASK_STATE_CANCELED" } });
      expect(canceled).toMatchObject({ name: "A2AError", code: cancelError });
      expect(await run.result()).toMatchObject({ ok: true, text: ANSWER });
    });

    test("keeps reasoning and tool traffic out of the text stream", async () => {
      expect((await Array.fromAsync(agent.stream("think").textStream)).join("")).toBe(ANSWER);
    });

    test("gives what the model said before a tool call once", async () => {
      const run = agent.stream("preamble");
      const streamed = (await Array.fromAsync(run.textStream)).join("");
      expect([PREAMBLE + ANSWER, `${PREAMBLE}\n${ANSWER}`]).toContain(streamed);
      expect(await run.result()).toMatchObject({ text: streamed, data: undefined });
    });

    test("holds a second turn, whose answer is its own", async () => {
      const first = await agent.send("hello");
      const second = await first.reply("recall");
      expect(second).toMatchObject({ ok: true, text: "You first said: hello", contextId: first.contextId });
      expect((await Array.fromAsync(second.streamReply("again").textStream)).join("")).toBe(ANSWER);
    });

    test("passes on why the model failed", async () => {
      const outcome = await agent
        .send("fail")
        .catch((error) => ({ ok: false, text: error.message, taskId: error.taskId }));
      expect(outcome).toMatchObject({ ok: false, text: expect.stringContaining(FAILURE), taskId: expect.any(String) });
    });
  });

  describe("the tool", () => {
    test("gives the answer alone, and holds a second turn", async () => {
      const { execute } = agentTool(agent, { name });
      const first = await execute({ message: "think" });
      expect([field(first, "status"), wordsIn(first)]).toEqual(["completed", ANSWER]);
      expect(wordsIn(await execute({ message: "recall", context_id: idIn(first, "context_id") }))).toBe(
        "You first said: think",
      );
    });

    test("with no time limit gives tokens while the model is still writing", async () => {
      const { message, release } = server.hold();
      const chunks = [];
      const onUpdate = ({ answerText }) => answerText && chunks.push(answerText) === 2 && release();
      const report = await agentTool(agent, { name }).execute({ message }, { onUpdate });
      expect([chunks.join(""), wordsIn(report)]).toEqual([ANSWER, ANSWER]);
    });

    test("as a function gives the answer alone, and holds a second turn", async () => {
      const remote = remoteAgent({ name, url: server.url });
      onTestFinished(() => remote.close());
      const first = await remote("think");
      expect(first).toMatchObject({ done: true, output: ANSWER });
      expect((await remote("recall", first)).output).toBe("You first said: think");
    });
  });

  describe("the command", () => {
    test.each([[[]], [["--stream"]]])("prints the answer once, and holds a second turn, with %j", async (flags) => {
      const { code, stdout } = await cli(["send", "think", ...flags]);
      expect([code, blocks(stdout, "Text"), blocks(stdout, "Reasoning").join("")]).toEqual([0, [ANSWER], reasoning]);
      expect(stdout).not.toMatch(/get_weather|celsius/);
      const second = await cli(["send", "recall", "--context-id", field(stdout, "Context ID"), ...flags]);
      expect(blocks(second.stdout, "Text")).toEqual(["You first said: think"]);
    });

    test("prints tokens while the model is still writing", async () => {
      const { message, release } = server.hold();
      const { stdout } = await cli(["send", message, "--stream"], (sofar) => sofar.includes("It is") && release());
      expect(blocks(stdout, "Text")).toEqual([ANSWER]);
    });
  });

  describe("a wait that ends", () => {
    if (returnsEarly)
      test.each([0, 200])("at waitMs: %d leaves the task to finish", async (waitMs) => {
        const { message, release } = server.hold();
        const early = await agent.send(message, { waitMs });
        expect(early).toMatchObject({ ok: false, settled: false });
        await release();
        expect(await agent.resume(early.taskId).result()).toMatchObject({ ok: true, text: ANSWER });
      });

    if (returnsEarly)
      test("in the tool leaves the task to finish", async () => {
        const { message, release } = server.hold();
        const early = await agentTool(agent, { name, waitMs: 200 }).execute({ message });
        expect(field(early, "status")).toBe("still working");
        await release();
        expect(wordsIn(await agentTool(agent, { name }).execute({ task_id: idIn(early) }))).toBe(ANSWER);
      });

    if (returnsEarly)
      test("with --async leaves the task to finish", async () => {
        const { message, release } = server.hold();
        const taskId = field((await cli(["send", message, "--async"])).stdout, "Task ID");
        await release();
        expect(blocks((await cli(["task", "get", taskId, "--wait"])).stdout, "Text")).toEqual([ANSWER]);
      });

    if (!returnsEarly)
      test("is outlasted, since the agent gives no task before its whole answer", async () => {
        const [result, report, { stdout }] = await Promise.all([
          agent.send("slow", { waitMs: 0 }),
          agentTool(agent, { name, waitMs: 0 }).execute({ message: "slow" }),
          cli(["send", "slow", "--async"]),
        ]);
        expect([result.text, wordsIn(report), ...blocks(stdout, "Text")]).toEqual([ANSWER, ANSWER, ANSWER]);
      });
  });

  describe("a cut in mid-answer", () => {
    async function readAcrossCut(from = agent) {
      const { message, release } = server.hold();
      const run = from.stream(message);
      const chunks = [];
      const read = async () => {
        for await (const text of run.textStream) {
          if (chunks.push(text) !== 2) continue;
          await server.cut();
          await release();
        }
        return run.result();
      };
      return { outcome: await read().catch((error) => error), streamed: chunks.join("") };
    }

    if (afterCut === "goes on")
      test("loses and repeats nothing", async () => {
        expect(await readAcrossCut()).toMatchObject({ outcome: { ok: true, text: ANSWER }, streamed: ANSWER });
      });

    if (afterCut === "is canceled")
      test("gives the task that the agent canceled, and never a part as the whole", async () => {
        const { outcome, streamed } = await readAcrossCut();
        expect(outcome).toMatchObject({ ok: false, state: "TASK_STATE_CANCELED", taskId: expect.any(String) });
        expect(ANSWER.startsWith(streamed.split("\n")[0])).toBe(true);
      });

    if (afterCut === "stalls")
      test("ends with the task's id, and never gives a part as the whole", async () => {
        const impatient = await connect(server.url, { limits: { reconnectMs: 2000 } });
        onTestFinished(() => impatient.close());
        const { outcome, streamed } = await readAcrossCut(impatient);
        expect(outcome).toMatchObject({ code: "TIMEOUT", options: ["limits.reconnectMs"], taskId: expect.any(String) });
        expect(ANSWER.startsWith(streamed)).toBe(true);
      });

    if (afterCut === "goes on")
      test("is passed by a checkpoint, on another connection", async () => {
        const { message, release } = server.hold();
        const run = agent.stream(message);
        const chunks = [];
        for await (const text of run.textStream) if (chunks.push(text) === 2) break;
        const checkpoint = JSON.parse(JSON.stringify(run.checkpoint()));
        await release();
        const other = await connect(server.url);
        onTestFinished(() => other.close());
        chunks.push(...(await Array.fromAsync(other.resume(checkpoint).textStream)));
        expect(chunks.join("")).toBe(ANSWER);
      });
  });
});
