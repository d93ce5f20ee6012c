import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Frames, frame } from "../../../src/bindings/grpc/frames.js";

const compressed = (bytes) => frame(bytes).fill(1, 0, 1);
const forms = [frame, (bytes) => compressed(gzipSync(bytes)), (bytes) => compressed(deflateSync(bytes))];

test("messages come out whole, wherever the chunks end", () => {
  const messages = fc.array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.constantFrom(...forms)));
  const property = fc.property(messages, fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), (sent, sizes) => {
    const body = Buffer.concat(sent.map(([bytes, form]) => form(bytes)));
    const frames = new Frames(100);
    const seen = [];
    for (let at = 0, turn = 0; at < body.length; turn++) {
      const end = at + sizes[turn % sizes.length];
      frames.push(body.subarray(at, end));
      at = end;
      while (frames.isReady) seen.push(frames.next());
    }
    expect(seen.filter(Boolean)).toEqual(sent.map(([bytes]) => Buffer.from(bytes)));
    expect(frames.unreadBytes).toBe(0);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test("a message over the limit is refused before it arrives", () => {
  const frames = new Frames(100);
  frames.push(Buffer.of(0, 0, 0, 0, 101));
  expect(() => frames.next()).toThrow("limits.responseBytes");
});
