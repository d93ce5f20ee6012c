import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulatedAgent } from "./simulated-agent.js";

const SETTINGS = { seed: 12, numRuns: 400 };
beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

const behaviour = (keeps) =>
  fc.record({
    keeps: fc.constantFrom(...keeps),
    joins: fc.boolean(),
    stamps: fc.boolean(),
    lag: fc.nat(3),
    cuts: fc.boolean(),
    /** The reader moves to another connection by checkpoint. */
    hops: fc.boolean(),
    polls: fc.boolean(),
  });
const dice = fc.array(fc.nat(1000), { minLength: 5, maxLength: 23 });
const say = (messageId, text) => ({ messageId, role: "ROLE_AGENT", parts: [{ text }] });
const statusOf = (state, message?) => ({
  statusUpdate: { status: { state: `TASK_STATE_${state}`, ...(message && { message }) } },
});
const ending = (turn, count) =>
  turn + 1 < count ? statusOf("INPUT_REQUIRED", say(`q${turn}`, `Question ${turn}?`)) : statusOf("COMPLETED");

/** Plays each turn, and gives its updates and its result. */
async function converse(turns, how, rolls) {
  const count = turns.length;
  const agent = simulatedAgent([...turns], how, rolls);
  const played = [];
  async function play() {
    const options = { streaming: !how.polls };
    while (played.length < count) {
      const result = played.at(-1)?.result;
      let run = result ? result.streamReply("Go on", options) : (await agent.connect()).stream("Begin", options);
      const updates = [];
      for (let hasHopped = true; hasHopped; ) {
        hasHopped = false;
        for await (const update of run) {
          if (updates.push(update) > 500) throw new Error("The updates never end.");
          hasHopped = how.hops && agent.roll(2) === 0;
          if (hasHopped) break;
        }
        if (hasHopped) run = (await agent.connect()).resume(JSON.parse(JSON.stringify(run.checkpoint())), options);
      }
      played.push({ updates, result: await run.result(), truth: agent.versions.at(-1) });
    }
  }
  let outcome: { error?: Error } | undefined;
  play().then(
    () => (outcome = {}),
    (error) => (outcome = { error }),
  );
  for (let ticks = 0; !outcome; ticks++) {
    if (ticks > 1000) throw new Error("The run never ends.");
    await vi.advanceTimersToNextTimerAsync();
  }
  return { played, error: outcome.error };
}

const joined = (updates, key) => updates.map((update) => update[key]).join("");
const textIn = (parts) => parts.map(({ text }) => text ?? "").join("");
const token = fc.constantFrom("ha ", "ha ", "ho ", "héé", "世界", "🌍", "1", "10");

test("artifacts are whole and each piece comes once, whatever the network and the store do", async () => {
  const chunk = fc.record({
    id: fc.nat(2),
    part: fc.oneof(
      { weight: 6, arbitrary: token.map((text) => ({ text })) },
      fc.nat(9).map((n) => ({ data: { n } })),
    ),
    progress: fc.nat(4),
  });
  const conversation = fc.array(fc.array(chunk, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    conversation,
    behaviour(["previous", "firstOfId"]),
    dice,
    async (chunks, how, rolls) => {
      const turns = chunks.map((list, turn) => {
        const begun = new Set();
        const events = list.flatMap(({ id, part, progress }, index) => {
          const append = begun.has(id);
          begun.add(id);
          const artifact = {
            artifactId: `a${turn}-${id}`,
            name: `file${id}`,
            parts: append ? [part] : [{ text: "«" }, part],
          };
          const line =
            progress === 0 ? [statusOf("WORKING", say(`p${turn}-${index}`, `Step ${turn}.${index} is under way`))] : [];
          return [...line, { artifactUpdate: { artifact, append } }];
        });
        return [statusOf("WORKING"), ...events, ending(turn, chunks.length)];
      });
      const { played, error } = await converse(turns, how, rolls);
      expect(error).toBeUndefined();
      for (const [turn, { updates, result, truth }] of played.entries()) {
        const own = truth.artifacts.filter(({ artifactId }) => artifactId.startsWith(`a${turn}`));
        const text = own.map(({ parts }) => textIn(parts)).join("\n");
        const question = truth.status.message?.parts[0].text;
        const data = own.flatMap(({ parts }) => parts).filter((part) => part.data);
        expect(result).toMatchObject({ state: truth.status.state, text: question ?? text, data: data.at(-1)?.data });
        expect(joined(updates, "answerText")).toBe(question ? `${text}\n${question}` : text);
        for (const { artifactId, parts } of own) {
          const given = updates.filter((update) => update.artifactId === artifactId).flatMap((update) => update.parts);
          expect([textIn(given), given.filter((part) => part.data)]).toEqual([
            textIn(parts),
            parts.filter((part) => part.data),
          ]);
        }
        const lines = turns[turn].flatMap((event) => event.statusUpdate?.status.message?.parts[0].text ?? []);
        expect(updates.filter(({ kind, text }) => kind !== "artifact" && text).map(({ text }) => text)).toEqual(lines);
      }
    },
  );
  await fc.assert(property, SETTINGS);
});

test("an artifact that is written over ends as it is stored, and never goes back to an older version", async () => {
  const version = fc.record({ chunks: fc.array(token, { maxLength: 3 }), hasStatus: fc.boolean() });
  const property = fc.asyncProperty(
    fc.array(version, { minLength: 2, maxLength: 5 }),
    behaviour(["firstOfId"]),
    dice,
    async (versions, how, rolls) => {
      const chunkOf = (text, append) => ({
        artifactUpdate: { artifact: { artifactId: "a", parts: [{ text }] }, append },
      });
      const events = versions.flatMap(({ chunks, hasStatus }, index) => [
        chunkOf(`v${index}:`, false),
        ...chunks.map((text) => chunkOf(text, true)),
        ...(hasStatus ? [statusOf("WORKING")] : []),
      ]);
      const { played, error } = await converse([[...events, statusOf("COMPLETED")]], how, rolls);
      expect(error).toBeUndefined();
      const [{ updates, result, truth }] = played;
      const text = textIn(truth.artifacts[0].parts);
      expect(result.text).toBe(text);
      const lines = joined(updates, "answerText").split("\n");
      expect(lines.at(-1)).toBe(text);
      expect(lines).toEqual([...new Set(lines)].sort());
      const shown = updates
        .filter(({ kind }) => kind === "artifact")
        .reduce((all, each) => (each.replaced ? "" : all) + each.text, "");
      expect(shown).toBe(text);
    },
  );
  await fc.assert(property, SETTINGS);
});

const spoken = fc.array(
  fc.array(fc.constantFrom("very ", "very ", "late ", "été ", "🌍 "), { minLength: 3, maxLength: 9 }),
  { minLength: 1, maxLength: 2 },
);
const style = fc.constantFrom("fresh ids", "one id", "cumulative");

function spokenTurns(tokens, how, closes) {
  return tokens.map((list, turn) => {
    const events = list.map((text, index) =>
      statusOf(
        "WORKING",
        say(
          how === "fresh ids" ? `m${turn}-${index}` : `m${turn}`,
          how === "cumulative" ? list.slice(0, index + 1).join("") : text,
        ),
      ),
    );
    const artifact = { artifactId: `a${turn}`, parts: [{ text: list.join("") }] };
    return [
      statusOf("WORKING"),
      ...events,
      ...(closes ? [{ artifactUpdate: { artifact } }] : []),
      ending(turn, tokens.length),
    ];
  });
}

function expectSpoken({ updates, result, truth }, tokens) {
  const question = truth.status.message?.parts[0].text;
  expect(result.text).toBe(question ?? tokens.join(""));
  // Words before a question are not the answer. One lone message may have been a progress line, and is left out.
  const right = question ? [`${tokens.join("")}\n${question}`, question] : [tokens.join("")];
  expect(right).toContain(joined(updates, "answerText"));
}

test("tokens sent as statuses are whole where the store keeps them", async () => {
  const property = fc.asyncProperty(
    spoken,
    style,
    fc.boolean(),
    behaviour(["previous", "firstOfId"]),
    dice,
    async (tokens, kind, closes, how, rolls) => {
      fc.pre(kind === "fresh ids" || how.keeps === "previous" || closes);
      const { played, error } = await converse(spokenTurns(tokens, kind, closes), how, rolls);
      expect(error).toBeUndefined();
      for (const [turn, each] of played.entries()) expectSpoken(each, tokens[turn]);
    },
  );
  await fc.assert(property, SETTINGS);
});

test("tokens that the store does not keep are whole, or else an error names the task", async () => {
  let errors = 0;
  const property = fc.asyncProperty(spoken, style, behaviour(["none"]), dice, async ([tokens], kind, how, rolls) => {
    const { played, error } = await converse(spokenTurns([tokens], kind, false), how, rolls);
    if (error) expect([error.code, error.taskId, ++errors]).toEqual(["INVALID_RESPONSE", "t1", errors]);
    // Where no token was ever seen, nothing shows that there were any.
    else if (played[0].updates.some(({ text }) => text)) expectSpoken(played[0], tokens);
  });
  await fc.assert(property, SETTINGS);
  expect(errors).toBeGreaterThan(0);
});
