import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "typed-a2a";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ANSWER, BRANCHES } from "./servers/script.ts";
import { startServer } from "./support.ts";

const WAYS = [
  ["streamed", {}],
  ["in one call", { streaming: false }],
  ["polled", { waitMs: 25_000 }],
];

/** An agent on one framework's server, for the tests of the enclosing suite. */
function useAgent(name: string) {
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
  return async (message, options, delayMs = 0) => {
    await sleep(delayMs);
    const run = agent.stream(message, options);
    const streamed = (await Array.fromAsync(run.textStream)).join("");
    const { ok, text } = await run.result();
    return { ok, text, streamed };
  };
}

const whole = (text) => ({ ok: true, text, streamed: text });

describe.each(["adk", "strands", "mastra", "mastra-hono", "voltagent"])("%s", (name) => {
  const ask = useAgent(name);

  // ADK shares one artifact id between tasks, so a task's tokens move to a new artifact when another task ends.
  test.each(WAYS)("three callers 400 ms apart each get the whole answer, %s", async (_, options) => {
    const answers = await Promise.all([0, 400, 800].map((delayMs) => ask("slow", options, delayMs)));
    expect(answers).toEqual([ANSWER, ANSWER, ANSWER].map(whole));
  });

  test.each(WAYS)("each caller of a fan-out gets its own answer, %s", async (_, options) => {
    const texts = Array.from(
      { length: 21 },
      (_, caller) => `Caller ${caller}${" gets no no less".repeat(1 + (caller % 7))}.`,
    );
    const answers = await Promise.all(texts.map((text, caller) => ask(`say ${text}`, options, caller * 20)));
    expect(answers).toEqual(texts.map(whole));
  });
});

describe("an ADK ParallelAgent", () => {
  const ask = useAgent("adk-parallel");
  const [first, second] = Object.values(BRANCHES);

  test.each(WAYS)("gives each branch's text whole and once, %s", async (_, options) => {
    const answer = await ask("Plan a trip", options);
    expect([`${first}\n${second}`, `${second}\n${first}`].map(whole)).toContainEqual(answer);
  });
});
