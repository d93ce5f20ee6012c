import { expect, onTestFinished, test, vi } from "vitest";
import { Calls } from "../../src/tools/calls.js";
import { agentTool } from "../../src/tools/index.js";
import { faultyAgent } from "../support/server.js";

const taskIn = (state) => ({ id: "t", contextId: "c", status: { state: `TASK_STATE_${state}` } });
const chunk = (text, append) => ({
  artifactUpdate: { taskId: "t", contextId: "c", append, artifact: { artifactId: "a", parts: [{ text }] } },
});

/** Streams an answer that it does not store, and shows its task only to Ann. */
async function forgetfulAgent() {
  let [state, finish] = ["WORKING", () => {}];
  const faulty = await faultyAgent("JSONRPC", async (call) => {
    if (call.request.headers.authorization !== "Bearer ann") return call.response.writeHead(403).end();
    if (call.method === "GetTask") return call.json(taskIn(state));
    await call.events({ task: taskIn(state) }, chunk("Forty", false));
    await new Promise((resolve) => (finish = resolve));
    state = "COMPLETED";
    await call.events(chunk("-two", true), {
      statusUpdate: { taskId: "t", contextId: "c", status: taskIn(state).status },
    });
    call.end();
  });
  return { agent: await faulty.connect(), finish: () => finish() };
}

test("after the default wait, the next wait gets the whole answer, and another user gets none of it", async () => {
  const { agent, finish } = await forgetfulAgent();
  const { execute } = agentTool(agent, { name: "a" });
  // Only the tool's own wait is shortened.
  const { setTimeout } = globalThis;
  const timers = vi.spyOn(globalThis, "setTimeout");
  timers.mockImplementation((action, ms) => setTimeout(action, ms === 300_000 ? 100 : ms));
  onTestFinished(() => timers.mockRestore());
  expect(await execute({ message: "go" }, { auth: "ann" })).toMatch(/^status: still working\ntask_id: "t"/);
  timers.mockRestore();
  finish();
  for (const input of [{ task_id: "t" }, { task_id: "t", message: "Mine now" }]) {
    const refused = await execute(input, { auth: "bob" });
    expect([refused.split("\n")[0], refused.includes("Forty")]).toEqual(["status: error (PERMISSION_DENIED)", false]);
    expect(await execute({ task_id: "t" }, { auth: "ann" })).toMatch(/^status: completed.*\nForty-two\n/s);
  }
});

test("a call for which the agent names no task ends at timeoutMs", async () => {
  const agent = await (await faultyAgent("JSONRPC", () => {})).connect();
  const calls = new Calls(async () => agent, { waitMs: 20, timeoutMs: 200 });
  expect(await calls.call({ message: "go" })).toMatchObject({
    status: "error (TIMEOUT)",
    next: expect.stringContaining("may have arrived"),
  });
});
