import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { ask, chunkEvent, errorLike, failure, statusEvent, task, textOf } from "../support/payloads.js";
import { faultyAgent, HTTP_CLIENTS } from "../support/server.js";

const working = { task: task("WORKING") };
const WORDS = ["a", "b", "c", "d"];

/** The first two words come in one write, and each of the others in its own. */
async function inSeveralReads(call) {
  await call.events(working, chunkEvent("a", false), chunkEvent("b"));
  for (const event of [chunkEvent("c"), chunkEvent("d"), statusEvent("COMPLETED")])
    await sleep(10).then(() => call.events(event));
  call.end();
}

const atOnce = (iterator, count) => Promise.all(Array.from({ length: count }, () => iterator.next()));

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, options) => {
  test("calls to next that overlap get a run's text in order", async () => {
    const agent = await (await faultyAgent(binding, inSeveralReads)).connect(options);
    const results = await atOnce(agent.stream("hi").textStream[Symbol.asyncIterator](), 6);
    expect(results.map(({ value }) => value)).toEqual([...WORDS, undefined, undefined]);
  });

  test("calls to next that overlap get a method's events in order", async () => {
    const agent = await (await faultyAgent(binding, inSeveralReads)).connect(options);
    const results = await atOnce(agent.sendStreamingMessage(ask()), 8);
    expect(results.flatMap(({ value }) => value?.artifactUpdate?.artifact.parts[0].text ?? [])).toEqual(WORDS);
    expect(results.map(({ done }) => done).indexOf(true)).toBe(6);
  });

  test("a method gives the events before a bad one, then its error once, and then ends", async () => {
    const server = await faultyAgent(binding, async (call) => {
      await call.events(working);
      await sleep(10);
      await call.events(chunkEvent("a", false), { artifactUpdate: 7 }, chunkEvent("b"));
    });
    const events = (await server.connect(options)).sendStreamingMessage(ask());
    expect((await atOnce(events, 2)).map(({ value }) => value)).toEqual([working, chunkEvent("a", false)]);
    expect(await failure(events.next())).toMatchObject(errorLike("INVALID_RESPONSE"));
    expect(await events.next()).toEqual({ done: true, value: undefined });
  });

  test("what a run does after a cut stays in its caller's async context, on a connection that another opened", async () => {
    const user = new AsyncLocalStorage();
    const server = await faultyAgent(binding, async (call, index) => {
      if (call.method === "GetTask") return call.json(task("COMPLETED", ["a", "b"]));
      await call.events(working, chunkEvent("a", false));
      await sleep(10);
      return index === 0 ? call.events(statusEvent("COMPLETED")).then(call.end) : call.cut();
    });
    const agent = await user.run("first", () => server.connect({ ...options, auth: () => user.getStore() }));
    await user.run("first", () => agent.send("hi"));
    expect(await user.run("second", () => textOf(agent.stream("hi")))).toBe("ab");
    const tokens = server.calls.map(({ headers }) => headers.authorization);
    expect(tokens).toEqual(["Bearer first", "Bearer second", "Bearer second"]);
  });
});
