import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { model } from "../../generated/model.js";
import { examine } from "../../src/payload/explain.js";
import { scalarProblem } from "../../src/payload/explain-scalar.js";

const issuesOf = (type, value, options = {}) => examine(type, value, { model, depth: 256, ...options }).issues;
const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] };
const task = { id: "t", status: { state: "TASK_STATE_WORKING" } };
const nested = (levels) => Array.from({ length: levels }).reduce((inner) => [inner], 1);

describe("one mistake gives one issue", () => {
  it.each([
    ["Task", { ...task, contextID: "c" }, "/contextID", 'Did you mean "contextId"?'],
    ["Task", { ...task, context_id: "c" }, "/context_id", 'Did you mean "contextId"?'],
    ["Task", { id: "t", stauts: task.status }, "/stauts", 'Did you mean "status"?'],
    ["Task", { ...task, kind: "task" }, "/kind", "protocol 0.3"],
    ["Task", { id: "t", state: "TASK_STATE_WORKING" }, "", '"state" must be inside "status"'],
    ["Task", { status: task.status }, "/id", "is required"],
    ["Task", { ...task, id: "" }, "/id", "must not be empty"],
    ["Task", { ...task, history: null }, "/history", "Leave the field out"],
    ["Task", { ...task, "a/b~": 1 }, "/a~1b~0", "Its fields are id, contextId"],
    ["Task", { ...task, constructor: 1 }, "/constructor", "is not a field"],
    ["Task", Promise.resolve(task), "", "not a Promise"],
    ["TaskStatus", { state: "working" }, "/state", '"TASK_STATE_WORKING"?'],
    ["TaskState", "input-required", "", '"TASK_STATE_INPUT_REQUIRED"?'],
    ["TaskState", "TASK_STATE_CANCELLED", "", '"TASK_STATE_CANCELED"?'],
    ["TaskState", 3, "", '"TASK_STATE_COMPLETED"?'],
    ["Role", "assistant", "", "one of ROLE_USER, ROLE_AGENT"],
    ["Timestamp", "2026-02-30T00:00:00Z", "", "a real time in UTC"],
    ["Message", { ...message, parts: [] }, "/parts", "at least one Part"],
    ["Message", { ...message, parts: ["hi"] }, "/parts/0", "not a string"],
    ["Message", { ...message, messageId: undefined, id: "m" }, "/id", '"messageId"?'],
    ["GetTaskRequest", { taskId: "t" }, "/taskId", '"id"?'],
    ["ListTasksRequest", { pageSize: 101 }, "/pageSize", "from 1 to 100"],
    ["ListTasksRequest", { pageSize: "5" }, "/pageSize", 'not the string "5"'],
    ["Part", {}, "", 'exactly one of "text", "raw", "url" and "data"'],
    ["Part", { txet: "hi" }, "/txet", '"text"?'],
    ["Part", { words: "hi" }, "/words", "which needs exactly one of"],
    ["Part", { text: "hi", url: "u" }, "", 'has "text" and "url"'],
    ["Part", { text: "hi", url: null }, "/url", "must not be null"],
    ["Part", { raw: "a-_b" }, "/raw", "standard base64"],
    ["Part", { raw: new Uint8Array(2) }, "/raw", "not a Uint8Array"],
    ["Part", { file: { uri: "u" } }, "/file", "on the part itself"],
    ["StreamResponse", task, "", 'must be inside "task"'],
    ["SendMessageRequest", message, "", 'must be inside "message"'],
    ["SecurityRequirement", { schemes: { key: [] } }, "/schemes/key", "not a list"],
    ["SecurityRequirement", { schemes: new Map() }, "/schemes", "not a Map"],
  ])("%s %j", (type, value, path, words) => {
    expect(issuesOf(type, value)).toEqual([{ path, message: expect.stringContaining(words) }]);
  });
});

it("reports every mistake at once, even under a misspelt or misplaced key", () => {
  const paths = (type, value) => issuesOf(type, value).map(({ path }) => path);
  expect(paths("Task", { id: 1, Status: { state: "done" } })).toEqual(["/Status", "/id", "/Status/state"]);
  expect(paths("SendMessageRequest", { ...message, role: "user" })).toEqual(["", "/role"]);
});

it("treats undefined as absent", () => {
  expect(issuesOf("Part", { text: "", url: undefined, other: undefined, metadata: { a: undefined } })).toEqual([]);
});

it.each([
  { token: 731904 },
  { token: ["731904"] },
  { tokn: "731904" },
  { authentication: "Bearer 731904" },
  { authentication: { scheme: "Bearer", credentials: 731904 } },
])("never quotes a secret in %j", (fields) => {
  const issues = issuesOf("TaskPushNotificationConfig", { url: "u", ...fields });
  expect(issues).toHaveLength(1);
  expect(JSON.stringify(issues)).not.toContain("731904");
});

describe("unknown fields", () => {
  const onPart = (part) => issuesOf("Message", { ...message, parts: [part] }, { allowUnknown: "parts" });

  it.each([{ kind: "text" }, { vendor: { a: 1 } }, { next: 1, date: 2 }, { mimeType: "a/b", mediaType: "a/b" }])(
    "pass on a part: %j",
    (extra) => expect(onPart({ text: "hi", ...extra })).toEqual([]),
  );

  it.each(["mimeType", "mime_type", "media_type", "mediatype", "fileName", "meta_data"])("do not hide %s", (key) => {
    expect(onPart({ url: "u", [key]: key === "meta_data" ? {} : "a" })).toMatchObject([{ path: `/parts/0/${key}` }]);
  });

  it("must still be JSON, and pass nowhere else", () => {
    expect(onPart({ text: "hi", vendor: 1n })).toMatchObject([{ path: "/parts/0/vendor" }]);
    expect(issuesOf("Message", { ...message, vendor: 1 }, { allowUnknown: "parts" })).toHaveLength(1);
  });

  it("pass everywhere when allowed, unless one stands for a required field", () => {
    expect(issuesOf("Task", { ...task, kind: "task", contextID: "c" }, { allowUnknown: true })).toEqual([]);
    expect(issuesOf("Task", { ID: "t", status: task.status }, { allowUnknown: true })).toMatchObject([{ path: "/ID" }]);
  });
});

describe("free-form JSON", () => {
  const lost = [NaN, Infinity, 1n, () => 1, Symbol(), new Map(), new Set(), Buffer.from("a"), undefined, new Date(NaN)];
  it.each(lost.map((value) => [value]))("refuses %s", (value) => {
    expect(issuesOf("Struct", { a: [value] })).toEqual([{ path: "/a/0", message: expect.stringContaining("JSON") }]);
  });

  it("accepts what JSON.stringify writes faithfully", () => {
    class Point {
      x = 1;
    }
    const shared = {};
    const values = [Object.create(null), runInNewContext("({ a: [1] })"), new Point(), new Date(), [shared, shared]];
    expect(issuesOf("Struct", { values, url: new URL("https://example.com") })).toEqual([]);
    expect(issuesOf("Struct", new Date())).toHaveLength(1);
  });

  it("stops at the first cycle of a densely linked graph", () => {
    const nodes = Array.from({ length: 40 }, () => ({}));
    for (const node of nodes) node.links = nodes.filter((other) => other !== node);
    expect(issuesOf("Value", nodes[0])).toMatchObject([{ message: expect.stringContaining("circular") }]);
  });

  it("allows exactly the depth, and is too deep once", () => {
    expect(issuesOf("Part", { data: nested(255) })).toEqual([]);
    expect(examine("Part", { data: nested(256) }, { model, depth: 256 })).toEqual({
      issues: [{ path: "/data", message: "is nested deeper than limits.depth (256)" }],
      omitted: 0,
      isTooDeep: true,
    });
    const issues = issuesOf("Part", { data: nested(100_000), metadata: { a: nested(300) }, filename: 1 });
    expect(issues.map(({ message }) => message.includes("nested deeper"))).toEqual([true, false]);
    expect(issues[0].message).toContain("limits.depth");
    expect(issuesOf("Message", message, { depth: 2 })).toMatchObject([
      { message: "is nested deeper than limits.depth (2)" },
    ]);
  });
});

it.each([
  ["int64", ["0", "-9223372036854775808"], [1, "1.5", "9223372036854775808"]],
  ["double", [1.5, 0], ["1.5", NaN]],
])("knows %s, which a revision may add", (type, valid, invalid) => {
  for (const value of valid) expect(scalarProblem(model, { type }, value)).toBeUndefined();
  for (const value of invalid) expect(scalarProblem(model, { type }, value)).toMatch(/^must be/);
});
