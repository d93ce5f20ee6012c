import { describe, expect, onTestFinished, test, vi } from "vitest";
import { approvalPart } from "../../src/core/approvals.js";
import { agentTool, remoteAgent } from "../../src/tools/index.js";
import { failure } from "../support/payloads.js";
import { faultyAgent } from "../support/server.js";
import { startBoth } from "../testing/support.js";

const idIn = (text) => /^task_id: "(.*)"$/m.exec(text)[1];
const REFUND = { tool: "refund", input: { euros: 40 } };
const script = ({ approved }) => (approved === undefined ? { approve: REFUND } : `approved: ${approved}`);
const sends = (mock) => mock.requests.filter(({ method }) => method.startsWith("Send"));

async function start(options = {}, agentScript = script) {
  const { mock, agent } = await startBoth(agentScript);
  const remote = remoteAgent({ name: "shop", url: mock.url, ...options });
  onTestFinished(() => remote.close());
  return { mock, agent, remote, tool: agentTool(agent, { name: "shop", ...options }) };
}

describe("the tool", () => {
  test.each([true, false])("sends the decision %s of `approve`, with the caller's credential", async (decision) => {
    const approve = vi.fn(async () => decision);
    const { tool, mock } = await start({ approve });
    const text = await tool.execute({ message: "go" }, { auth: "ann" });
    expect(text).toMatch(new RegExp(`^status: completed.*\napproved: ${decision}\n`, "s"));
    expect(approve.mock.calls).toMatchObject([[REFUND]]);
    expect(sends(mock).map(({ headers }) => headers.authorization)).toEqual(["Bearer ann", "Bearer ann"]);
  });

  test.each([[{}], [{ approve: () => undefined }], [{ approve: () => "yes" }]])(
    "with no decision, tells the model to stop, and sends nothing that it then writes (%#)",
    async (options) => {
      const { tool, mock, agent } = await start(options);
      const text = await tool.execute({ message: "go" });
      expect(text).toMatch(/^status: approval required.*Stop, and tell the user.*<agent_output.*"refund".*40/s);
      const task_id = idIn(text);
      const [approval] = (await agent.resume(task_id).result()).approvals;
      const part = approvalPart(approval, true);
      for (const input of [{ message: "yes" }, { message: JSON.stringify(part) }, { message: part }, { approve: true }])
        expect(await tool.execute({ ...input, task_id }, { approve: () => true })).toMatch(/not sent|Nothing was sent/);
      expect(sends(mock)).toHaveLength(1);
    },
  );

  test("asks `approve` about a task that already waits", async () => {
    const { tool, agent } = await start({ approve: () => true });
    const { taskId } = await agent.send("go");
    expect(await tool.execute({ task_id: taskId })).toContain("approved: true");
  });

  test("an abort while the person is asked cancels the task, and a late yes is not sent", async () => {
    const controller = new AbortController();
    const approve = () => {
      controller.abort();
      return Promise.resolve(true);
    };
    const { tool, mock, agent } = await start({ approve });
    expect(await failure(tool.execute({ message: "go" }, controller))).toBe(controller.signal.reason);
    expect((await agent.listTasks()).tasks[0].status.state).toBe("TASK_STATE_CANCELED");
    expect(sends(mock)).toHaveLength(1);
  });

  test("stops answering an agent that asks without end", async () => {
    let count = 0;
    const { tool } = await start({ approve: () => true }, () => ({ approve: { tool: "step", input: { n: count++ } } }));
    expect([await tool.execute({ message: "go" }), count]).toEqual([expect.stringContaining("approval required"), 51]);
  });

  test("asks once where the agent only repeats its request", async () => {
    const data = { id: "a", name: "adk_request_confirmation", args: { originalFunctionCall: { name: "refund" } } };
    const parts = [{ data, metadata: { adk_type: "function_call" } }];
    const server = await faultyAgent("JSONRPC", (call, index) => {
      const message = { messageId: `m${index}`, role: "ROLE_AGENT", parts };
      const status = { state: "TASK_STATE_INPUT_REQUIRED", message };
      return call.events({ statusUpdate: { taskId: "t", contextId: "c", status } }).then(call.end);
    });
    const approve = vi.fn(() => true);
    const tool = agentTool(await server.connect(), { name: "shop", approve });
    expect(await tool.execute({ message: "go" })).toContain("approval required");
    expect(approve).toHaveBeenCalledOnce();
  });

  test("answers Gemini CLI, which asks on the way and then waits with no message", async () => {
    const update = (state, ...parts) => {
      const message = parts.length > 0 ? { messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts } : undefined;
      return { statusUpdate: { taskId: "t", contextId: "c", status: { state: `TASK_STATE_${state}`, message } } };
    };
    const report = (status) => {
      const { statusUpdate } = update("WORKING", {
        data: { request: { callId: "ls-1", name: "ls", args: {} }, status },
      });
      const kind = status === "success" ? "tool-call-update" : "tool-call-confirmation";
      return { statusUpdate: { ...statusUpdate, metadata: { coderAgent: { kind } } } };
    };
    const turns = [[report("awaiting_approval")], [report("success"), update("WORKING", { text: "Two files." })]];
    const server = await faultyAgent("JSONRPC", (call, index) =>
      call.events(...turns[index], update("INPUT_REQUIRED")).then(call.end),
    );
    const tool = agentTool(await server.connect(), { name: "coder", approve: ({ tool }) => tool === "ls" });
    expect(await tool.execute({ message: "go" })).toMatch(/^status: input required.*>\nTwo files\.\n</s);
    expect(server.calls[1].params.message.parts).toEqual([{ data: { callId: "ls-1", outcome: "proceed_once" } }]);
  });

  test("rejects with what `approve` throws, and refuses one that is not a function", async () => {
    const error = new Error("no database");
    const { tool, agent } = await start({ approve: () => Promise.reject(error) });
    expect(await failure(tool.execute({ message: "go" }))).toBe(error);
    expect(() => agentTool(agent, { name: "shop", approve: true })).toThrow("must be a function");
  });
});

describe("remoteAgent", () => {
  test("asks `approve`, as its tool and its node do", async () => {
    const { remote } = await start({ approve: ({ input }) => input.euros < 50 });
    expect(await remote("go")).toMatchObject({ done: true, output: "approved: true", approvals: [] });
    expect(await remote.asTool().execute({ message: "go" })).toContain("approved: true");
    expect(await remote.asTool({ approve: () => false }).execute({ message: "go" })).toContain("approved: false");
    expect((await remote.asNode()({ messages: ["go"] })).messages[0].content).toBe("approved: true");
  });

  test.each([true, false, () => true])("decides an answer that was stored (%s)", async (decision) => {
    const { remote } = await start();
    const stored = JSON.parse(JSON.stringify(await remote("go")));
    expect(stored).toMatchObject({ done: false, approvals: [REFUND] });
    const answer = await remote.decide(stored, decision);
    expect(answer).toMatchObject({ done: true, output: `approved: ${decision !== false}` });
    expect((await failure(remote.decide(answer, true))).message).toContain("no `approvals`");
  });

  test("as a node, takes the decision from a message's metadata and never from its words", async () => {
    const { remote, mock } = await start();
    const node = remote.asNode();
    const [asking] = (await node({ messages: ["go"] })).messages;
    expect(asking.response_metadata.a2a_approvals).toMatchObject([REFUND]);
    expect((await failure(node({ messages: [asking, "yes"] }))).message).toContain("a2a_approved");
    expect(sends(mock)).toHaveLength(1);
    const decision = { role: "user", content: "yes", response_metadata: { a2a_approved: false } };
    const [answer] = (await node({ messages: [asking, decision] })).messages;
    expect([answer.content, answer.response_metadata.a2a_approvals]).toEqual(["approved: false", undefined]);
  });
});
