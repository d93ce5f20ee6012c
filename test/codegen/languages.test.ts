import { expect, test } from "vitest";
import { copyProject } from "./project.js";

// Each language's round trip needs its toolchain, and is in test/package/generate-languages.check.ts.

test("codegen --lang writes where it is told, and leaves the rest alone", async () => {
  const project = copyProject();
  const before = project.snapshot();
  expect(await project.script("codegen", "--lang", "py")).toMatchObject({ code: 0 });
  expect(project.read("models/python/a2a.py")).toContain("class Task:");
  expect(await project.script("codegen", "--lang", "go", "--out", "mine")).toMatchObject({ code: 0 });
  expect(project.read("mine/a2a.go")).toContain("type TaskStatus struct");
  expect(project.snapshot()).toEqual(before);
}, 30_000);
