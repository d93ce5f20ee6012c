import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../../src/core/json.js";

test.each([
  ["9007199254740993", "9007199254740993"],
  ['{"a":[-9223372036854775807, 9007199254740991]}', { a: ["-9223372036854775807", 9007199254740991] }],
  [
    '["a\\\\",\n12345678901234567891,"\\" 12345678901234567891"]',
    ["a\\", "12345678901234567891", '" 12345678901234567891'],
  ],
  [
    "[0.12345678901234567891,12345678901234567891.5,12345678901234567891e2]",
    [0.12345678901234568, 12345678901234567e3, 1.2345678901234568e21],
  ],
  ["{12345678901234567891:1}", undefined],
  ["[012345678901234567891]", undefined],
])("%s is read without rounding an integer", (text, value) => {
  expect(parseJson(text)).toEqual(value);
});

test("an integer keeps its digits wherever it stands", () => {
  const integers = fc.oneof(fc.bigInt(2n ** 53n, 10n ** 16n), fc.bigInt(-(2n ** 80n), 2n ** 80n));
  const keepsDigits = (before, integer) =>
    void expect(String(parseJson(`[${JSON.stringify(before)},${integer}]`)[1])).toBe(String(integer));
  fc.assert(fc.property(fc.stringMatching(/^[\d"\\ a]{0,40}$/), integers, keepsDigits), { seed: 1, numRuns: 500 });
});

test("whatever JavaScript writes is read back as it was", () => {
  const numbers = fc.double({ min: 2 ** 53, max: 1e22, noNaN: true });
  const texts = fc.array(fc.oneof(fc.jsonValue(), numbers)).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(texts, (text) => void expect(parseJson(text)).toEqual(JSON.parse(text))),
    { seed: 1 },
  );
});
