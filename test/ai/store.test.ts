import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { SavedChat, storesIn } from "../../src/ai/store.js";

const turn = (id, number = 1, more = {}) => ({ version: 1, id, number, ...more });
const ending = { state: "TASK_STATE_COMPLETED", approvals: [] };

test("of turns that begin together, exactly one wins, however long each call to the store takes", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const outcomes = new Set();
  const delays = fc.infiniteStream(fc.noBias(fc.nat(20)));
  const race = fc.asyncProperty(delays, fc.integer({ min: 2, max: 4 }), async (delays, count) => {
    const entries = new Map();
    const pause = () => new Promise((resolve) => setTimeout(resolve, delays.next().value));
    const later = (action) => pause().then(action).finally(pause);
    const store = {
      get: (key) => later(() => entries.get(key)),
      set: (...entry) => later(() => entries.set(...entry)),
    };
    const ids = ["a", "b", "c", "d"].slice(0, count);
    const start = Date.now();
    const begun = Promise.all(ids.map((id) => new SavedChat(storesIn(store), "c").begin(turn(id))));
    await vi.runAllTimersAsync();
    const results = await begun;
    const saved = await new SavedChat(storesIn(entries), "c").turn();
    expect(ids.filter((_, index) => results[index])).toEqual([saved.id]);
    outcomes.add(Date.now() - start > 3000 ? "after a round that nobody won" : "at once");
  });
  await fc.assert(race, { seed: 1, numRuns: 200 });
  expect(outcomes.size).toBe(2);
});

test("a late save takes back neither a newer turn nor an ending", async () => {
  const chat = new SavedChat(storesIn(undefined), "c");
  await chat.save(turn("new", 2, { ending }), ["new"]);
  await chat.save(turn("old", 1, { ending }), ["old"]);
  await chat.save(turn("new", 2));
  expect([await chat.turn(), await chat.answer(turn("new"))]).toEqual([turn("new", 2, { ending }), ["new"]]);
});

test("the default store is bounded, and large answers do not push conversations out of it", async () => {
  const stores = storesIn(undefined);
  const chats = Array.from({ length: 40 }, (_, index) => new SavedChat(stores, `c${index}`));
  const large = "x".repeat(2 ** 20);
  for (const chat of chats) await chat.save(turn("t"), [large]);
  const [oldest, newest] = [chats[0], chats.at(-1)];
  expect([await oldest.turn(), await oldest.answer(turn("t"))]).toEqual([turn("t"), undefined]);
  expect(await newest.answer(turn("t"))).toHaveLength(1);
  for (const chat of chats) await chat.save(turn("t", 1, { contextId: large }));
  expect([await oldest.turn(), (await newest.turn()).id]).toEqual([undefined, "t"]);
});
