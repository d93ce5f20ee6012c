import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { reportProgress } from "../../src/cli/mcp/progress.js";
import { demoCard, demoScript } from "../../src/testing/index.js";
import { failure } from "../support/payloads.js";
import { serve } from "../support/server.js";
import { FOREVER, startBoth, startMock } from "../testing/support.js";

const BIN = fileURLToPath(new URL("../../dist/src/cli/index.js", import.meta.url));
const command = (urls) => [BIN, "mcp", ...urls.flatMap((url) => ["-a", url])];

async function startMcp(urls, flags = []) {
  const client = new Client({ name: "test", version: "1" });
  const args = [...command(urls), ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = async (name, input, options?) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    return { text: content[0].text, isError };
  };
  return { client, call };
}

test("each agent is a tool that holds a conversation", async () => {
  const mocks = await Promise.all([
    startMock(demoScript, { card: demoCard }),
    startMock(() => "second", { card: demoCard }),
    startMock(() => "third", { card: { name: `__Café ${"x ".repeat(100)}` } }),
  ]);
  const { client, call } = await startMcp(mocks.map(({ url }) => url));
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

test("progress is reported, and cancelling or leaving cancels the task", async () => {
  const { mock, agent } = await startBoth(function* () {
    yield { progress: "Looking\x1b[2J" };
    yield FOREVER;
  });
  const states = async () => (await agent.listTasks()).tasks.map(({ status }) => status.state);
  const { client, call } = await startMcp([mock.url]);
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
  const { client, call } = await startMcp([mock.url], ["--bearer", "secret"]);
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

test("without the MCP package it says what to install", () => {
  const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = `export const resolve = (name, context, next) => next(name.replace("@modelcontextprotocol/", "@absent/"), context);`;
  const setup = `import { register } from "node:module"; register(${JSON.stringify(asModule(hook))});`;
  const args = ["--import", asModule(setup), ...command(["http://127.0.0.1"])];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("npm install @modelcontextprotocol/sdk");
  expect(stderr).not.toContain("    at ");
});
