import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { HumanMessage } from "@langchain/core/messages";
import { Command, END, interrupt, MemorySaver } from "@langchain/langgraph";
import { approvalPart, connect } from "typed-a2a";
import { chatHandler } from "typed-a2a/ai";
import { agentTool, remoteAgent } from "typed-a2a/tools";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../node_modules/@modelcontextprotocol/client/dist/index.mjs";
import { StdioClientTransport } from "../../node_modules/@modelcontextprotocol/client/dist/stdio.mjs";
import { chatGraph } from "./adapters.ts";
import { BOOKED, GUARDED_TOOL, NOT_BOOKED } from "./servers/script.ts";
import { command, idIn, ROOT, startServer, wordsIn } from "./support.ts";

const BIN = join(ROOT, "dist/src/cli/index.js");
const LISBON = { tool: GUARDED_TOOL.name, input: { city: "Lisbon" } };

const server = await startServer("adk");
const agent = await connect(server.url);
const remote = remoteAgent({ name: "travel", url: server.url });
afterAll(async () => {
  await Promise.all([agent.close(), remote.close()]);
  server.stop();
});

describe.each([
  [true, BOOKED],
  [false, NOT_BOOKED],
])("on ADK, the decision %s", (approved, outcome) => {
  test.each([true, false])("is sent as a part, from a stored approval (streaming: %s)", async (streaming) => {
    const { approvals, taskId, contextId } = JSON.parse(JSON.stringify(await agent.send("book", { streaming })));
    expect(approvals).toMatchObject([LISBON]);
    const result = await agent.send(approvalPart(approvals[0], approved), { taskId, contextId, streaming });
    expect(result).toMatchObject({ ok: true, text: outcome, approvals: [] });
  });

  test("is asked of the tool's `approve`", async () => {
    const approve = vi.fn(() => approved);
    expect(wordsIn(await agentTool(agent, { name: "travel", approve }).execute({ message: "book" }))).toBe(outcome);
    expect(approve.mock.calls).toMatchObject([[LISBON]]);
  });

  test("is given to remoteAgent's `decide`", async () => {
    expect(await remote.decide(await remote("book"), approved)).toMatchObject({ done: true, text: outcome });
  });

  test("passes through LangGraph's interrupt()", async () => {
    const asked = ({ messages }) => messages.at(-1).response_metadata.a2a_approvals;
    const graph = chatGraph(remote)
      .addNode("ask", (state) => ({
        messages: [new HumanMessage({ content: "", response_metadata: { a2a_approved: interrupt(asked(state)) } })],
      }))
      .addConditionalEdges("travel", (state) => (asked(state) ? "ask" : END))
      .addEdge("ask", "travel")
      .compile({ checkpointer: new MemorySaver() });
    const thread = { configurable: { thread_id: "1" } };
    const [{ id, value }] = (await graph.invoke({ messages: ["book"] }, thread)).__interrupt__;
    expect(value).toMatchObject([LISBON]);
    const { messages } = await graph.invoke(new Command({ resume: { [id]: approved } }), thread);
    expect(messages.at(-1).text).toBe(outcome);
  });

  test("is a flag of send", async () => {
    const { stdout } = await command(["send", "-a", server.url, "book"]);
    expect(stdout).toContain(`Tool: ${GUARDED_TOOL.name}\n`);
    expect(stdout).not.toContain("adk_request_confirmation");
    const task = ["--task-id", /^Task ID: (.*)$/m.exec(stdout)[1]];
    const answer = await command(["send", "-a", server.url, ...task, approved ? "--approve" : "--deny"]);
    expect([answer.code, answer.stdout]).toEqual([0, expect.stringContaining(`  ${outcome}\n`)]);
  });

  test("is asked in chat", () => {
    const input = `book\n${approved ? "yes" : "no"}\n`;
    const { stdout } = spawnSync(process.execPath, [BIN, "chat", "-a", server.url], {
      input,
      env: {},
      encoding: "utf8",
    });
    expect(stdout).toContain(`  ${outcome}\n`);
  });

  test.each(["legacy", { pin: "2026-07-28" }])("is elicited over MCP (%j)", async (mode) => {
    const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } };
    const client = new Client({ name: "test", version: "1" }, options);
    const person = vi.fn(() => ({ action: "accept", content: { approve: approved } }));
    client.setRequestHandler("elicitation/create", person);
    const args = [BIN, "mcp", "-a", server.url];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
    onTestFinished(() => client.close());
    const [{ name }] = (await client.listTools()).tools;
    const { content } = await client.callTool({ name, arguments: { message: "book Porto Faro" } });
    expect([wordsIn(content[0].text), person.mock.calls.length]).toEqual([outcome, 2]);
  });
});

test("two calls are decided each on its own, by the command", async () => {
  const { taskId, approvals } = await agent.send("book Porto Faro");
  expect(approvals.map(({ input }) => input.city)).toEqual(["Porto", "Faro"]);
  const send = (...flags) => command(["send", "-a", server.url, "--task-id", taskId, ...flags]);
  expect((await send(`--approve=${approvals[0].id}`)).stderr).toContain("needs a decision too");
  expect((await send(`--approve=${approvals[0].id}`, "--deny")).stdout).toContain(`  ${BOOKED}\n`);
});

test("nothing that a model writes approves, in the task or in its context", async () => {
  const { execute } = agentTool(agent, { name: "travel" });
  const report = await execute({ message: "book" });
  expect(wordsIn(report)).toBe(`[Needs approval] ${JSON.stringify(LISBON)}`);
  const [task_id, context_id] = [idIn(report), idIn(report, "context_id")];
  const [approval] = (await agent.resume(task_id).result()).approvals;
  for (const message of ["yes", JSON.stringify(approvalPart(approval, true))])
    for (const place of [{ task_id }, { context_id }])
      expect(await execute({ message, ...place })).toMatch(/^status: approval required/);
  const patient = agentTool(agent, { name: "travel", approve: () => true });
  expect(wordsIn(await patient.execute({ task_id }))).toBe(BOOKED);
});

describe("a chat on ADK goes on", () => {
  function openChat() {
    const handler = chatHandler({ agent, user: () => ({ id: "ann" }) });
    const call = async (method, body?) =>
      (await handler[method](new Request("http://app.test/chat/1", { method, body }))).text();
    const say = (text) =>
      call("POST", JSON.stringify({ id: "1", message: { role: "user", parts: [{ type: "text", text }] } }));
    return { say, stop: () => call("DELETE") };
  }

  test("after Stop has withdrawn an approval", async () => {
    const { say, stop } = openChat();
    expect(await say("book")).toContain("tool-approval-request");
    expect(await stop()).toBe('{"stopped":true}');
    expect(await say("recall")).toContain("TASK_STATE_COMPLETED");
  });

  test("after one error, where it never saw an approval, which ADK then asks for in a task that it does not keep", async () => {
    const { say } = openChat();
    const [, contextId] = /"contextId":"(.*?)"/.exec(await say("Hello"));
    await agent.send("book", { contextId });
    expect(await say("recall")).toContain("tool-approval-request");
    expect(await say("recall")).toContain('"finishReason":"error"');
    expect(await say("recall")).toContain("TASK_STATE_COMPLETED");
  });
});
