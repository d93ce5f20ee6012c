import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { ask, chunkEvent, collect, errorLike, failure, statusEvent, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_BINDINGS, open, sendJson } from "../support/server.js";

const EVENTS = [{ task: task("WORKING") }, chunkEvent("a"), statusEvent("COMPLETED")];
const answer = (call) =>
  call.method === "GetTask" ? call.json(task("COMPLETED")) : call.events(...EVENTS).then(call.end);
const changing = (change) => (next) => ({
  unary: (call) => next.unary(change(call)),
  stream: (call) => next.stream(change(call)),
});
const useBoth = async (agent, options?) => {
  await agent.getTask({ id: "t1" }, options);
  await collect(agent.sendStreamingMessage(ask(), options));
};

describe.each(HTTP_BINDINGS)("on %s, an interceptor", (binding) => {
  test.each([
    ["only four fields", ({ method, request, headers, signal }) => ({ method, request, headers, signal })],
    [
      "copies of three",
      (call) => ({ method: { ...call.method }, request: { ...call.request }, headers: { ...call.headers } }),
    ],
    [
      "a spread call with a method of its own",
      (call) => ({ ...call, method: JSON.parse(JSON.stringify(call.method)) }),
    ],
  ])("that passes on %s does not lose the credential", async (_, change) => {
    const server = await faultyAgent(binding, answer);
    const agent = await server.connect({ auth: "of-agent", interceptors: [changing(change)] });
    await useBoth(agent);
    await Promise.all(["of-ann", "of-bob"].map((auth) => useBoth(agent, { auth, headers: { "x-user": auth } })));
    const seen = server.calls.map(
      ({ headers }) => headers.authorization === `Bearer ${headers["x-user"] ?? "of-agent"}`,
    );
    expect(seen).toEqual(Array(6).fill(true));
  });

  test("finds the credential nowhere, not even in an error that echoes it", async () => {
    const server = await faultyAgent(binding, (call) =>
      call.refuse(-32603, "INTERNAL_ERROR", call.headers.authorization),
    );
    const seen = [];
    const note = (...values) => seen.push(inspect(values, { depth: 8, showHidden: true, getters: true }));
    const spy = (next) => ({
      unary: (call) => next.unary(call).catch((error) => Promise.reject(note(call, error, next) && error)),
      async *stream(call) {
        yield await collect(next.stream(call)).catch((error) => Promise.reject(note(call, error) && error));
      },
    });
    const agent = await server.connect({ auth: "s3cret-token", interceptors: [spy] });
    await failure(agent.getTask({ id: "t1" }));
    await failure(collect(agent.sendStreamingMessage(ask())));
    expect(seen).toEqual([expect.stringContaining("[redacted]"), expect.stringContaining("[redacted]")]);
    expect(seen.join()).not.toMatch(/s3cret|authorize/);
  });

  test("is made once, sees one payload at a time, and closes the socket by leaving", async () => {
    const server = await faultyAgent(binding, (call) => call.events(...EVENTS));
    const firstTwo = vi.fn((next) => ({
      ...next,
      async *stream(call) {
        let left = 2;
        for await (const payload of next.stream(call)) {
          yield payload;
          if (--left === 0) return;
        }
      },
    }));
    const agent = await server.connect({ interceptors: [firstTwo] });
    for (const auth of [undefined, "own"])
      expect(await collect(agent.sendStreamingMessage(ask(), { auth }))).toEqual(EVENTS.slice(0, 2));
    expect(firstTwo).toHaveBeenCalledOnce();
    await vi.waitFor(() => expect(server.calls.map(({ request }) => request.socket.destroyed)).toEqual([true, true]));
  });

  test("has its headers held to the caller's origins, but for trace context", async () => {
    const server = await faultyAgent(binding, answer);
    const card = cardFor(`${server.url}/a2a`, binding);
    const adding = (more) => ({
      interceptors: [changing((call) => ({ ...call, headers: { ...call.headers, ...more } }))],
    });
    const agent = await open(card, adding({ "x-key": "s3cret" }));
    for (const act of [() => agent.getTask({ id: "t1" }), () => agent.send("hi")])
      expect(await failure(act())).toMatchObject(errorLike("NOT_ALLOWED", "allowedOrigins"));
    expect(server.calls).toEqual([]);
    await useBoth(await open(card, adding({ traceparent: "00-1", tracestate: "a=b" })));
    await useBoth(await open(card, { ...adding({ "x-key": "s3cret" }), allowedOrigins: [server.url] }));
    expect(server.calls.map(({ headers }) => headers["x-key"] ?? headers.traceparent)).toEqual([
      "00-1",
      "00-1",
      "s3cret",
      "s3cret",
    ]);
  });

  test("that repeats a message makes it unsafe to resend, whatever the last try gives", async () => {
    const server = await faultyAgent(binding, (call, index) => (index ? sendJson(call.response, "", 429) : call.cut()));
    const again = (next) => ({ ...next, unary: (call) => next.unary(call).catch(() => next.unary(call)) });
    const agent = await server.connect({ interceptors: [again] });
    expect(await failure(agent.sendMessage(ask()))).toMatchObject({ code: "RATE_LIMITED", safeToResend: false });
  });
});

test("a call that an interceptor makes up is refused, since nothing says whose credential it should get", async () => {
  const server = await faultyAgent("JSONRPC", answer);
  const agent = await server.connect({ interceptors: [changing((call) => JSON.parse(JSON.stringify(call)))] });
  expect(await failure(agent.getTask({ id: "t1" }))).toMatchObject(errorLike("INVALID_INPUT", "interceptor"));
});

test("the caller's transport gets the credential and a real signal, and is left when the call is aborted", async () => {
  const calls = [];
  const leave = vi.fn(async () => ({ done: true }));
  const silent = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}), return: leave }) };
  const transport = { unary: async () => {}, stream: (call) => calls.push(call) && silent };
  const agent = await open(cardFor("queue://jobs", "AMQP"), { transport, auth: "token" });
  const controller = new AbortController();
  const reading = failure(agent.sendStreamingMessage(ask(), { signal: controller.signal }).next());
  await vi.waitFor(() => expect(calls).toHaveLength(1));
  controller.abort("enough");
  expect(await reading).toBe("enough");
  expect(calls[0].headers.authorization).toBe("Bearer token");
  expect([calls[0].signal instanceof AbortSignal, calls[0].signal.aborted, leave.mock.calls.length]).toEqual([
    true,
    true,
    1,
  ]);
});
