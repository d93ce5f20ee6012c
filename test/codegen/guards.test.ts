import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../codegen/checkout.js";
import { emitGuards } from "../../codegen/emit/guards.js";
import * as older from "../../generated/v03/validators.js";
import { isMessage, isPart, isSecurityRequirement, isStruct } from "../../generated/validators.js";
import { scratch } from "./project.js";

// test/payload/agreement.test.ts holds the guards against stock ajv on JSON. These are the values that are not JSON.

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: ROOT, loader: "ts" }, bundle: true, format: "esm", write: false })
    .outputFiles[0].text;
const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });
const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "a" }] };

async function guardsOf($defs) {
  const path = join(scratch(), "guards.mjs");
  writeFileSync(path, bundle(emitGuards({ $defs }, "./generated/formats.js")));
  return import(path);
}

describe("a guard refuses what JSON would lose", () => {
  const cycle = {};
  cycle.self = cycle;
  test.each([
    ["NaN", Number.NaN],
    ["a bigint", 1n],
    ["a Map", new Map()],
    ["a Date", new Date(0)],
    ["a hole", new Array(1)],
    ["a cycle", cycle],
  ])("%s", (_, value) => {
    expect([isPart({ data: value }), isStruct({ value })]).toEqual([false, false]);
    expect(older.isPart({ kind: "text", text: "a", unknown: value })).toBe(false);
  });

  test("an instance of a class, in place of a message or a map", () => {
    expect(isPart(Object.assign(new (class {})(), { text: "a" }))).toBe(false);
    expect([{}, new Map()].map((schemes) => isSecurityRequirement({ schemes }))).toEqual([true, false]);
  });
});

test("a key whose value is undefined counts as absent", () => {
  expect(isPart({ text: "a", url: undefined, unknown: undefined })).toBe(true);
  expect(isMessage({ ...message, messageId: undefined })).toBe(false);
});

test("free-form JSON is vouched for to 32 levels", () => {
  expect([32, 33].map((depth) => isStruct(nested(depth)))).toEqual([true, false]);
});

test("a check of text is given only text", () => {
  expect([null, 4, [], "YQ=="].map((raw) => isPart({ raw }))).toEqual([false, false, false, true]);
});

test("a long list is left at its first mistake", () => {
  const extensions = Object.defineProperty([1, 2], 1, { get: () => expect.unreachable() });
  expect(isMessage({ ...message, extensions })).toBe(false);
});

test("a float must fit 32 bits", async () => {
  const { isSingle } = await guardsOf({ Single: { type: "number", format: "float" } });
  const edge = [3.4028235677973362e38, 3.4028235677973366e38].flatMap((value) => [value, -value]);
  expect(edge.map(isSingle)).toEqual([true, true, false, false]);
  expect(edge.map((value) => Number.isFinite(Math.fround(value)))).toEqual([true, true, false, false]);
});

test("an enum of 1,000 values needs no ajv at run time", async () => {
  const $defs = { Code: { type: "string", enum: Array.from({ length: 1000 }, (_, index) => `C${index}`) } };
  expect(emitGuards({ $defs }, "formats")).not.toContain("require(");
  expect(["C999", "C1000"].map((await guardsOf($defs)).isCode)).toEqual([true, false]);
});

test.each(["validators.ts", "v03/validators.ts"])("%s loads no ajv and compiles nothing", (name) => {
  expect(readFileSync(join(ROOT, "generated", name), "utf8")).not.toMatch(/require\(|"ajv|\beval\b|\bFunction\b/);
});

test("a bundle keeps only the guards that it uses", () => {
  const code = bundle('export { isRole } from "./generated/validators.js";');
  expect(code.match(/^function \w+/gm)).toHaveLength(1);
});
