import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lintStream } from "../../src/validate/index.js";
import { streamRules } from "../../src/validate/rules/stream.js";
import { rpc, v1, v03 } from "./samples.js";

const ERROR = { error: { code: -32603, message: "Broke." } };
const NEW = { call: "new" };
const FOLLOW_UP = { call: "follow-up" };
const SUBSCRIPTION = { call: "subscription" };

/**
 * For each rule, streams on which it alone fires, as [events, path, options], and near misses on which nothing does.
 * A path is written without 1.0's wrapper. A case that is `false` does not exist in that version.
 */
function casesFor({ version, task, message, status, chunk, said, artifact }) {
  const isOld = version === "0.3";
  const done = status("completed");
  const run = (...middle) => [task(), ...middle, done];
  const saying = (...texts) => texts.map((text) => status("working", { message: said(text) }));
  const timed = (...times) => run(...times.map((timestamp) => status("working", { timestamp })));
  const withPart = (part) => run(chunk({ artifact: artifact("a", part) }));
  const file = (text) => withPart({ kind: "file", file: { bytes: btoa(text) } });
  const [append, last] = [chunk({ append: true }), chunk({ lastChunk: true })];
  return {
    "first-event": {
      fires: [
        [[chunk(), done], "/0"],
        [[status("submitted"), done], "/0"],
        [[status("working"), done], "/0", NEW],
        !isOld && [[status("working"), done], "/0", SUBSCRIPTION],
      ],
      passes: [[run()], [[message()]], [[ERROR]], [[task("completed")]]],
    },
    "follow-up-first-event": {
      fires: [
        [[status("working"), done], "/0"],
        [[append, done], "/0", FOLLOW_UP],
        isOld && [[done], "/0", SUBSCRIPTION],
      ],
      passes: [[run(), FOLLOW_UP]],
    },
    "event-after-message": {
      fires: [
        [[message(), message(), message()], "/1"],
        [[message(), ...run()], "/1"],
      ],
      passes: [[[message({ taskId: "t" })]]],
    },
    "message-in-task": { fires: [[run(message(), message()), "/1"]], passes: [[run(...saying("Hm."), chunk())]] },
    "event-after-end": {
      fires: [
        [[...run(), chunk()], "/2"],
        [[...run(), status("working")], "/2"],
        [[...run(), task("working")], "/2"],
        [[task("failed"), done], "/1"],
        isOld && [run(status("working", {}, { final: true })), "/2"],
      ],
      passes: [[run(status("auth-required", { message: said("Sign in.") }), chunk())]],
    },
    "task-after-end": { fires: [[[...run(), task("completed")], "/2"]], passes: [[run()]] },
    "task-repeated": {
      fires: [[[task(), task("working"), task("completed")], "/1"]],
      passes: [[run(status("working"))]],
    },
    "old-question": {
      fires: [[[task("input-required"), done], "/1", FOLLOW_UP]],
      passes: [[[task("input-required"), done], SUBSCRIPTION]],
    },
    "event-after-question": {
      fires: [[run(status("input-required")), "/2"]],
      passes: [[run(status("input-required")), SUBSCRIPTION], [[task(), status("input-required")]]],
    },
    "subscribed-to-finished": {
      fires: [!isOld && [[task("completed")], "/0", SUBSCRIPTION]],
      passes: [[[task("completed")], { ...SUBSCRIPTION, version: "0.3" }]],
    },
    "task-id-changed": {
      fires: [
        [[task(), status("completed", {}, { taskId: "other" })], "/1/taskId"],
        [run(), "/0/id", { taskId: "other" }],
      ],
      passes: [[run(), { taskId: "t" }]],
    },
    "context-id-changed": {
      fires: [
        [[task(), status("completed", {}, { contextId: "other" })], "/1/contextId"],
        [[message()], "/0/contextId", { contextId: "other" }],
      ],
      passes: [[[task("working", { contextId: undefined }), done]]],
    },
    "response-id-changed": {
      fires: [[[rpc(1, { result: task() }), rpc("1", { result: done })], "/1/id"]],
      passes: [[run().map((result) => rpc(1, { result }))]],
    },
    "version-changed": { fires: [[[task(), (isOld ? v1 : v03).status("completed")], "/1"]], passes: [[run()]] },
    "append-to-nothing": {
      fires: [[run(append, append), "/1/append"]],
      passes: [[run(chunk(), append)], [[task("working", { artifacts: [artifact()] }), append, done]]],
    },
    "append-after-last-chunk": { fires: [[run(last, append), "/2/append"]], passes: [[run(last, chunk(), append)]] },
    "artifact-replaced": {
      fires: [[run(chunk(), chunk()), "/2"]],
      passes: [[run(last, last)], [run(chunk(), chunk({ artifact: artifact("b") }))]],
    },
    "final-flag": {
      fires: [isOld && [[task(), status("completed", {}, { final: false })], "/1/final"]],
      passes: [[run(status("working"))]],
    },
    "ends-unsettled": {
      fires: [
        [[task(), chunk()], "/1"],
        [[], "", NEW],
      ],
      passes: [[[task(), chunk()], { partial: true }], [[task(), status("failed")]]],
    },
    "empty-stream": { fires: [[[], "", SUBSCRIPTION]], passes: [[[], { partial: true }]] },
    "error-ends-task": { fires: [[[task(), ERROR], "/1/error"]], passes: [[[rpc(null, ERROR)]]] },
    "duplicate-artifact-id": {
      fires: [[[task("completed", { artifacts: [artifact(), artifact()] })], "/0/artifacts/1/artifactId"]],
      passes: [[[task("completed", { artifacts: [artifact(), artifact("b")] })]]],
    },
    "state-unknown": {
      fires: [[run(status(isOld ? "unknown" : "unspecified")), "/1/status/state"]],
      passes: [[run(status("submitted"))]],
    },
    "timestamp-zone": {
      fires: [
        [timed("2026-01-31T12:00:00.123456"), "/1/status/timestamp"],
        !isOld && [timed("2026-01-31T12:00:00+00:00"), "/1/status/timestamp"],
      ],
      passes: [[timed("2026-01-31T12:00:00Z")], isOld && [timed("2026-01-31T12:00:00.123456+02:00")]],
    },
    "timestamp-order": {
      fires: [[timed("2026-01-31T12:00:00.5Z", "2026-01-31T12:00:00Z"), "/2/status/timestamp"]],
      passes: [[timed("2026-01-31T12:00:00Z", "2026-01-31T12:00:00Z", "2026-01-31T12:00:00.5Z")]],
    },
    "message-role": {
      fires: [[run(status("working", { message: said("Hi", "user") }), chunk()), "/1/status/message/role"]],
      passes: [[[task("completed", { history: [said("Hi", "user")] })]]],
    },
    "message-context": { fires: [[[message({ contextId: undefined })], "/0/contextId"]], passes: [[[message()]]] },
    "auth-unexplained": {
      fires: [[[task(), status("auth-required")], "/1/status"]],
      passes: [[[task(), status("auth-required", { message: said("Sign in.") })]]],
    },
    "answer-in-status": {
      fires: [
        [[task(), status("completed", { message: said("Sunny.") })], "/1"],
        [run(...saying("Sunny.")), "/2"],
      ],
      passes: [[[task(), chunk(), status("completed", { message: said("Done.") })]]],
    },
    "tokens-in-status": {
      fires: [[run(...saying("It ", "is ", "sunny ", "now."), chunk()), "/3/status/message"]],
      passes: [[run(...saying("Looking.", "Reading.", "Writing."), chunk())]],
    },
    "working-in-artifact": {
      fires: [[withPart({ ...said("Hm.").parts[0], metadata: { adk_thought: true } }), "/1/artifact/parts/0"]],
      passes: [[withPart({ ...said("Hm.").parts[0], metadata: { adk_thought: false } })]],
    },
    "split-character": { fires: [[withPart("\ud83c"), "/1/artifact"]], passes: [[withPart("🌍")]] },
    "bytes-encoded-twice": {
      fires: [isOld && [file(btoa("\x89PNG\r\n\x1a\n")), "/1/artifact"]],
      passes: [[isOld ? file("\x89PNG\r\n\x1a\n\0") : withPart({ raw: btoa("abcdefghijkl") })]],
    },
  };
}

const casesOf = (name, kind) => [v1, v03].flatMap((events) => casesFor(events)[name][kind]).filter(Boolean);
const unwrapped = (issue) => ({
  ...issue,
  path: issue.path.replace(/^(\/\d+)\/(task|message|statusUpdate|artifactUpdate)\b/, "$1"),
});

/** The cases that 0.3 does not forbid, which only warn there. */
const ALLOWED_IN_0_3 = {
  "first-event": [0, 1, 2],
  "event-after-message": [0, 1],
  "message-in-task": [0],
  "event-after-end": [3],
  "context-id-changed": [1],
  "ends-unsettled": [0],
};

describe.each(streamRules)("$name", ({ name, severity }) => {
  it("fires, alone and at the mistake", () => {
    expect(casesOf(name, "fires")).not.toEqual([]);
    for (const version of [v1, v03]) {
      const cases = casesFor(version)[name].fires.filter(Boolean);
      for (const [index, [events, path, options]] of cases.entries()) {
        const isAllowed = version === v03 && ALLOWED_IN_0_3[name]?.includes(index);
        expect(lintStream(events, options).map(unwrapped)).toEqual([
          { rule: name, severity: isAllowed ? "warning" : severity, path, message: expect.any(String) },
        ]);
      }
    }
  });

  it("does not fire on a near miss", () => {
    expect(casesOf(name, "passes")).not.toEqual([]);
    for (const [events, options] of casesOf(name, "passes")) expect(lintStream(events, options)).toEqual([]);
  });
});

it("points into the envelope and the wrapper", () => {
  const events = [v1.task(), v1.chunk({ append: true }), v1.status("completed")];
  const [issue] = lintStream(events.map((result) => rpc(1, { result })).values());
  expect(issue.path).toBe("/1/result/artifactUpdate/append");
});

it.each([
  ["text", "data: {}", undefined, "parsed events"],
  ["a live stream", (async function* () {})(), undefined, "Collect"],
  ["an unknown option", [], { taskID: "t" }, "taskId"],
])("refuses %s", (_, events, options, words) => {
  expect(() => lintStream(events, options)).toThrow(words);
});

it("draws nothing from an event that it cannot read", () => {
  const unreadable = { artifactUpdate: { taskId: "t" } };
  expect(lintStream([v1.task(), unreadable, v1.chunk({ append: true }), 42])).toEqual([]);
});

it("does not take a forgotten artifact for one never sent", () => {
  const chunks = (append) =>
    Array.from({ length: 10_050 }, (_, id) => v1.chunk({ artifact: v1.artifact(`a${id}`), append }));
  expect(lintStream([v1.task(), ...chunks(false), ...chunks(true), v1.status("completed")])).toEqual([]);
});

it("takes any JSON in any field without throwing", () => {
  const keys = ["id", "status", "artifact", "artifacts", "parts", "taskId", "message", "kind", "result", "error"];
  const changes = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const event = fc
    .tuple(fc.constantFrom(v1, v03), fc.nat(4), changes)
    .map(
      ([{ task, message, status, chunk }, which, more]) =>
        [task("working", more), message(more), status("completed", more), chunk(more), more][which],
    );
  const property = fc.property(fc.array(event, { maxLength: 4 }), (events) => Array.isArray(lintStream(events)));
  fc.assert(property, { seed: 1, numRuns: 500 });
});
