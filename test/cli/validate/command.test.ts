import { describe, expect, it } from "vitest";
import { rpc } from "../../validate/samples.js";
import { check, json, lines, run } from "./support.js";

const task = { id: "t", status: { state: "TASK_STATE_WORKING" } };
const badTask = { id: "t", status: { state: "working" } };
const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] };

describe("finding files", () => {
  const files = { "a/1.json": json(task), "a/b/2.jsonl": lines(task, task), "a/notes.md": "#", "[x].txt": json(task) };

  it("reads files, folders and globs, once each", () => {
    const { status, stdout } = run(["a", "**/*.jsonl", "./a/1.json", "[x].txt"], {
      ...files,
      "a/node_modules/p.json": "{",
    });
    expect([status, stdout]).toEqual([0, "No issues in 3 files. Checked 4 Task as 1.0.\n"]);
  });

  it.each([
    [["a", "*.har"], 'no file matches "*.har"'],
    [["gone.json"], "no file matches"],
    [["a", "--type", "task"], 'Did you mean "Task"?'],
    [["a", "--type", "TextPart", "--a2a-version", "1.0"], "is not an A2A"],
    [["a", "--skip-rule", "media-types"], 'Did you mean "media-type"?'],
    [["a", "--max-issues", "many"], "whole number"],
    [["a", "-o", "yaml"], "Allowed choices"],
    [[], "missing required argument"],
  ])("exits 2 for %j", (args, words) => {
    expect(run(args, files)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  });
});

describe.each([
  [
    "JSON",
    json({ ...badTask, history: [message, { ...message, role: undefined }] }, null, 2),
    ["4:5 /status/state", "16:5 /history/1/role"],
  ],
  ["JSON Lines", `${json(task)}\n\n${json(badTask)}\n{"id":\n${json(task)}`, ["3:21 /status/state", "4:7 "]],
  ["a list", `[\n${json(task)},\n${json(badTask)}]`, ["3:21 /1/status/state"]],
  [
    "an event stream",
    `: ping\n\nid: 1\ndata: {"task":\n: ping\ndata:${json(badTask)}}\n\ndata: ${json(rpc(1, { result: task }))}`,
    ["6:26 /task/status/state", "8:31 /result"],
  ],
])("%s", (_, text, places) => {
  it("places each issue, however the file was saved", () => {
    for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`, text.replaceAll("\n", "\r")]) {
      expect(check(saved)).toMatchObject({ status: 1, ok: false, places });
    }
  });
});

it("reads a stream saved with its headers, and drops none of it", () => {
  const error = json({ code: 500, message: "no" });
  const text = `HTTP/1.1 200 OK\nA: b\n\ndata: ${json({ task })}\n\nevent: error\ndata: ${error}\n\nstray`;
  expect(check(text)).toMatchObject({ payloads: { StreamResponse: 1, error: 1 }, places: ["9:1 "] });
});

it.each([
  ["\n", "holds no A2A payload"],
  ["[]", "holds no A2A payload"],
  ["42", "must be an object"],
  ['{"token": hunter2}', "is not JSON: invalid symbol"],
  [Buffer.from(`\ufeff${json(task)}`, "utf16le"), "is not UTF-8"],
  [`{"data":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, "limits.depth"],
  ["[".repeat(50_000), "is not JSON"],
])("refuses unusable input %#", (input, words) => {
  expect(check(input)).toMatchObject({ status: 1, issues: [{ message: expect.stringContaining(words) }] });
});

describe("types", () => {
  it("are inferred, for invalid payloads too", () => {
    const { payloads } = check(lines(task, message, { message }, { task }, { text: "" }, { id: "t", Status: {} }));
    expect(payloads).toEqual({ Task: 2, Message: 1, SendMessageRequest: 1, StreamResponse: 1, Part: 1 });
  });

  it("are asked for where ambiguous", () => {
    const asks = { message: expect.stringMatching(/GetTaskRequest.*--type/) };
    expect(check('{"id":"t"}')).toMatchObject({ status: 2, issues: [asks] });
    expect(check('{"id":"t"}', "--type", "GetTaskRequest").status).toBe(0);
    expect(check('{"id":"t"}', "--type", "Task").places).toEqual(["1:1 /status"]);
  });

  it("follow a JSON-RPC method, for its result too", () => {
    const calls = [rpc(1, { method: "GetTask", params: { id: "t" } }), rpc(2, { method: "ListTasks" })];
    const { payloads, places } = check(lines(...calls, rpc(1, { result: { id: "t" } }), rpc(3, { result: null })));
    expect(payloads).toEqual({ GetTaskRequest: 1, ListTasksRequest: 1, Task: 1, "empty result": 1 });
    expect(places).toEqual(["3:25 /result/status"]);
  });

  it("do not let an error pass for the type asked for", () => {
    const error = json(rpc(null, { error: { code: -32700, message: "no" } }));
    expect([check(error).status, check(error, "--type", "Task").status]).toEqual([0, 1]);
  });
});

it("checks the JSON-RPC envelope", () => {
  const old = rpc(1, { method: "tasks/get", params: { id: "t" } });
  const { issues } = check(
    lines(old, { id: 2, result: task }, rpc({}, { result: task }), rpc(4, { error: {} }), rpc(5)),
    "--a2a-version",
    "1.0",
  );
  expect(issues.map(({ path }) => path)).toEqual(["/method", "/jsonrpc", "/id", "/error/code", "/error/message", ""]);
  expect(issues[0].message).toContain('"GetTask"');
});

it("passes unknown fields on request", () => {
  const text = json(rpc(1, { result: { ...task, kind: "task" }, trace: 1 }));
  expect([check(text).issues.length, check(text, "--allow-unknown").status]).toEqual([2, 0]);
});

it("checks the A2A exchanges of a HAR file", () => {
  const entry = (method, path, sent, text, content = {}, status = 200) => ({
    request: { method, url: `https://agent.example.com${path}`, postData: sent && { text: json(sent) } },
    response: { status, content: { text, ...content } },
  });
  const entries = [
    entry("GET", "/tasks", undefined, "<html>", { mimeType: "text/html" }),
    entry("POST", "/mcp", rpc(1, { method: "tools/list" }), "{}"),
    entry("GET", "/tasks/t", undefined, "Bad gateway", {}, 502),
    entry("POST", "/rpc", rpc(1, { method: "GetTask", params: { id: "t" } }), json(rpc(1, { result: task }))),
    entry("POST", "/acme/tasks/t:cancel?a=b", {}, btoa(json(badTask)), { encoding: "base64" }),
    entry("GET", "/tasks/t:subscribe", undefined, `data: ${json({ task })}\r\n\r\ndata: ${json({ task: badTask })}`),
    entry("POST", "/hook", { task }, "ok"),
  ];
  const text = json({ log: { entries } }, null, 2);
  const { errorsListed: issues, payloads, skipped } = check(text);
  expect([payloads, skipped]).toEqual([{ GetTaskRequest: 1, CancelTaskRequest: 1, Task: 2, StreamResponse: 3 }, 3]);
  expect(issues).toMatchObject([
    { body: "/log/entries/4/response/content/text", path: "/status/state" },
    { path: "/task/status/state", message: expect.stringContaining("(event 2)") },
    { rule: "ends-unsettled" },
  ]);
  expect(text.split("\n")[issues[0].line - 1]).toContain(btoa(json(badTask)));
});

describe("output", () => {
  const files = { "bad.json": json(badTask), "good.json": json(task) };
  const said = 'Task /status/state: "working" is not a TaskState. Did you mean "TASK_STATE_WORKING"?';

  it("as text", () => {
    expect(run(["."], files).stdout).toBe(`bad.json:1:21: ${said}\n1 error in 2 files. Checked 2 Task as 1.0.\n`);
  });

  it("as GitHub annotations", () => {
    const { stdout } = run([".", "-o", "github"], { "a,b%.json": json(badTask) });
    expect(stdout).toContain(`::error file=a%2Cb%25.json,line=1,col=21,title=Invalid A2A Task::${said}\n`);
  });

  it("as JUnit", () => {
    const { status, stdout } = run([".", "-o", "junit"], files);
    expect(status).toBe(1);
    expect(stdout).toMatch(/<testsuite .*tests="2" failures="1">/);
    expect(stdout).toMatch(/name="bad.json".*>\s*<failure message="1 error">bad.json:1:21: Task/);
    expect(stdout).toMatch(/name="good.json".*\/>/);
  });

  it.each(["text", "json", "junit", "github"])("as %s keeps a file's text inert", (format) => {
    const key = "\x1b[2J\x9b\u202e\ud800\uffff\n::error::</failure>]]>&";
    const { status, stdout } = run(["-", "-o", format], {}, json({ ...task, [key]: 1 }));
    expect(status).toBe(1);
    expect(stdout.replaceAll("\n", "")).toMatch(/^[ -~]+$/);
    expect(stdout).not.toMatch(/^::error::/m);
    if (format === "junit") expect(stdout.match(/<\/failure>|]]>|&(?!#)/g)).toEqual(["</failure>"]);
    if (format === "json") expect(JSON.parse(stdout).issues[0].path).toBe(`/${key.replace("/", "~1")}`);
  });
});
