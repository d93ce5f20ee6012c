import fc from "fast-check";
import { expect, test } from "vitest";
import { textOf } from "../support/payloads.js";
import { chunk, chunks, connectTo, done, message, status, taskAfter } from "../task/timed-agent.js";

const SETTINGS = { seed: 21, numRuns: 150 };

const WRITTEN = [
  "3333333.33",
  "101010 is 42, and 1010 is 10.",
  "🥳🥳🥳🥳 Paid 🥳🥳",
  "👩‍👩‍👧👩‍👩‍👧 🇵🇹🇵🇹",
  "aaaaaaaaaaaa",
  "==========\n==========\n",
  "   indented\n\n\n   twice   ",
  "\n\nno no no no",
  "谢谢谢谢，慢慢来。𠮷𠮷",
  "ははははい、そうそう。",
  "Wait... Wait... Done.\nDone.",
];
const text = fc.oneof(
  fc.constantFrom(...WRITTEN),
  fc.string({ unit: fc.constantFrom("1", "1", "0", " ", "\n", "好", "🙂", "a", "."), minLength: 2, maxLength: 30 }),
);

/** A text cut between any of its UTF-16 units, and so also inside a character. */
const tokens = fc
  .tuple(text, fc.array(fc.oneof(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 12 })), { minLength: 1 }))
  .map(([whole, sizes]) => {
    const pieces = [];
    for (let at = 0; at < whole.length; at += pieces.at(-1).length)
      pieces.push(whole.slice(at, at + sizes[pieces.length % sizes.length]));
    return pieces;
  });

const partial = { metadata: { adk_partial: true } };
const soFar = (pieces) => pieces.map((_, index) => pieces.slice(0, index + 1).join(""));
const fresh = (pieces, more?) => pieces.map((piece, index) => status("WORKING", piece, `m${index}`, more));
const underOneId = (pieces) => pieces.map((piece) => status("WORKING", piece, "same"));
const eachItsOwn = (pieces) => pieces.map((piece, index) => chunk(`a${index}`, piece, false, { name: "answer" }));
const closed = (whole) => chunk("whole", whole, false, { lastChunk: true });

// Rule 6 gives some cuts of unmarked messages another meaning, so nothing is claimed for them.
/** The first three or more look like the text so far: each begins with the one before, and they grow twice. */
function looksCumulative(pieces) {
  const end = pieces.findIndex((piece, index) => index > 0 && !piece.startsWith(pieces[index - 1]));
  return new Set(end < 0 ? pieces : pieces.slice(0, end)).size > 2;
}
/** One equals all the two or more before it. */
const looksRepeated = (pieces) => pieces.some((piece, index) => index > 1 && piece === pieces.slice(0, index).join(""));
const arePlainTokens = (pieces) => !looksCumulative(pieces) && !looksRepeated(pieces);
/** The text so far shows itself only once it has grown twice. */
const growsTwice = (pieces) => pieces.length !== 2;

/** By rule 5, one piece and then its equal are two artifacts unless the second is closed, which no store records. */
const areSeveral = (pieces) => pieces.length > 1;

/**
 * Each shape's events for a cut text; then the cuts for which the rules decide it, where that is not all; and then why
 * it cannot be read from the store, if it cannot.
 */
const SHAPES = {
  "chunks of an artifact": [(pieces) => [...chunks(pieces), done]],
  "chunks among progress lines": [
    (pieces) => [...chunks(pieces).flatMap((each, index) => [status("WORKING", `Step ${index}\n`), each]), done],
  ],
  "chunks, then the whole under the same id": [(pieces, whole) => [...chunks(pieces), chunk("a", whole), done]],
  "chunks, then the whole in a closed artifact": [
    (pieces, whole) => [...chunks(pieces), closed(whole), done],
    areSeveral,
  ],
  "chunks, then the whole in the final status": [(pieces, whole) => [...chunks(pieces), status("COMPLETED", whole)]],
  "chunks, then the whole Task": [
    (pieces, whole) => [...chunks(pieces), { task: taskAfter([chunk("a", whole), done]) }],
    undefined,
    "It is stored as the chunks are.",
  ],
  "marked chunks without append": [
    (pieces) => [...pieces.map((piece) => chunk("a", piece, false, partial)), done],
    undefined,
    "The store keeps only the last.",
  ],
  "marked chunks that move to another artifact, then the whole": [
    (pieces, whole) => [
      ...pieces.map((piece, index) => chunk(index < 2 ? "a" : "b", piece, index > 0 && index !== 2, partial)),
      closed(whole),
      done,
    ],
    undefined,
    "The marks are on the events, which are not stored.",
  ],
  "the text so far in one artifact": [(pieces) => [...soFar(pieces).map((each) => chunk("a", each)), done]],
  "an artifact for each token": [(pieces) => [...eachItsOwn(pieces), done]],
  "an artifact for each token, then the whole": [
    (pieces, whole) => [...eachItsOwn(pieces), closed(whole), done],
    areSeveral,
  ],
  statuses: [(pieces) => [...fresh(pieces), done], arePlainTokens],
  "statuses under one id": [(pieces) => [...underOneId(pieces), done], arePlainTokens],
  "direct messages": [
    (pieces) => pieces.map((piece, index) => ({ message: message(`m${index}`, piece) })),
    arePlainTokens,
    "There is no task to store.",
  ],
  "marked statuses": [(pieces) => [...fresh(pieces, partial), done]],
  "marked statuses, then the whole in a status": [
    (pieces, whole) => [...fresh(pieces, partial), status("WORKING", whole), done],
  ],
  "statuses, then the whole in a status": [
    (pieces, whole) => [...fresh(pieces), status("WORKING", whole), done],
    (pieces) => pieces.length > 1 && arePlainTokens(pieces) && !looksCumulative([...pieces, pieces.join("")]),
  ],
  "statuses, then the whole in an artifact": [(pieces, whole) => [...fresh(pieces), closed(whole), done], "for text"],
  "statuses under one id, then the whole in the final status": [
    (pieces, whole) => [...underOneId(pieces), status("COMPLETED", whole)],
    "for text",
  ],
  "the text so far in statuses": [(pieces) => [...fresh(soFar(pieces)), done], growsTwice],
  "the text so far in statuses under one id": [(pieces) => [...underOneId(soFar(pieces)), done], growsTwice],
};

test.each(Object.keys(SHAPES))("a text sent as %s is the same however it is cut", async (shape) => {
  const [eventsFor, condition, whyNotStored] = SHAPES[shape];
  let events = [];
  const agent = await connectTo({
    unary: async () => taskAfter(events, { keeps: "previous" }),
    async *stream() {
      if (!events[0].message) yield { task: taskAfter([]) };
      yield* events;
    },
  });
  const property = fc.asyncProperty(tokens, fc.boolean(), async (pieces, statusTokens) => {
    fc.pre(typeof condition !== "function" || condition(pieces));
    const whole = pieces.join("");
    events = eventsFor(pieces, whole);
    const options = { statusTokens: statusTokens && !shape.includes("progress") };
    const runs = [agent.stream("go", options), ...(whyNotStored ? [] : [agent.resume("t1", options)])];
    for (const [index, run] of runs.entries()) {
      const given = await textOf(run);
      expect((await run.result()).text, `text of run ${index}`).toBe(whole);
      // The whole that comes later decides the text, but what was read from the tokens has been given by then.
      if (condition !== "for text" || arePlainTokens(pieces)) expect(given, `stream of run ${index}`).toBe(whole);
    }
  });
  await fc.assert(property, SETTINGS);
});
