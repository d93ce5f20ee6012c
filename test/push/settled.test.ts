import { setTimeout as sleep } from "node:timers/promises";
import express from "express";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pushHandler } from "../../src/push/index.js";
import { CHUNKS, officialAgent } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { failure } from "../support/payloads.js";
import { open, serve } from "../support/server.js";
import { FOREVER, startBoth } from "../testing/support.js";

// The official servers log each notification.
vi.spyOn(console, "info").mockImplementation(() => {});

const WHOLE = CHUNKS.join("");
const ended = (taskId, status = {}) => ({
  statusUpdate: { taskId, contextId: "c", status: { state: "TASK_STATE_COMPLETED", ...status } },
});

/** A service with a webhook. `restart` puts a new handler, which shares nothing with the old one, at the same URL. */
async function service(options) {
  const [results, errors] = [[], []];
  const own = {
    secret: "first secret",
    onSettled: (result, { ref }) => void results.push({ ref, state: result.state, text: result.text, result }),
    onError: (error, context) => void errors.push({ error, ...context }),
    ...options,
  };
  let hook = pushHandler(own);
  const { url } = await serve((request, response) => hook.node(request, response));
  return {
    results,
    errors,
    config: (ref) => hook.config(url, ref),
    restart(changes) {
      hook = pushHandler({ ...own, ...changes });
    },
    async post({ token }, event) {
      const headers = { "x-a2a-notification-token": token };
      return (await fetch(url, { method: "POST", headers, body: JSON.stringify(event) })).status;
    },
    settled: (count) => vi.waitFor(() => expect(results.length + errors.length).toBeGreaterThanOrEqual(count), 20_000),
  };
}

const SERVERS = { "1.0": (middleware) => officialAgent({ middleware }), 0.3: officialOldAgent };

/** An official server. `rewrite(method, result)` may change a JSON-RPC answer, as a store that lags would. */
async function official(version, { binding = "JSONRPC", rewrite = undefined } = {}) {
  const rewriting = express.Router().use(express.json(), (request, response, next) => {
    const json = response.json.bind(response);
    response.json = ({ result, ...envelope }) =>
      json({ ...envelope, ...(rewrite(request.body.method, result) ?? { result }) });
    next();
  });
  const server = await SERVERS[version](rewrite && express.Router().use("/jsonrpc", rewriting));
  onTestFinished(server.close);
  return open(server.url, { binding });
}

const isRead = (method) => ["GetTask", "tasks/get"].includes(method);
const isList = (method) => /list/i.test(method);

describe.for([
  ["1.0", "JSONRPC"],
  ["1.0", "HTTP+JSON"],
  ["0.3", "JSONRPC"],
  ["0.3", "HTTP+JSON"],
])("on the official %s server over %s", ([version, binding]) => {
  test("each of many users gets their own whole result, once", async () => {
    const agent = await official(version, { binding });
    const updates = [];
    const { config, results, settled } = await service({
      agent,
      onUpdate: (u, { ref }) => updates.push([ref, u.taskId]),
    });
    const refs = ["ann", "bob/1.2", "zoë 世界 🌍", "100%"];
    const sent = await Promise.all(refs.map(async (ref) => agent.send("drip", { push: await config(ref), waitMs: 0 })));
    await settled(refs.length);
    const expected = refs.map((ref, index) => [ref, sent[index].taskId]);
    expect(results.map(({ ref, result }) => [ref, result.taskId]).sort()).toEqual([...expected].sort());
    expect(results).toMatchObject(refs.map(() => ({ text: WHOLE, result: { ok: true } })));
    expect(new Map(updates)).toEqual(new Map(expected));
  });

  test("a question is reported once, and then the answer to its reply, though the webhook is given again", async () => {
    const agent = await official(version, { binding });
    const { config, results, settled, restart } = await service({ agent });
    await agent.send("ask", { push: await config("job"), waitMs: 0 });
    await settled(1);
    restart();
    await results[0].result.reply("drip", { push: await config("job"), waitMs: 0 });
    await settled(2);
    await sleep(100);
    expect(results).toMatchObject([
      { state: "TASK_STATE_INPUT_REQUIRED", text: "Which one?" },
      { state: "TASK_STATE_COMPLETED", text: WHOLE },
    ]);
  });

  test("a token cannot have another's task read, whether that has a webhook or not", async () => {
    const agent = await official(version, { binding });
    const { config, results, errors, settled, post } = await service({ agent });
    const hooked = await agent.send("Ann's secret", { push: await config("ann") });
    const plain = await agent.send("A chat");
    await settled(1);
    for (const { taskId } of [hooked, plain]) expect(await post(await config("bob"), ended(taskId))).toBe(500);
    expect(results.map(({ ref }) => ref)).not.toContain("bob");
    expect(errors).toMatchObject([hooked, plain].map(({ taskId }) => ({ ref: "bob", taskId })));
  });
});

describe.for(["1.0", "0.3"])("on the official %s server", (version) => {
  test("a token outlives a restart and a rotation, until its secret is dropped", async () => {
    const agent = await official(version);
    const { config, results, settled, restart, post } = await service({ agent });
    const push = await config("job");
    const { taskId } = await agent.send("slow", { push, waitMs: 0 });
    restart({ secret: ["second secret", "first secret\n", undefined] });
    const newer = await config("job");
    await agent.cancelTask({ id: taskId });
    await settled(1);
    expect(results[0]).toMatchObject({ ref: "job", state: "TASK_STATE_CANCELED" });
    restart({ secret: "second secret" });
    expect([await post(push, ended(taskId)), await post(newer, ended(taskId))]).toEqual([401, 204]);
  });

  test("a store that lags is read until it has the notified turn", async () => {
    let [question, staleReads] = [undefined, 0];
    const rewrite = (method, result) => {
      if (!isRead(method)) return undefined;
      question ??= result;
      return /completed/i.test(result.status.state) && ++staleReads <= 2 ? { result: question } : undefined;
    };
    const agent = await official(version, { rewrite });
    const { config, results, settled } = await service({ agent });
    await agent.send("ask", { push: await config("job"), waitMs: 0 });
    await settled(1);
    const { taskId, contextId } = results[0].result;
    const message = { messageId: "m", role: "ROLE_USER", taskId, contextId, parts: [{ text: "chunks" }] };
    await agent.sendMessage({ message });
    await settled(2);
    expect(results.map(({ text }) => text)).toEqual(["Which one?", WHOLE]);
    expect(staleReads).toBeGreaterThan(2);
  });

  test("a task that a replica does not have yet, and a failed read, are read again", async () => {
    const codes = [-32001, -32603];
    const rewrite = (method) =>
      isRead(method) && codes.length ? { error: { code: codes.shift(), message: "no" } } : undefined;
    const agent = await official(version, { rewrite });
    const { config, results, settled } = await service({ agent });
    await agent.send("drip", { push: await config("job"), waitMs: 0 });
    await settled(1);
    expect([results[0].text, codes]).toEqual([WHOLE, []]);
  });

  test("where the agent cannot list webhooks, only a `tasks` function can vouch for a task", async () => {
    const rewrite = (method) => (isList(method) ? { error: { code: -32601, message: "no" } } : undefined);
    const agent = await official(version, { rewrite });
    const { config, results, errors, settled, restart, post } = await service({ agent });
    const push = await config("job");
    const { taskId } = await agent.send("hello", { push });
    await settled(1);
    expect([results, errors[0].error.message]).toEqual([[], expect.stringContaining("`tasks`")]);
    restart({ tasks: (id, { ref }) => id === taskId && ref === "job" });
    expect([await post(await config("other"), ended(taskId)), await post(push, ended(taskId))]).toEqual([404, 204]);
    expect(results).toMatchObject([{ ref: "job", text: "hello" }]);
  });
});

test("a completed task that lacks chunks which the notification has is read again", async () => {
  let shortReads = 2;
  const rewrite = (method, task) =>
    isRead(method) && shortReads-- > 0
      ? { result: { ...task, artifacts: [{ ...task.artifacts[0], parts: task.artifacts[0].parts.slice(0, 3) }] } }
      : undefined;
  const agent = await official("0.3", { rewrite });
  const { config, results, settled } = await service({ agent });
  await agent.send("drip", { push: await config("job"), waitMs: 0 });
  await settled(1);
  expect(results[0].text).toBe(WHOLE);
});

describe("what the holder of a token posts", () => {
  test("is not believed: the result is the agent's, and a running task has none", async () => {
    const { agent } = await startBoth(({ text }) => (text === "run" ? FOREVER : { fail: "Sold out" }));
    const { config, results, errors, settled, post, restart } = await service({ agent, waitMs: 1500 });
    const push = await config("job");
    const failed = await agent.send("fail", { push });
    await settled(1);
    restart();
    const forged = { artifacts: [], status: { state: "TASK_STATE_COMPLETED" }, id: failed.taskId, contextId: "c" };
    expect(await post(push, { task: forged })).toBe(204);
    const running = await agent.send("run", { push, waitMs: 0 });
    expect(await post(push, ended(running.taskId))).toBe(500);
    expect(results).toMatchObject([1, 2].map(() => ({ state: "TASK_STATE_FAILED", text: "Sold out" })));
    expect(errors).toMatchObject([{ ref: "job", error: { code: "TIMEOUT", taskId: running.taskId } }]);
  });

  test("cannot bring back a question that has had its reply", async () => {
    const { agent } = await startBoth(({ task }) => (task ? FOREVER : { ask: "Which?" }));
    const { config, results, settled, post, restart } = await service({ agent });
    const push = await config("job");
    const question = await agent.send("Go", { push });
    await settled(1);
    restart();
    await question.reply("That one", { waitMs: 0 });
    expect(await post(push, ended(question.taskId, question.task.status))).toBe(204);
    expect(results).toHaveLength(1);
  });

  test("is refused under a token that was changed to another ref", async () => {
    const onUpdate = vi.fn();
    const { config, post } = await service({ onSettled: undefined, onUpdate });
    const { token } = await config("ann");
    const signature = token.slice("ann".length);
    for (const wrong of [
      `bob${signature}`,
      `%61nn${signature}`,
      `%${signature}`,
      signature,
      "ann",
      "ann.",
      `${token}0`,
      "",
    ])
      expect(await post({ token: wrong }, ended("t"))).toBe(401);
    expect(onUpdate).not.toHaveBeenCalled();
  });
});

test("`readOptions` chooses the credential and the tenant by ref", async () => {
  const { mock, agent } = await startBoth(() => "Done", { token: "token of ann", tenant: "acme" });
  const readOptions = async ({ ref }) => ({ auth: `token of ${ref}`, tenant: "acme" });
  const { config, results, errors, settled } = await service({ agent, readOptions });
  for (const ref of ["ann", "bob"]) await agent.send("Go", { push: await config(ref), auth: "token of ann" });
  await settled(2);
  expect(results).toMatchObject([{ ref: "ann", text: "Done" }]);
  expect(errors).toMatchObject([{ ref: "bob", error: { code: "UNAUTHENTICATED" } }]);
  expect(mock.methods()).toContain("GetTask");
});

test("a credential that `readOptions` did not find is not replaced by the service's own", async () => {
  const { agent } = await startBoth(() => "Done", { token: "service" }, { auth: "service" });
  const { config, results, errors, settled } = await service({ agent, readOptions: () => ({ auth: undefined }) });
  await agent.send("Go", { push: await config("ann") });
  await settled(1);
  expect([results, errors[0].error.code]).toEqual([[], "INVALID_INPUT"]);
});

test("when onSettled throws, onError is told whose result it was, and a second post delivers it", async () => {
  const { mock, agent } = await startBoth(() => "Done");
  const onSettled = vi.fn().mockRejectedValueOnce(new Error("The database is down"));
  const { config, errors, post } = await service({ agent, onSettled });
  const push = await config("job");
  const { taskId } = await agent.send("Go", { push });
  await vi.waitFor(() => expect(mock.deliveries.at(-1)?.status).toBe(500), 20_000);
  expect(errors).toMatchObject([{ ref: "job", taskId, error: { message: "The database is down" } }]);
  mock.refuseNext({ status: 503 });
  expect(await post(push, mock.deliveries.at(-1).event)).toBe(204);
  expect(onSettled).toHaveBeenLastCalledWith(expect.objectContaining({ text: "Done" }), { ref: "job" });
});

test.each([408, 429, 500, 502])(
  "a read that is answered with %i is made again, since the post will not be",
  async (status) => {
    const { mock, agent } = await startBoth(() => "Done");
    const readOptions = () => void mock.refuseNext({ status });
    const { config, results, errors, settled } = await service({ agent, readOptions });
    await agent.send("Go", { push: await config("job") });
    await settled(1);
    expect([results, errors]).toMatchObject([[{ ref: "job", text: "Done" }], []]);
  },
);

test("one handler delivers a result once however often it is posted, and each new question too", async () => {
  const { agent } = await startBoth(() => ({ ask: "Which?" }));
  const { config, results, settled, post } = await service({ agent });
  const push = await config("job");
  const question = await agent.send("Go", { push });
  await settled(1);
  expect(await Promise.all([1, 2].map(() => post(push, { task: question.task })))).toEqual([204, 204]);
  expect(results).toHaveLength(1);
  await question.reply("Any");
  await settled(2);
  expect(results.map(({ text }) => text)).toEqual(["Which?", "Which?"]);
});

test("a shared token still works beside a secret, with an empty ref", async () => {
  const { agent } = await startBoth(() => "Done");
  const { config, results, settled } = await service({ agent, token: "shared" });
  await agent.send("Go", { push: { url: (await config("any")).url, token: "shared" } });
  await settled(1);
  expect(results).toMatchObject([{ ref: "", text: "Done" }]);
});

test("the format of a token, which agents store, stays as it is", async () => {
  const hook = pushHandler({ secret: "secret", onUpdate() {} });
  expect(await hook.config(new URL("https://example.com/hook"), "job 1")).toEqual({
    url: "https://example.com/hook",
    id: "5ba23c875f8cd6b695e6a994edbf8d85",
    token: "job%201.6519fd908e2e76e4786c724c5ca8fdd3e89e353953fb400a5f50332a966e25ce",
  });
});

test.for([undefined, 7, "", "x".repeat(257), "\ud800"])("%j is refused as a ref", async (ref) => {
  const hook = pushHandler({ secret: "secret", onUpdate() {} });
  expect(await failure(hook.config("https://example.com/", ref))).toMatchObject({ code: "INVALID_INPUT" });
});
