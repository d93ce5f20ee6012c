import fc from "fast-check";
import { expect, test } from "vitest";
import { SavedChat, storesIn } from "../../src/ai/store.js";

const turn = (id, number = 1, more = {}) => ({ version: 1, id, number, ...more });
const ending = { state: "TASK_STATE_COMPLETED", approvals: [] };

test("of turns that begin together, at most one wins, in any order of the store's calls", async () => {
  const winners = new Set();
  const race = fc.asyncProperty(fc.scheduler(), fc.integer({ min: 2, max: 4 }), async (scheduler, count) => {
    const entries = new Map();
    const later = (action) => scheduler.schedule(Promise.resolve()).then(action);
    const store = {
      get: (key) => later(() => entries.get(key)),
      set: (...entry) => later(() => entries.set(...entry)),
    };
    const chat = () => new SavedChat(storesIn(store), "c");
    const ids = ["a", "b", "c", "d"].slice(0, count);
    const results = await scheduler.waitFor(Promise.all(ids.map((id) => chat().begin(turn(id)))));
    const won = ids.filter((_, index) => results[index]);
    const saved = await scheduler.waitFor(chat().turn());
    expect(won).toEqual(saved ? [saved.id] : []);
    for (const id of won) winners.add(id);
  });
  await fc.assert(race, { seed: 1, numRuns: 300 });
  expect(winners.size).toBe(4);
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
