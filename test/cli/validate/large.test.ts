import { describe, expect, it } from "vitest";
import { card, skill, v1 } from "../../validate/samples.js";
import { check, harEntry, json, lines, read, run, sse } from "./support.js";

const HEAP_MB = 48;
const task = json(v1.task("completed").task);
const bad = json(v1.task("workin").task);

/** Checks a file that is about as large as the heap, or that would fill it with issues. */
const inSmallHeap = (text) =>
  read(run(["in.json", "-o", "json"], { "in.json": text }, "", [`--max-old-space-size=${HEAP_MB}`]));

describe("in flat memory", { timeout: 120_000 }, () => {
  const blank = "\n".repeat(HEAP_MB * 2 ** 20);

  it.each([
    ["before a value", () => `${blank}${bad}`],
    ["inside a value", () => `{${blank}${bad.slice(1)}`],
    ["between lines", () => `${task}${blank}${bad}`],
    ["between events", () => `: ping${blank}data: {"task":${bad}}`],
  ])("blank lines %s", (_, write) => {
    expect(inSmallHeap(write()).issues[0]).toMatchObject({ line: blank.length + 1 });
  });

  it.each([
    ["lines", (count) => `${bad}\n`.repeat(count)],
    ["a list", (count) => `[${Array(count).fill(bad)}]`],
  ])("issues in %s", (_, write) => {
    const { status, issues, errors, omitted } = inSmallHeap(write(200_000));
    expect([status, issues.length, errors, omitted]).toEqual([1, 1000, 200_000, 199_000]);
  });

  it("a HAR file", () => {
    const page = json(harEntry({ url: "https://example.com/upload", sent: "x".repeat(2 ** 20) }));
    expect(inSmallHeap(`{"log":{"entries":[${Array(HEAP_MB * 2).fill(page)}]}}`).skipped).toBe(HEAP_MB * 2);
  });

  it("a log of large tasks", () => {
    const large = (_, id) => v1.task("completed", { id: `t${id}`, metadata: { text: "x".repeat(2 ** 20) } });
    expect(inSmallHeap(lines(...Array.from({ length: HEAP_MB * 2 }, large))).status).toBe(0);
  });

  it.each([
    ["many objects", 3_000_000, () => "{}"],
    ["keys that never repeat", 400_000, (_, index) => `{"k${index}":0}`],
  ])("a value that the heap cannot hold is refused: %s", (_, length, write) => {
    const { status, issues } = inSmallHeap(`{"data":[${Array.from({ length }, write)}]}`);
    expect([status, issues]).toMatchObject([1, [{ message: expect.stringContaining("--max-old-space-size") }]]);
  });
});

describe("--max-issues", () => {
  it("counts what it does not list, also inside one payload", () => {
    const text = json({ ...v1.said("Hi"), parts: Array(1500).fill({ text: 1 }) });
    expect(run(["-", "--max-issues", "1"], {}, text).stdout.split("\n").slice(1)).toEqual([
      "<stdin>: 1499 more issues not listed. See --max-issues.",
      "1500 errors in 1 file. Checked 1 Message as 1.0.",
      "",
    ]);
    expect(check(text, "--max-issues", "0")).toMatchObject({ status: 1, issues: [], errors: 1500 });
    expect(check(text, "--max-issues", "2000").issues).toHaveLength(1500);
  });

  it("does not let warnings crowd out an error", () => {
    const text = lines({ ...card, defaultInputModes: ["a", "b", "c"] }, { ...card, skills: [skill, skill] });
    expect(check(text, "--max-issues", "1")).toMatchObject({ rules: ["media-type", "duplicate-skill-id"], omitted: 2 });
  });

  it("bounds a stream's issues", () => {
    const text = sse(v1.task("completed"), ...Array(50).fill(v1.status("working")));
    expect(check(text, "--max-issues", "5")).toMatchObject({ errors: 50, omitted: 45 });
  });
});
