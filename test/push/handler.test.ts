import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pushHandler } from "../../src/push/index.js";
import { validate } from "../../src/validate/index.js";
import { CHUNKS, officialAgent } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { open, serve } from "../support/server.js";
import { hasShared, listShared, readShared } from "../support/shared.js";

// The official servers log each notification.
vi.spyOn(console, "info").mockImplementation(() => {});

const token = "hook-secret";
const AUTHORIZED = { "x-a2a-notification-token": token, "content-type": "application/json" };
const EVENT = { statusUpdate: { taskId: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } } };

const behind = (parser) => (handler) => express().use(parser).all("/hook", handler.node);
const HOSTS = {
  "node:http": (handler) => handler.node,
  Express: (handler) => express().all("/hook", handler.node),
  "Express after express.json": behind(express.json({ strict: false })),
  "Express after express.raw": behind(express.raw({ type: "*/*" })),
  Hono: (handler) => {
    const app = new Hono().all("/hook", (context) => handler(context.req.raw));
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

async function webhook(host, options = {}) {
  const updates = [];
  const server = await serve(
    HOSTS[host](pushHandler({ token, onUpdate: (update) => updates.push(update), ...options })),
  );
  const url = `${server.url}/hook`;
  const post = async (body, headers = AUTHORIZED) => {
    const response = await fetch(url, {
      method: "POST",
      headers,
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, text: await response.text() };
  };
  return { url, updates, post };
}

describe.for(Object.keys(HOSTS))("under %s", (host) => {
  test.for([
    ["token", { token }, "JSONRPC"],
    ["authentication", { authentication: { scheme: "Bearer", credentials: token } }, "HTTP+JSON"],
  ])("the official server's updates arrive, proved by `%s`", async ([, proof, binding]) => {
    const { url, updates } = await webhook(host);
    const server = await officialAgent();
    onTestFinished(server.close);
    const { taskId, contextId } = await (await open(server.url, { binding })).send("chunks", {
      push: { url, ...proof },
      waitMs: 0,
    });
    await vi.waitFor(() => expect(updates.at(-1)?.state).toBe("TASK_STATE_COMPLETED"), 10_000);
    expect(updates.filter(({ kind }) => kind === "artifact").map(({ text }) => text)).toEqual(CHUNKS);
    expect(updates).toMatchObject(updates.map(() => ({ taskId, contextId })));
  });

  test("what is refused never reaches onUpdate", async () => {
    const { url, updates, post } = await webhook(host, { tasks: ["t"], limits: { responseBytes: 2000 } });
    const deep = JSON.parse(`${"[".repeat(300)}${"]".repeat(300)}`);
    const changed = (changes) => ({ statusUpdate: { ...EVENT.statusUpdate, ...changes } });
    for (const wrong of ["", "hook", `${token}${token}`, token.toUpperCase()]) {
      expect((await post(EVENT, { "x-a2a-notification-token": wrong, authorization: `Bearer ${wrong}` })).status).toBe(
        401,
      );
    }
    expect((await fetch(url, { headers: AUTHORIZED })).status).toBe(405);
    expect((await post("{", { ...AUTHORIZED, "content-type": "application/a2a+json" })).status).toBe(400);
    expect((await post({})).status).toBe(400);
    expect(await post(changed({ status: 7 }))).toMatchObject({
      status: 400,
      text: expect.stringContaining("/statusUpdate/status"),
    });
    expect((await post(changed({ taskId: "other" }))).status).toBe(404);
    expect((await post(changed({ metadata: { deep } }))).status).toBe(413);
    const large = await post(changed({ contextId: "c".repeat(3000) }));
    expect([large.status, large.text]).toEqual([413, expect.stringMatching(/^The body exceeds/)]);
    expect(updates).toEqual([]);
    expect((await post(EVENT, { ...AUTHORIZED, authorization: "Bearer a-proxy's" })).status).toBe(204);
    expect(updates).toMatchObject([{ kind: "status", event: EVENT, state: "TASK_STATE_WORKING" }]);
  });
});

test.for(["node:http", "Hono"])("under %s, a body that has no end is refused at the limit", async (host) => {
  const { url } = await webhook(host, { limits: { responseBytes: 1000 } });
  const request = httpRequest(url, { method: "POST", headers: AUTHORIZED }).on("error", () => {});
  request.write(" ".repeat(2000));
  expect((await once(request, "response"))[0].statusCode).toBe(413);
  request.destroy();
});

test.for(["JSONRPC", "HTTP+JSON"])("the official 0.3 server's updates arrive as 1.0, on %s", async (binding) => {
  const { url, updates } = await webhook("node:http");
  const server = await officialOldAgent();
  onTestFinished(server.close);
  const file = { raw: "aGk=" };
  const { taskId } = await (await open(server.url, { binding })).send(["echo", file], { push: { url, token } });
  await vi.waitFor(() => expect(updates.at(-1)?.state).toBe("TASK_STATE_COMPLETED"), 10_000);
  expect(updates.at(-1)).toMatchObject({ kind: "task", taskId, text: "echo" });
  expect(updates.at(-1).event.task.artifacts[0].parts[1]).toMatchObject({ raw: file.raw });
});

test("the answer waits for onUpdate, and its failure is a 500 that tells the agent nothing", async () => {
  const failure = new Error("private words");
  const order = [];
  const onUpdate = vi
    .fn(() => new Promise((resolve) => setTimeout(resolve, 30)).then(() => order.push("handled")))
    .mockRejectedValueOnce(failure);
  const { post } = await webhook("node:http", { onUpdate, onError: (error) => order.push(error) });
  expect(await post(EVENT)).toEqual({ status: 500, text: expect.not.stringContaining("private") });
  order.push((await post(EVENT)).status);
  expect(order).toEqual([failure, "handled", 204]);
});

test("`tasks` may be a set that grows, or a function that waits", async () => {
  const ids = new Set();
  const bySet = await webhook("node:http", { tasks: ids });
  expect((await bySet.post(EVENT)).status).toBe(404);
  ids.add("t");
  expect((await bySet.post(EVENT)).status).toBe(204);
  const byFunction = await webhook("node:http", { tasks: async (id) => id === "other" });
  expect((await byFunction.post(EVENT)).status).toBe(404);
  const message = { messageId: "m", role: "ROLE_AGENT", parts: [{ text: "no task" }] };
  expect((await bySet.post({ message })).status).toBe(404);
});

test.for([
  {},
  { token: "" },
  { token: " \n" },
  { token: 7 },
  { token, onUpdate: undefined },
  { token, tasks: "t" },
  { secret: " " },
  { secret: [] },
  { secret: [undefined, "old"] },
  { secret: ["new", 7] },
  { secret: "", token },
  { secret: "s", onSettled() {} },
  { secret: "s", onSettled() {}, agent: Promise.resolve() },
  { secret: "s", waitMs: -1 },
])("it cannot be built with %o", (options) => {
  expect(() => pushHandler({ onUpdate() {}, ...options })).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});

describe.skipIf(!hasShared)("notifications recorded from official servers", () => {
  test.for(hasShared ? listShared("wire") : ["none"])("%s", async (name) => {
    const lines = readShared(`wire/${name}`).trim().split("\n");
    const recorded = lines.map((line) => JSON.parse(line)).filter(({ method }) => method === "webhook");
    const updates = [];
    const handler = pushHandler({ token: "tok", onUpdate: (update) => updates.push(update) });
    for (const { request } of recorded)
      expect((await handler(new Request("http://127.0.0.1/", request))).status).toBe(204);
    expect(updates.at(-1).state).toBe("TASK_STATE_COMPLETED");
    for (const { event } of updates) expect(validate("StreamResponse", event)).toMatchObject({ ok: true });
  });
});

test("a misspelt option is refused, since `task` in place of `tasks` would accept every task", () => {
  expect(() => pushHandler({ token: "t", onUpdate() {}, task: ["t1"] })).toThrow('Did you mean "tasks"?');
});
