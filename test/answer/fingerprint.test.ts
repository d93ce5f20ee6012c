import fc from "fast-check";
import { expect, test } from "vitest";
import { GrowingFingerprint } from "../../src/answer/fingerprint.js";

function fnv1a(text) {
  let hash = 0x811c9dc5n;
  for (let at = 0; at < text.length; at++)
    hash = BigInt.asUintN(32, (hash ^ BigInt(text.charCodeAt(at))) * 0x01000193n);
  return Number(hash);
}

test("a fingerprint is that of the whole content, whatever the sizes of its pieces and whenever it is asked for", () => {
  const text = fc.string({ maxLength: 130, size: "max", unit: "grapheme" });
  const part = fc.oneof(fc.record({ text }), fc.record({ text: fc.string() }), fc.record({ url: fc.string() }));
  const property = fc.property(fc.array(fc.tuple(part, fc.boolean())), (steps) => {
    const growing = new GrowingFingerprint();
    let [whole, length] = ["", 0];
    for (const [piece, isAsked] of steps) {
      growing.addAll([piece]);
      whole += piece.text ?? `\0${piece.url}`;
      length += piece.text?.length ?? 1;
      if (isAsked) expect(growing.value).toEqual([length, fnv1a(whole)]);
    }
    expect(growing.value).toEqual([length, fnv1a(whole)]);
  });
  fc.assert(property, { seed: 25, numRuns: 200 });
});
