import { expect, test, vi } from "vitest";
import { protocol as packaged } from "../../generated/protocol.js";
import { createConnect } from "../../src/connect/create-connect.js";
import { pushHandler } from "../../src/push/index.js";
import { failure } from "../support/payloads.js";
import { HTTP_BINDINGS, serve } from "../support/server.js";
import { startMock } from "./support.js";

const withTick = (type) => ({ ...packaged.messages[type], tickCount: { type: "int64", number: 90 } });

/** A next release with a field on three types, an error and a state. The old guards leave these to the model. */
const protocol = {
  ...packaged,
  version: "1.1",
  messages: {
    ...packaged.messages,
    ...Object.fromEntries(["GetTaskRequest", "Message", "Artifact"].map((type) => [type, withTick(type)])),
  },
  enums: { ...packaged.enums, TaskState: { ...packaged.enums.TaskState, TASK_STATE_DOZING: 90 } },
  errors: { ...packaged.errors, TICK_MISMATCH: { jsonRpc: -32010, grpc: "ABORTED", http: 409 } },
};
const artifact = { artifactId: "a", parts: [{ text: "Done" }], tickCount: "7" };

test.for(HTTP_BINDINGS)("the mock speaks the revision that it is given, on %s", async (binding) => {
  const script = ({ message }) => (message.tickCount === "7" ? { artifact } : { error: "TICK_MISMATCH" });
  const mock = await startMock(script, { protocol });
  const agent = await createConnect(protocol)(mock.url, { binding });
  const { taskId } = await agent.send("Go", { messageFields: { tickCount: "7" } });
  expect((await agent.getTask({ id: taskId, tickCount: "7" })).artifacts).toEqual([artifact]);
  expect(await failure(agent.send("Go"))).toMatchObject({ code: "TICK_MISMATCH" });
  expect(mock.requests[0].headers["a2a-version"]).toBe("1.1");

  const old = await createConnect({ ...protocol, version: "1.0" })((await startMock(script)).url, { binding });
  expect(await failure(old.getTask({ id: taskId, tickCount: "7" }))).toMatchObject({ code: "INVALID_PARAMS" });
});

test("a webhook reads the revision that it is given", async () => {
  const [onUpdate, onSettled] = [vi.fn(), vi.fn()];
  const agent = await createConnect(protocol)((await startMock(() => ({ artifact }), { protocol })).url);
  const hook = pushHandler({ protocol, secret: "secret", agent, onUpdate, onSettled });
  const push = await hook.config((await serve(hook.node)).url, "job");
  await agent.send("Go", { push });
  await vi.waitFor(() => expect(onSettled.mock.lastCall[0].task.artifacts).toEqual([artifact]), 10_000);

  const body = JSON.stringify({ status_update: { task_id: "t", context_id: "c", status: { state: 90 } } });
  await hook(new Request(push.url, { method: "POST", headers: { authorization: `Bearer ${push.token}` }, body }));
  expect(onUpdate.mock.lastCall[0].state).toBe("TASK_STATE_DOZING");
});
