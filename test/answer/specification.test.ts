import fc from "fast-check";
import { expect, test } from "vitest";
import { connect } from "../../src/index.js";
import { collect } from "../support/payloads.js";
import { cardFor } from "../support/server.js";
import { chunk, says, status } from "./scripted.js";

const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.constantFrom("", " ", "\n", "ha ", "ha", "…", "世", "It is so. "),
);
const progress = fc.constantFrom("Reading the file", "Working...", "Step 2 of 3", "正在查询时刻表", "Done");
const step = fc.oneof({ weight: 5, arbitrary: fc.record({ id: fc.nat(2), text }) }, fc.record({ progress }));

function agentSending(events) {
  const transport = {
    unary: () => Promise.reject(new Error("A whole stream needs no other call.")),
    async *stream() {
      yield { task: { id: "t1", contextId: "c1", status: { state: "TASK_STATE_SUBMITTED" } } };
      yield* JSON.parse(JSON.stringify(events));
    },
  };
  return connect(cardFor("https://agent.example"), { transport });
}

test("an agent that follows the specification never loses or gains a character", async () => {
  const steps = fc.array(step, { minLength: 1, maxLength: 80, size: "max" });
  const property = fc.asyncProperty(steps, fc.option(text), fc.boolean(), async (all, lastWords, isNamed) => {
    const texts = new Map();
    const events = all.map(({ id, text, progress }, index) => {
      if (progress) return says(progress);
      const append = texts.has(id);
      texts.set(id, (texts.get(id) ?? "") + text);
      const lastChunk = !all.slice(index + 1).some((later) => later.id === id);
      return chunk(`a${id}`, text, { append, lastChunk, name: isNamed ? `file${id}` : undefined });
    });
    const want = [...texts.values()].filter(Boolean).join("\n");
    fc.pre(want !== "");
    const agent = await agentSending([...events, status("COMPLETED", lastWords ?? undefined)]);
    const run = agent.stream("hi");
    const updates = await collect(run);
    expect(updates.map(({ answerText }) => answerText).join("")).toBe(want);
    expect((await run.result()).text).toBe(want);
    for (const [id, whole] of texts) {
      const own = updates.filter(({ artifactId }) => artifactId === `a${id}`);
      expect(own.map((update) => update.text).join("")).toBe(whole);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 1500 });
});

test("a final status or a direct message is given as it is, whatever progress came first", async () => {
  const property = fc.asyncProperty(
    fc.array(progress, { maxLength: 3 }),
    text.filter(Boolean),
    async (lines, answer) => {
      const { message } = status("COMPLETED", answer).statusUpdate.status;
      const direct = {
        unary: async () => ({ message }),
        async *stream() {
          yield { message };
        },
      };
      const agents = [
        await agentSending([...lines.map((line) => says(line)), status("COMPLETED", answer)]),
        await connect(cardFor("https://agent.example"), { transport: direct }),
      ];
      for (const agent of agents) {
        const run = agent.stream("hi");
        expect([(await collect(run.textStream)).join(""), (await run.result()).text]).toEqual([answer, answer]);
      }
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 500 });
});
