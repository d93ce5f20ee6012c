import fc from "fast-check";
import { expect, it } from "vitest";
import { mistake } from "../../../src/cli/validate/finding.js";
import { Framer } from "../../../src/cli/validate/framing.js";
import { JsonSplitter } from "../../../src/cli/validate/json-splitter.js";
import { locate, NOT_JSON } from "../../../src/cli/validate/locate.js";
import { parseJson } from "../../../src/core/json.js";

/** Feeds the text in chunks of one size, and gives its pieces. */
function cut(text, size = text.length, make = (emit) => new Framer(emit)) {
  const pieces = [];
  const framer = make((piece) => {
    pieces.push({ ...piece, value: parseJson(piece.text) });
    return pieces.at(-1).value !== undefined;
  });
  for (let at = 0; at < text.length; at += size) framer.add(text.slice(at, at + size));
  framer.end();
  return pieces;
}
const split = (text, size) => cut(text, size, (emit) => new JsonSplitter(emit, true, 1));
const payloads = (pieces) => pieces.filter(({ role }) => role !== "shell");
const placeOf = (piece, path) => locate(piece, [mistake(path, "")])[0];

it("gives a list's entries, and the place of a field in each, however the text is chunked", () => {
  const entries = fc.array(fc.record({ 'a"]': fc.jsonValue({ maxDepth: 2 }), MARK: fc.string() }), { maxLength: 4 });
  const property = fc.property(entries, fc.nat(2), fc.integer({ min: 1, max: 40 }), (list, indent, size) => {
    const text = JSON.stringify(list, null, indent).replaceAll("\n", "\n\n \n");
    const pieces = payloads(split(text, size));
    expect(pieces.map(({ value }) => value)).toEqual(parseJson(text));
    const places = pieces.map((piece) => placeOf(piece, "/MARK"));
    for (const [index, { line, column, path }] of places.entries()) {
      expect([path, text.split("\n")[line - 1].slice(column - 1, column + 5)]).toEqual([`/${index}/MARK`, '"MARK"']);
    }
    expect(new Set(places.map(({ line, column }) => `${line}:${column}`)).size).toBe(list.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("finds a list broken exactly when JSON.parse does", () => {
  const tokens = fc.array(fc.constantFrom("[", "]", "{", "}", ",", ":", '"a"', '"', "1", " ", "\\"), { maxLength: 7 });
  const property = fc.property(tokens, fc.integer({ min: 1, max: 4 }), (inner, size) => {
    const text = `[${inner.join("")}]`;
    const pieces = split(text, size);
    const isOneValue = pieces.filter(({ path }) => path === undefined).length === 1;
    expect(isOneValue && pieces.every(({ value }) => value !== undefined)).toBe(parseJson(text) !== undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it.each([
  ["[\n{},\n]", "3:1"],
  ["[\n{}\n{}]", "3:1"],
  ["[\n{},\n{}\n", "4:1"],
  ['{\n"a": 1,\n}\n{\n"b"', "3:1"],
])("stops at the one place where %j is not JSON", (text, place) => {
  const broken = cut(text).filter(({ value }) => value === undefined);
  expect(broken.flatMap((piece) => locate(piece, [NOT_JSON])).map(({ line, column }) => `${line}:${column}`)).toEqual([
    place,
  ]);
});

it("gives a HAR file's entries one by one, and leaves any other list whole", () => {
  const har = { before: [1], log: { pages: [{ entries: [2] }], entries: [{ a: [3] }, {}], after: [4] } };
  expect(cut(JSON.stringify(har, null, 1)).map(({ role, path, value }) => [role, path, value])).toEqual([
    ["exchange", "/log/entries/0", { a: [3] }],
    ["exchange", "/log/entries/1", {}],
    ["shell", undefined, { ...har, log: { ...har.log, entries: [] } }],
  ]);
  expect(cut(JSON.stringify({ data: { entries: [1] } }, null, 1))).toMatchObject([{ role: undefined }]);
});

const values = [{ text: "é".repeat(70_000) }, { text: "b" }];
const [first, second] = values.map((value) => JSON.stringify(value));

it.each([
  ["JSON Lines", `${first}\n\n${second}`, 3],
  ["values one after another", `{\n${first.slice(1)}${second}`, 2],
  ["0x1E records", `\x1e${first}\n\x1e${second}\n`, 2],
  ["0x1E inside events", `data: \x1e${first}\n\n: ping\ndata: \x1e${second}\n\n`, 4],
  ["events behind two heads", `HTTP/1.1 100 Continue\n\nHTTP/1.1 200 OK\nA: b\n\ndata:${first}\n\ndata:${second}`, 8],
  ["a long blank start", `${"\n".repeat(200_000)}${second}\n${first}`, 200_001],
])("reads %s with any line ending and chunk size", (_, text, line) => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    for (const size of [7, 65_536]) {
      const pieces = cut(text.replaceAll("\n", ending), size);
      expect(new Set(pieces.map(({ value }) => value))).toEqual(new Set(values));
      const small = pieces.find(({ value }) => value.text === "b");
      expect(placeOf(small, "/text").line).toBe(line);
    }
  }
});
