import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { reportProgress } from "../../src/cli/mcp/progress.js";
import { demoCard, demoScript } from "../../src/testing/index.js";
import { failure } from "../support/payloads.js";
import { serve } from "../support/server.js";
import { FOREVER, startBoth, startMock } from "../testing/support.js";

const BIN = fileURLToPath(new URL("../../dist/src/cli/index.js", import.meta.url));
const command = (urls) => [BIN, "mcp", ...urls.flatMap((url) => ["-a", url])];

/** Real clients of both ages. `onElicit` stands for the person; without it the client says that it cannot ask. */
const CLIENTS = {
  async "2025"(server, onElicit) {
    const client = new Client({ name: "test", version: "1" }, { capabilities: onElicit ? { elicitation: {} } : {} });
    if (onElicit) client.setRequestHandler(ElicitRequestSchema, onElicit);
    await client.connect(new StdioClientTransport(server));
    return { client, callTool: (params, options) => client.callTool(params, undefined, options) };
  },
  async "2026-07-28"(server, onElicit) {
    const capabilities = onElicit ? { elicitation: { form: {} } } : {};
    const versionNegotiation = { mode: { pin: "2026-07-28" } };
    const client = new NewClient({ name: "test", version: "1" }, { capabilities, versionNegotiation });
    if (onElicit) client.setRequestHandler("elicitation/create", onElicit);
    await client.connect(new NewTransport(server));
    return { client, callTool: (params, options) => client.callTool(params, options) };
  },
};

async function startMcp(urls, { flags = [], revision = "2025", onElicit = undefined } = {}) {
  const server = { command: process.execPath, args: [...command(urls), ...flags], stderr: "ignore" };
  const { client, callTool } = await CLIENTS[revision](server, onElicit);
  onTestFinished(() => client.close());
  const call = async (name, input, options?) => {
    const { content, isError } = await callTool({ name, arguments: input }, options);
    return { text: content[0].text, isError };
  };
  return { client, call };
}

const eachRevision = test.each(Object.keys(CLIENTS));

eachRevision("each agent is a tool that holds a conversation, for a client of %s", async (revision) => {
  const mocks = await Promise.all([
    startMock(demoScript, { card: demoCard }),
    startMock(() => "second", { card: demoCard }),
    startMock(() => "third", { card: { name: `__Café ${"x ".repeat(100)}` } }),
  ]);
  const { client, call } = await startMcp(
    mocks.map(({ url }) => url),
    { revision },
  );
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "a2a__demo_agent",
    "a2a__demo_agent_2",
    expect.stringMatching(/^a2a__cafe(_x){25}$/),
  ]);
  expect(tools[0].description).toContain("Echo: Repeats");
  expect(Object.keys(tools[0].inputSchema.properties)).toEqual(["message", "task_id", "context_id"]);

  const question = await call("a2a__demo_agent", { message: "ask" });
  const task_id = /task_id: "(.*)"/.exec(question.text)[1];
  const answer = await call("a2a__demo_agent", { message: "Lisbon", task_id });
  expect([question.isError, answer]).toEqual([false, { text: expect.stringContaining("\nLisbon\n"), isError: false }]);
  expect((await call("a2a__demo_agent_2", { message: "hi" })).text).toContain("\nsecond\n");
  expect(await call("a2a__demo_agent", { message: "fail" })).toMatchObject({ isError: true });
  expect(await call("a2a__demo_agent", {})).toMatchObject({ isError: true });
  expect((await failure(call("a2a__nobody", { message: "hi" }))).code).toBe(-32602);
});

eachRevision("progress is reported, and cancelling or leaving cancels the task (%s)", async (revision) => {
  const { mock, agent } = await startBoth(function* () {
    yield { progress: "Looking\x1b[2J" };
    yield FOREVER;
  });
  const states = async () => (await agent.listTasks()).tasks.map(({ status }) => status.state);
  const { client, call } = await startMcp([mock.url], { revision });
  const controller = new AbortController();
  const seen = [];
  const options = { signal: controller.signal, onprogress: (step) => seen.push(step) };
  const canceled = failure(call("a2a__mock_agent", { message: "go" }, options));
  await vi.waitFor(() => expect(seen.at(-1)?.message).toBe("working: Looking [2J"), 10_000);
  expect(seen.map(({ progress }) => progress)).toEqual(seen.map((_, index) => index + 1));
  controller.abort();
  await canceled;
  await vi.waitFor(async () => expect(await states()).toEqual(["TASK_STATE_CANCELED"]), 10_000);

  const left = failure(call("a2a__mock_agent", { message: "go" }));
  await vi.waitFor(async () => expect(await states()).toHaveLength(2), 10_000);
  await Promise.all([client.close(), left]);
  expect(await states()).toEqual(["TASK_STATE_CANCELED", "TASK_STATE_CANCELED"]);
});

describe.each(Object.keys(CLIENTS))("approvals, for a client of %s", (revision) => {
  const refund = (euros) => ({ approve: { tool: "refund", input: { euros, note: "\u202e" } } });
  const script = ({ approved }) => (approved === undefined ? refund(40) : `approved: ${approved}`);
  const sends = (mock) => mock.methods().filter((name) => name.startsWith("Send")).length;

  test("the person decides, and the message is sent once", async () => {
    const mock = await startMock(script);
    const onElicit = vi.fn();
    const { call } = await startMcp([mock.url], { revision, onElicit });
    for (const [response, outcome] of [
      [{ action: "accept", content: { approve: true } }, "approved: true"],
      [{ action: "accept", content: { approve: false } }, "approved: false"],
      [{ action: "decline" }, "approved: false"],
      [{ action: "cancel" }, "status: approval required"],
    ]) {
      onElicit.mockResolvedValueOnce(response);
      expect((await call("a2a__mock_agent", { message: "go" })).text).toContain(outcome);
    }
    expect([onElicit.mock.calls.length, sends(mock)]).toEqual([4, 7]);
    expect(onElicit.mock.lastCall[0].params.message).toContain('"refund" with {"euros":40,"note":"\\u202e"}');
  });

  test("a yes to one call does not approve the next", async () => {
    const decisions = [];
    const mock = await startMock(({ approved }) => (decisions.push(approved) < 3 ? refund(decisions.length) : "done"));
    const onElicit = ({ params }) => ({ action: "accept", content: { approve: params.message.includes('"euros":1') } });
    const { call } = await startMcp([mock.url], { revision, onElicit });
    expect((await call("a2a__mock_agent", { message: "go" })).text).toMatch(/^status: completed/);
    expect(decisions).toEqual([undefined, true, false]);
  });

  test("where the client cannot ask, the model is told to stop, and its yes is not sent", async () => {
    const mock = await startMock(script);
    const { call } = await startMcp([mock.url], { revision });
    const { text } = await call("a2a__mock_agent", { message: "go" });
    expect(text).toMatch(/^status: approval required.*Stop, and tell the user.*"refund"/s);
    const task_id = /task_id: "(.*)"/.exec(text)[1];
    expect((await call("a2a__mock_agent", { message: "yes", task_id })).text).toContain("was not sent");
    expect(sends(mock)).toBe(1);
  });
});

test("a flood of statuses gives the answer and few notifications", async () => {
  const agent = await startMock(function* () {
    for (let step = 0; step < 20_000; step++) yield { progress: `Step ${step}` };
    yield "Finished";
  });
  const { call } = await startMcp([agent.url]);
  const onprogress = vi.fn();
  expect((await call("a2a__mock_agent", { message: "go" }, { onprogress })).text).toContain("\nFinished\n");
  expect(onprogress.mock.calls.length).toBeLessThan(200);
});

test("progress waits for a client that is behind, and goes on through silence", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sent = [];
  const progress = reportProgress(({ message }) => new Promise((done) => sent.push({ message, done })));
  const say = (text) => progress.update({ kind: "status", state: "TASK_STATE_WORKING", text, progress: text });
  for (const text of ["a", "b", "c"]) {
    say(text);
    await vi.advanceTimersByTimeAsync(60_000);
  }
  expect(sent).toHaveLength(1);
  for (const ms of [250, 10_000]) {
    sent.at(-1).done();
    await vi.advanceTimersByTimeAsync(ms);
  }
  progress.stop();
  expect(sent.map(({ message }) => message)).toEqual(["working: a", "working: c", "working: c"]);
});

test("an agent that was down keeps its name, and works with the command's credential once it is up", async () => {
  const mock = await startMock(() => "up", { token: "secret" });
  const port = Number(new URL(mock.url).port);
  await mock.close();
  const { client, call } = await startMcp([mock.url], { flags: ["--bearer", "secret"] });
  const name = `a2a__127_0_0_1_${port}`;
  expect(await call(name, { message: "hi" })).toEqual({
    isError: true,
    text: expect.stringContaining("Nothing was sent"),
  });
  await startMock(() => "up", { token: "secret", port });
  expect((await call(name, { message: "hi" })).text).toContain("\nup\n");
  expect((await client.listTools()).tools).toMatchObject([
    { name, description: expect.stringContaining("Mock agent") },
  ]);
});

test("it ends with its input, even while an agent keeps it waiting for a card", async () => {
  const asked = vi.fn();
  const silent = await serve(asked);
  const child = spawn(process.execPath, command([silent.url]));
  onTestFinished(() => void child.kill());
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');
  await vi.waitFor(() => expect(asked).toHaveBeenCalled(), 10_000);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
}, 15_000);

const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;

test.each([
  ["is missing", "@absent/server"],
  ["is too old", asModule("export class Server {}")],
])("if the MCP package %s, it says what to install", (_, standIn) => {
  const hook = `export const resolve = (name, context, next) => next(name.startsWith("@modelcontextprotocol/") ? ${JSON.stringify(standIn)} : name, context);`;
  const setup = `import { register } from "node:module"; register(${JSON.stringify(asModule(hook))});`;
  const args = ["--import", asModule(setup), ...command(["http://127.0.0.1"])];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("npm install @modelcontextprotocol/server@2");
  expect(stderr).not.toContain("    at ");
});
