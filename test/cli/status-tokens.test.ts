// An agent on the official server that sends its answer as status messages. Its store keeps one message for each id.
import { setTimeout as sleep } from "node:timers/promises";
import { AgentCard, Task, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import express from "express";
import { expect, it, onTestFinished } from "vitest";
import { Calls } from "../../src/tools/calls.js";
import { agentTool, remoteAgent } from "../../src/tools/index.js";
import { cardFor, open, serve } from "../support/server.js";
import { BIN, cli } from "./command.js";

async function tokenAgent(tokens, idOf, pause = () => sleep(20)) {
  const executor = {
    async execute({ taskId, contextId }, bus) {
      const publish = (status) =>
        bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status })));
      bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" } })));
      for (const [index, text] of tokens.entries()) {
        const message = { messageId: idOf(index), role: "ROLE_AGENT", parts: [{ text }] };
        publish({ state: "TASK_STATE_WORKING", message });
        await pause();
      }
      publish({ state: "TASK_STATE_COMPLETED" });
    },
  };
  const app = express();
  const { url } = await serve(app);
  const supportedInterfaces = [{ url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
  const card = AgentCard.fromJSON(cardFor(url, "JSONRPC", { supportedInterfaces, capabilities: { streaming: true } }));
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use("/rpc", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
  return url;
}

it("gives the whole of tokens under one id through MCP", async () => {
  const url = await tokenAgent(["The", " answer", " is", " forty-two."], () => "one-id");
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", "-a", url] }));
  onTestFinished(() => client.close());
  const [{ name }] = (await client.listTools()).tools;
  const { content } = await client.callTool({ name, arguments: { message: "go" } });
  expect(content[0].text).toMatch(/^status: completed.*>\nThe answer is forty-two\.\n</s);
});

it("gives the whole of them where the task outlasts MCP's wait, even if a later wait is given up", async () => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const agent = await open(
    await tokenAgent(
      ["The", " answer", " is", " forty-two."],
      () => "one-id",
      () => released,
    ),
  );
  const calls = new Calls(async () => agent, { waitMs: 50, timeoutMs: 60_000 });
  const call = (input, signal = new AbortController().signal) => calls.call(input, { signal });
  const { status, taskId } = await call({ message: "go" });
  expect([status, (await call({ task_id: taskId })).status]).toEqual(["still working", "still working"]);
  await expect(call({ task_id: taskId }, AbortSignal.abort())).rejects.toThrow();
  release();
  await expect
    .poll(async () => (await agent.getTask({ id: taskId })).status.state, { timeout: 10_000 })
    .toBe("TASK_STATE_COMPLETED");
  let report = await call({ task_id: taskId });
  while (report.status === "still working") report = await call({ task_id: taskId });
  expect(report).toMatchObject({ status: "completed", words: "The answer is forty-two." });
  expect(await call({ task_id: taskId })).toEqual(report);
});

const unmarked = () => tokenAgent(["四十", "二", "です"], (index) => `m${index}`);

it("shows unmarked tokens as the answer, and not as progress, with --status-tokens", async () => {
  const send = ["send", "go", "--stream", "-a", await unmarked()];
  const [plain, live] = await Promise.all([cli(send), cli([...send, "--status-tokens"])]);
  expect(plain.stdout).toContain("Progress: 四十\n");
  expect(live.stdout).not.toContain("Progress:");
  for (const { stdout } of [plain, live]) expect(stdout).toContain("Text:\n  四十二です\n");
});

it("passes statusTokens on from a tool's connection, and from remoteAgent", async () => {
  const url = await unmarked();
  const remote = remoteAgent({ name: "tokens", url, statusTokens: true });
  onTestFinished(() => remote.close());
  for (const tool of [agentTool(await open(url, { statusTokens: true }), { name: "tokens" }), remote.asTool()]) {
    const pieces = [];
    await tool.execute({ message: "go" }, { onUpdate: ({ answerText }) => answerText && pieces.push(answerText) });
    expect(pieces).toEqual(["四十", "二", "です"]);
  }
});
