import { describe, expect, it, onTestFinished } from "vitest";
import { validate } from "../../src/validate/index.js";
import { CHUNKS, GREETING } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { faultyAgent, HTTP_BINDINGS } from "../support/server.js";
import { asked, cli, cliJson, folder, jsonLines, mock, official, start } from "./command.js";

describe.each([...HTTP_BINDINGS, "GRPC"])("against the official server on %s", (binding) => {
  const to = async () => ["-a", (await official({ grpc: binding === "GRPC" })).url, "--transport", binding];

  it("prints the ids, the state and the artifact", async () => {
    const { status, stdout, stderr } = await cli(["send", ...(await to()), "chunks"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.replace(/ID: .+/g, "ID: x")).toBe(
      `Task ID: x\nContext ID: x\nState: TASK_STATE_COMPLETED\nArtifact: a1\nText:\n  ${CHUNKS.join("")}\n\n`,
    );
  });

  it("asks, is answered by task id alone, and then refuses another message", async () => {
    const agent = await to();
    const question = await cliJson(["send", ...agent, "ask"]);
    const { id, contextId, status } = question.json.task;
    expect([question.status, status.state]).toEqual([0, "TASK_STATE_INPUT_REQUIRED"]);
    expect(question.stderr).toContain(`--transport ${binding} --task-id ${id} "<reply>"`);
    const { json } = await cliJson(["send", ...agent, "--task-id", id, "blue"]);
    expect(validate("SendMessageResponse", json).ok).toBe(true);
    expect(json.task).toMatchObject({ id, contextId, artifacts: [{ parts: [{ text: "blue" }] }] });
    const late = await cliJson(["send", ...agent, "--task-id", id, "again"]);
    expect([late.status, late.json.error]).toMatchObject([1, { code: "UnsupportedOperationError", a2aCode: -32004 }]);
    expect(late.json.error.hint).toContain("--debug");
  });

  it("streams one event to a line, and a direct message as one", async () => {
    const agent = [...(await to()), "--stream", "-o", "json"];
    const events = jsonLines((await cli(["send", ...agent, "chunks"])).stdout);
    expect(events.every((event) => validate("StreamResponse", event).ok)).toBe(true);
    expect(events.flatMap((event) => event.artifactUpdate?.artifact.parts[0].text ?? [])).toEqual(CHUNKS);
    expect(events.at(-1).statusUpdate.status.state).toBe("TASK_STATE_COMPLETED");
    const direct = jsonLines((await cli(["send", ...agent, "message"])).stdout);
    expect(direct).toMatchObject([{ message: { parts: [{ text: GREETING }] } }]);
  });
});

it("exits 0 for a failed task, and warns", async () => {
  const { status, stdout, stderr } = await cli(["send", "-a", (await mock()).url, "fail"]);
  expect([status, stderr]).toEqual([0, "warning: The task ended in TASK_STATE_FAILED.\n"]);
  expect(stdout).toContain("State: TASK_STATE_FAILED\nMessage: ROLE_AGENT\nText:\n  Failed, as you asked.\n");
});

it("sends parts in order, with their media types, and the message's other fields", async () => {
  const agent = await mock(() => "ok", { tenant: "acme", card: { defaultInputModes: ["*/*"] } });
  const cwd = folder({ "a.png": Buffer.of(0, 255), "b.bin": "b", "d.json": '\ufeff{"n":1}' });
  const parts = `--file a.png two words --media-type text/markdown --data d.json --file b.bin --media-type application/pdf
    --data - --file ${agent.url}/r.csv --text=--x --message-id m1 --context-id c1 --metadata {"k":[1]} --svc-param X-Trace:a:b`;
  const { status } = await cli(["-a", agent.url, "send", ...parts.split(/\s+/)], { cwd, input: "null" });
  expect(status).toBe(0);
  expect(agent.requests).toMatchObject([
    { headers: { "x-trace": "a:b", "a2a-version": "1.0" }, request: { tenant: "acme" } },
  ]);
  expect(agent.requests[0].request.message).toEqual({
    messageId: "m1",
    contextId: "c1",
    role: "ROLE_USER",
    metadata: { k: [1] },
    parts: [
      { raw: "AP8=", filename: "a.png", mediaType: "image/png" },
      { text: "two words", mediaType: "text/markdown" },
      { data: { n: 1 } },
      { raw: "Yg==", filename: "b.bin", mediaType: "application/pdf" },
      { data: null },
      { url: `${agent.url}/r.csv`, filename: "r.csv", mediaType: "text/csv" },
      { text: "--x" },
    ],
  });
});

it.each([
  [["--media-type", "a/b", "--text", "x"], "must follow"],
  [[], "nothing to send"],
  [["x", "--task-id", ""], "--task-id is empty"],
  [["x", "--task-id", "--stream"], "needs a value"],
  [["x", "--metadata", "[]"], "JSON object"],
  [["x", "--async", "--wait"], "contradict"],
  [["x", "--async", "--stream"], "one of them"],
  [["x", "--poll-interval", "0"], "duration"],
  [["x", "--transport", "smtp"], "must be jsonrpc"],
  [["x", "--nope"], "unknown option '--nope'"],
  [["--file", "gone"], "ENOENT"],
  [["--data", "-"], "<stdin>:2:3 is not JSON"],
])("refuses %j and sends nothing", async (args, words) => {
  const agent = await mock();
  const { status, json } = await cliJson(["send", "-a", agent.url, ...args], { input: "{\n  x" });
  expect([status, agent.requests]).toEqual([2, []]);
  expect(json.error).toMatchObject({
    code: "A2ACLI_ERR_USAGE",
    message: expect.stringContaining(words),
    a2aCode: null,
  });
});

it("polls an agent that cannot stream, and still ends its lines with the state", async () => {
  const script = async function* () {
    yield "a";
    await asked(agent, "GetTask");
    yield { data: 1 };
  };
  const agent = await mock(script, { card: { capabilities: { streaming: false } } });
  const events = jsonLines((await cli(["send", "-a", agent.url, "x", "--stream", "-o", "json"])).stdout);
  expect(events.at(-1).task.status.state).toBe("TASK_STATE_COMPLETED");
  expect(agent.requests.map(({ method }) => method)).toContain("GetTask");
});

it("opens no stream under --no-streaming, and puts --request-metadata on the request", async () => {
  const agent = await mock();
  const flags = ["--no-streaming", "--stream", "--request-metadata", '{"user":"u"}'];
  expect((await cli(["send", "one two", "-a", agent.url, ...flags])).stdout).toContain("Text:\n  one two\n");
  expect(agent.requests[0]).toMatchObject({ method: "SendMessage", request: { metadata: { user: "u" } } });
  expect(agent.requests[0].request.message.metadata).toBeUndefined();
  expect(agent.requests.filter(({ method }) => /Stream|Subscribe/.test(method))).toEqual([]);
});

it("streams text into one block, and restates the task at the end", async () => {
  const { stdout } = await cli(["send", "-a", (await mock()).url, "--stream", "one two\nthree"]);
  expect(stdout).toMatch(/\nText:\n {2}one two\n {2}three\n\n.*Task ID: \S+\nContext ID: \S+\nState: \w+COMPLETED\n$/s);
});

it("prints events as received with --raw", async () => {
  const event = { task: { id: "t", context_id: "c", status: { state: 3 } } };
  const agent = await faultyAgent("JSONRPC", (call) => call.events(event).then(call.end));
  expect(jsonLines((await cli(["send", "-a", agent.url, "x", "--raw"])).stdout)).toEqual([event]);
});

it.each([
  ["JSONRPC", { kind: "task" }, { kind: "status-update", final: true, status: { state: "completed" } }],
  ["HTTP+JSON", { task: { history: [{ content: [{ text: "chunks" }] }] } }, { statusUpdate: { final: true } }],
])("prints a 0.3 agent's events untranslated with --raw and --debug, on %s", async (binding, first, last) => {
  const old = await officialOldAgent();
  onTestFinished(() => old.close());
  const to = ["-a", old.url, "--a2a-version", "0.3", "--transport", binding];
  const { stdout, stderr } = await cli(["send", ...to, "chunks", "--raw", "--debug"]);
  const events = jsonLines(stdout);
  expect([events[0], events.at(-1)]).toMatchObject([first, last]);
  expect(stderr).toContain(JSON.stringify(events.at(-1)));
});

describe("a long task", () => {
  it("is left running by --async", async () => {
    const agent = await mock();
    const { status, json, stderr } = await cliJson(["send", "-a", agent.url, "slow", "--no-wait"]);
    // Some agents cancel a task when the stream that started it closes.
    expect(agent.requests.map(({ method }) => method)).toEqual(["SendMessage"]);
    expect([status, json.task.status.state]).toEqual([0, expect.stringMatching(/SUBMITTED|WORKING/)]);
    expect(stderr).toContain(`--wait ${json.task.id}`);
  });

  it("ends a stream with a timeout error on its own line, and exits 5", async () => {
    const args = ["send", "-a", (await mock()).url, "slow", "--timeout", "3s", "--stream", "-o", "json"];
    const { status, stdout } = await cli(args);
    const events = jsonLines(stdout);
    expect([status, events.at(-1).error.code]).toEqual([5, "A2ACLI_ERR_TIMEOUT"]);
    expect(events.at(-1).error.hint).toContain(`--wait ${events[0].task.id}`);
  });

  it.skipIf(process.platform === "win32")("says how to resume on Ctrl-C, and is not canceled", async () => {
    const agent = await mock();
    const running = start(["send", "-a", agent.url, "slow"]);
    await running.shows("Context ID");
    running.child.kill("SIGINT");
    const { status, stdout, stderr } = await running.ended;
    const id = /Task ID: (\S+)/.exec(stdout)[1];
    expect([status, agent.requests.length]).toEqual([130, 1]);
    expect(stdout).toMatch(/State: TASK_STATE_\w+\n$/);
    expect(stderr).toContain(`Resume: typed-a2a task get --agent-card ${agent.url} --wait ${id}\n`);
  });
});

it("carries the task and the context through a piped chat", async () => {
  const agent = await mock();
  const { status, stdout } = await cli(["chat", "-a", agent.url], { input: "ask\r\n\nblue\nmore" });
  const sent = agent.requests.flatMap(({ request }) => request.message ?? []);
  const [taskId, contextId] = [...stdout.matchAll(/ID: (\S+)/g)].map(([, id]) => id);
  expect([status, sent.map((message) => [message.parts[0].text, message.taskId, message.contextId])]).toEqual([
    0,
    [
      ["ask", undefined, undefined],
      ["blue", taskId, contextId],
      ["more", undefined, contextId],
    ],
  ]);
});

it("speaks 0.3 to an agent that offers nothing else, and says so once", async () => {
  const old = await officialOldAgent();
  onTestFinished(() => old.close());
  const { json, stderr } = await cliJson(["send", "hi", "-a", old.url]);
  expect(json.task).toMatchObject({
    status: { state: "TASK_STATE_COMPLETED" },
    artifacts: [{ parts: [{ text: "hi" }] }],
  });
  expect(stderr).toMatch(/^warning: [^\n]*0\.3 is used[^\n]*\n$/);
  expect((await cli(["send", "hi", "-a", old.url, "--a2a-version", "0.3"])).stderr).toBe("");
  const preferring = await cli(["send", "hi", "-a", old.url, "--transport", "http+json", "--debug"]);
  expect(preferring.stderr).toContain("using HTTP+JSON 0.3");
  const { error } = (await cliJson(["send", "hi", "-a", old.url, "--a2a-version", "1.0"])).json;
  expect(error.code).toBe("VersionNotSupportedError");
});

it("takes JSON itself for --data, unless a file has that name", async () => {
  const agent = await mock(() => "ok");
  const cwd = folder({ "[id].json": '{"from":"file"}', "7": '"file"' });
  const values = ['{"a":1}', " [1]", '"words"', "null", "[id].json", "7", "8"];
  await cli(["send", "-a", agent.url, ...values.flatMap((value) => ["--data", value])], { cwd });
  const { parts } = agent.requests[0].request.message;
  expect(parts.map(({ data }) => data)).toEqual([{ a: 1 }, [1], "words", null, { from: "file" }, "file", 8]);
  const [broken, missing] = await Promise.all(
    ["{a:1}", "no.json"].map((value) => cli(["send", "-a", agent.url, "--data", value], { cwd })),
  );
  expect([broken.status, broken.stderr]).toEqual([2, expect.stringContaining("--data:1:2 ")]);
  expect([missing.status, missing.stderr]).toEqual([2, expect.stringContaining("Cannot read no.json")]);
});

it("captures only the stream with --stream --raw, without the reads after a cut or its own timeout", async () => {
  const agent = await mock(function* ({ text }) {
    yield "one";
    yield { delayMs: 100 };
    yield { cut: true };
    yield { delayMs: text === "stay" ? Number.POSITIVE_INFINITY : 300 };
    yield "two";
  });
  const capture = (...args) => cli(["send", "-a", agent.url, "--stream", "--raw", ...args]);
  const [recovered, timedOut] = await Promise.all([capture("go"), capture("stay", "--timeout", "4s", "-o", "json")]);
  expect([recovered.status, timedOut.status, timedOut.stderr]).toEqual([0, 5, expect.stringContaining("Gave up")]);
  expect([recovered, timedOut].map(({ stderr }) => stderr.includes("cut the capture"))).toEqual([false, true]);
  for (const { stdout } of [recovered, timedOut]) {
    const [first, ...rest] = jsonLines(stdout).map((event) => Object.keys(event).join());
    expect([first, rest.filter((kind) => kind !== "statusUpdate")]).toEqual(["task", ["artifactUpdate"]]);
    expect(stdout).not.toContain("TASK_STATE_COMPLETED");
  }
});

it("keeps the digits of integers past 2^53", async () => {
  const big = "9007199254740993";
  const agent = await faultyAgent("JSONRPC", async (call) => {
    const message = { messageId: "m", role: "ROLE_AGENT", parts: [{ data: { id: "BIG" } }] };
    await call.write(call.frame({ message }).replace('"BIG"', big)).then(call.end);
  });
  const args = ["send", "--data", "-", "--metadata", `{"id":${big}}`, "-a", agent.url];
  for (const flags of [["--raw"], ["-o", "json"], []])
    expect((await cli([...args, ...flags], { input: `[${big}, 1]` })).stdout).toContain(big);
  expect(agent.calls[0].params.message).toMatchObject({ parts: [{ data: [big, 1] }], metadata: { id: big } });
});
