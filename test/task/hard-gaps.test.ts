import { describe, expect, test } from "vitest";
import { textOf } from "../support/payloads.js";
import {
  chunk,
  done,
  inVirtualTime,
  paced,
  pause,
  status,
  timedAgent,
  useVirtualTime,
  working,
} from "./timed-agent.js";

useVirtualTime();

const TOKENS = ["The", " answer", " is", " forty", "-two."];
const WHOLE = TOKENS.join("");
const SO_FAR = TOKENS.map((_, index) => TOKENS.slice(0, index + 1).join(""));
const underOneId = (texts) => texts.map((text) => status("WORKING", text, "same"));
const question = (text) => status("INPUT_REQUIRED", text);

/** The result's text, or "an error" for one that names the task. */
const outcomeOf = (result) =>
  inVirtualTime(result).then(
    ({ text }) => text,
    (error) => (error.taskId === "t1" ? "an error" : Promise.reject(error)),
  );

/** Reads a run to its end, and goes on from a checkpoint whenever a wait is over or `hops` says so. */
async function readOn(agent, first, options, hops = (_update) => false) {
  let streamed = "";
  for (let run = first; ; run = agent.resume(run.checkpoint(), options)) {
    let hasHopped = false;
    for await (const update of run) {
      streamed += update.answerText;
      hasHopped = hops(update);
      if (hasHopped) break;
    }
    const result = await run.result();
    if (result.settled && !hasHopped) return { ...result, streamed };
  }
}

describe("a follow-up whose first read is out of date does not end on the question that it answers", () => {
  const cases = ["nothing", "firstOfId", "previous"].flatMap((keeps) =>
    [true, false].map((streams) => [keeps, streams]),
  );

  test.each(cases)("where the history keeps %s, streaming %s, and the read shows work", async (keeps, streaming) => {
    let lagMs = 0;
    const turns = [
      [working, 500, question("Which?")],
      [300, working, chunk("a", "Booked"), done],
    ];
    const agent = await timedAgent(turns, { keeps, lagMs: () => lagMs }).connect();
    await inVirtualTime(agent.stream("go").result());
    lagMs = 200;
    expect(await outcomeOf(agent.stream("This", { taskId: "t1", streaming }).result())).toBe("Booked");
  });

  test.each(cases)(
    "where the history keeps %s, streaming %s, and the read shows an earlier question",
    async (keeps, streaming) => {
      let lagMs = 0;
      const turns = [
        [question("Where?")],
        [working, 100, question("When?")],
        [300, working, chunk("a", "Booked"), done],
      ];
      const agent = await timedAgent(turns, { keeps, lagMs: () => lagMs }).connect();
      const first = await inVirtualTime(agent.stream("go").result());
      await inVirtualTime(pause(1000).then(() => first.streamReply("Porto").result()));
      lagMs = 200;
      expect(await outcomeOf(agent.stream("Monday", { taskId: "t1", streaming }).result())).toBe("Booked");
    },
  );
});

describe("the text so far under one id, in a store that keeps the latest message of each id", () => {
  test.each([1, 2, 3, 4])("is whole after a cut behind message %i", async (count) => {
    const steps = paced(300, [...underOneId(SO_FAR), done]);
    const agent = await timedAgent([steps], { keeps: "lastOfId", cutAfter: () => count }).connect();
    const run = agent.stream("go");
    expect([await inVirtualTime(textOf(run)), (await run.result()).text]).toEqual([WHOLE, WHOLE]);
  });
});

describe("tokens under one id, in a store that keeps the first", () => {
  test("are not forgotten when a wait ends while the store is in doubt", async () => {
    const [first, ...rest] = underOneId(TOKENS);
    const agent = await timedAgent([[first, 400, ...rest, done]], { readMs: () => 10 }).connect();
    const options = { waitMs: 1000 };
    expect(await outcomeOf(readOn(agent, agent.stream("go", options), options))).toBeOneOf([WHOLE, "an error"]);
  });

  test("are not forgotten at a checkpoint after a subscription heard them all", async () => {
    const agent = await timedAgent([[400, ...underOneId(TOKENS), done]], { cutAfter: () => 0 }).connect();
    const reading = readOn(agent, agent.stream("go"), {}, ({ text }) => text === "The");
    expect(await outcomeOf(reading)).toBeOneOf([WHOLE, "an error"]);
  });

  test("are not forgotten where only a subscription's Task showed one", async () => {
    const [first, second, ...rest] = underOneId(TOKENS);
    const lags = [0, 0, 100];
    const server = timedAgent([[first, 10, second, ...rest, 80, done]], {
      cutAfter: () => 0,
      deafMs: () => 30,
      readMs: () => 10,
      lagMs: () => lags.shift() ?? 0,
    });
    expect(await outcomeOf((await server.connect()).stream("go").result())).toBeOneOf([WHOLE, "an error"]);
  });

  test.each([
    ["tokens", TOKENS],
    ["the text so far", SO_FAR],
  ])("leave no hole or repeat in the draft before a question: %s", async (_, texts) => {
    const [first, ...rest] = underOneId(texts);
    const steps = [first, ...rest, 2000, question("Right?")];
    const agent = await timedAgent([steps], { cutAfter: () => 1 }).connect({ statusTokens: true });
    const [draft] = (await inVirtualTime(textOf(agent.stream("go")))).split("\n");
    expect(WHOLE.startsWith(draft), draft).toBe(true);
  });
});

test.each(["firstOfId", "lastOfId", "nothing"])(
  "tokens that a store which keeps %s has lost are still missed two checkpoints later",
  async (keeps) => {
    const agent = await timedAgent([[...paced(2000, underOneId(TOKENS)), 12_000, done]], { keeps }).connect();
    const options = { waitMs: 5000 };
    const reading = readOn(agent, agent.stream("go", options), options);
    expect(await outcomeOf(reading)).toBeOneOf([WHOLE, "an error"]);
  },
);

test("tokens under one id that polls saw with gaps are not mixed into all that a subscription heard", async () => {
  const [first, second, third] = underOneId(TOKENS);
  const steps = [1000, first, 1000, second, third, 1000, done];
  const run = (await timedAgent([steps], { cutAfter: () => 0 }).connect()).stream("go");
  expect([await inVirtualTime(textOf(run)), (await run.result()).text]).toEqual(Array(2).fill("The answer is"));
});

test("what a subscription heard is owed after a checkpoint, also where the last read was from before all of it", async () => {
  let lagMs = 5000;
  const agent = await timedAgent([[100, ...underOneId(TOKENS), done]], { lagMs: () => lagMs }).connect();
  const run = agent.stream("go", { waitMs: 700 });
  await inVirtualTime(textOf(run));
  lagMs = 0;
  expect(await outcomeOf(agent.resume(run.checkpoint()).result())).toBeOneOf([WHOLE, "an error"]);
});

test.each([true, false])(
  "a follow-up whose first read is from the start of the turn before gives only its own turn, with streaming %s",
  async (streaming) => {
    let lagMs = 0;
    const turns = [
      [question("Where?")],
      [300, working, chunk("draft", "A draft"), question("When?")],
      [300, working, chunk("a", "Booked"), done],
    ];
    const agent = await timedAgent(turns, { keeps: "previous", lagMs: () => lagMs }).connect();
    const first = await inVirtualTime(agent.stream("go").result());
    await inVirtualTime(first.streamReply("Porto").result());
    lagMs = 200;
    expect(await inVirtualTime(textOf(agent.stream("Monday", { taskId: "t1", streaming })))).toBe("Booked");
  },
);

test("a checkpoint behind two of the text so far goes on in a store that keeps the latest of each id", async () => {
  const agent = await timedAgent([paced(300, [...underOneId(SO_FAR), done])], { keeps: "lastOfId" }).connect();
  let count = 0;
  const reading = readOn(agent, agent.stream("go"), {}, ({ kind }) => kind === "status" && ++count === 2);
  expect(await inVirtualTime(reading)).toMatchObject({ text: WHOLE, streamed: WHOLE });
});
