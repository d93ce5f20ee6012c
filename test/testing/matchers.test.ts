import { expect as jestExpect } from "expect";
import { describe, expect, it } from "vitest";
import { matchers } from "../../src/testing/index.js";

const task = { id: "t", status: { state: "TASK_STATE_WORKING" } };

describe.each([
  ["vitest", expect],
  ["jest", jestExpect],
])("toBeA2A in %s", (_, check) => {
  check.extend(matchers);

  it("passes, negated and nested too", async () => {
    check(task).toBeA2A("Task");
    check(task).not.toBeA2A("Message");
    check({ ...task, extra: 1 }).toBeA2A("Task", { allowUnknown: true });
    check({ task }).toEqual({ task: check.toBeA2A("Task") });
    await check(Promise.resolve(task)).resolves.toBeA2A("Task");
  });

  it("fails with every mistake", () => {
    expect(() => check({ status: { state: "working" } }).toBeA2A("Task")).toThrow(/\/id: .*\n.*TASK_STATE_WORKING/);
    expect(() => check(task).not.toBeA2A("Task")).toThrow("but it is valid");
  });

  it("checks 1.0 unless it is told of 0.3", () => {
    const old = { kind: "task", id: "t", contextId: "c", status: { state: "working" } };
    check(old).not.toBeA2A("Task");
    check(old).toBeA2A("Task", { version: "0.3" });
    check({ id: "t" }).toBeA2A("TaskIdParams", { version: "0.3" });
    expect(() => check(task).toBeA2A("Task", { version: "0.3" })).toThrow(/valid A2A 0.3 Task.*kind/s);
    expect(() => check(old).not.toBeA2A("Task", { verison: "0.3" })).toThrow('Did you mean "version"?');
  });

  it("counts the mistakes that it does not list", () => {
    expect(() => check({}).toBeA2A("Message", { maxIssues: 1 })).toThrow(/messageId.*\n {2}and 2 more/);
  });

  it("does not let a misspelt type pass when negated", () => {
    expect(() => check(task).not.toBeA2A("Tsak")).toThrow('Did you mean "Task"?');
  });
});
