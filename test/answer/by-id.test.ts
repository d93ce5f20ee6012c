import fc from "fast-check";
import { expect, test } from "vitest";
import { ById } from "../../src/answer/by-id.js";

test("it answers as a Map does, after any changes", () => {
  const step = fc.tuple(fc.constantFrom("get", "get", "set", "delete", "clear"), fc.constantFrom("", "a", "b"));
  const property = fc.property(fc.array(step, { size: "medium" }), (steps) => {
    const [ours, plain] = [new ById(), new Map()];
    for (const [index, [method, id]] of steps.entries()) {
      ours[method](id, index);
      plain[method](id, index);
      expect(ours.get(id)).toBe(plain.get(id));
    }
    expect([...ours]).toEqual([...plain]);
  });
  fc.assert(property, { seed: 25 });
});
