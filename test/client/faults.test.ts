import { getEventListeners } from "node:events";
import { createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ask, chunkEvent, collect, errorLike, failure, statusEvent, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_CLIENTS, listen, open, sendJson } from "../support/server.js";

const working = { task: task("WORKING") };
const hang = () => {};
const deep = (levels) => "[".repeat(levels) + "]".repeat(levels);

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, base) => {
  async function start(script, options = {}) {
    const server = await faultyAgent(binding, script);
    return { server, calls: server.calls, agent: await server.connect({ ...base, ...options }) };
  }
  const closes = (call) => vi.waitFor(() => expect(call.request.socket.destroyed).toBe(true));

  describe("retries", () => {
    test.each([429, 502, 503, 504, "a cut socket"])(
      "a read is tried again after %s, twice by default",
      async (fault) => {
        const fail = (call) => (typeof fault === "number" ? sendJson(call.response, "busy", fault) : call.cut());
        const { agent, calls } = await start((call, index) => (index === 2 ? call.json(task("WORKING")) : fail(call)));
        expect((await agent.getTask({ id: "t1" })).id).toBe("t1");
        expect((await failure(agent.getTask({ id: "t1" }))).code).toMatch(/RATE_LIMITED|UNAVAILABLE|UNREACHABLE/);
        expect(calls).toHaveLength(6);
      },
    );

    test("Retry-After is waited out, or fails at once if it is longer than the call may take", async () => {
      const times = [];
      const later = ["1", undefined, "3600", new Date(Date.now() + 3_600_000).toUTCString()];
      const { agent } = await start((call, index) => {
        times.push(performance.now());
        return later[index] ? sendJson(call.response, "", 429, { "retry-after": later[index] }) : call.json({});
      });
      await agent.listTasks();
      expect(times[1] - times[0]).toBeGreaterThan(990);
      expect(await failure(agent.listTasks())).toMatchObject({ code: "RATE_LIMITED", retryAfterMs: 3_600_000 });
      expect((await failure(agent.listTasks())).retryAfterMs).toBeGreaterThan(3_500_000);
      expect(times).toHaveLength(4);
    });

    test.each([
      ["a cut socket", (call) => call.cut(), "SEND_INDETERMINATE"],
      ["half a reply", (call) => call.write("{").then(call.cut), "SEND_INDETERMINATE"],
      ["a 502", (call) => sendJson(call.response, "", 502), "SEND_INDETERMINATE"],
      ["a 504", (call) => sendJson(call.response, "", 504), "SEND_INDETERMINATE"],
      ["a 503", (call) => sendJson(call.response, "", 503), "SEND_INDETERMINATE"],
      ["a 429", (call) => sendJson(call.response, "", 429), "RATE_LIMITED"],
    ])("a message is never sent again after %s", async (_, script, code) => {
      const { agent, calls } = await start(script);
      expect(await failure(agent.sendMessage(ask("hi", { messageId: "m7" })))).toMatchObject({ code, messageId: "m7" });
      expect(await failure(agent.send("hi", { messageId: "m8" }))).toMatchObject({ code, messageId: "m8" });
      expect(calls).toHaveLength(2);
    });

    test("a stream that ends before its first event leaves the message's fate unknown", async () => {
      const { agent } = await start((call) => call.write(": hello\n\n").then(call.end));
      expect(await failure(agent.send("hi", { messageId: "m8" }))).toMatchObject(errorLike("SEND_INDETERMINATE", "m8"));
    });

    test("a refused connection shows that the message never left", async () => {
      const server = await listen(hang);
      await server.close();
      const agent = await open(cardFor(server.url, binding), base);
      expect(await failure(agent.send("hi"))).toMatchObject({ ...errorLike("UNREACHABLE", server.url), sent: false });
    });
  });

  describe("ending a call", () => {
    const acts = {
      read: (agent, options) => agent.getTask({ id: "t1" }, options),
      message: (agent, options) => agent.sendMessage(ask(), options),
      stream: (agent, options) => collect(agent.sendStreamingMessage(ask(), options)),
      send: (agent, options) => agent.send("hi", options),
      text: (agent, options) => collect(agent.resume("t1", options).textStream),
    };
    const stall = (call) => (/Stream|Subscribe/.test(call.method) ? call.events(working) : undefined);

    test.each(Object.keys(acts))("abort, a deadline and close each end a %s, and its socket", async (name) => {
      const { agent, calls } = await start(stall);
      const controller = new AbortController();
      const aborted = failure(acts[name](agent, { signal: controller.signal }));
      await vi.waitFor(() => expect(calls).toHaveLength(1));
      const reason = new Error("mine");
      controller.abort(reason);
      expect(await aborted).toBe(reason);
      await closes(calls[0]);
      expect(await failure(acts[name](agent, { signal: controller.signal }))).toBe(reason);

      expect(await failure(acts[name](agent, { timeoutMs: 300 }))).toMatchObject(errorLike("TIMEOUT", "timeoutMs"));
      await closes(calls[1]);

      const closed = failure(acts[name](agent, { timeoutMs: Number.POSITIVE_INFINITY }));
      await vi.waitFor(() => expect(calls).toHaveLength(3));
      await Promise.all([agent.close(), agent[Symbol.asyncDispose]()]);
      expect((await closed).code).toBe("CLOSED");
      await closes(calls[2]);
      expect((await failure(acts[name](agent))).code).toBe("CLOSED");
    });

    test.each([
      ["a backoff", (call) => sendJson(call.response, "", 503, { "retry-after": "20" }), {}],
      ["an auth function that never answers", hang, { auth: () => new Promise(hang) }],
    ])("abort ends %s", async (_, script, options) => {
      const { agent } = await start(script, options);
      for (const act of [acts.read, acts.text]) {
        expect((await failure(act(agent, { signal: AbortSignal.timeout(100) }))).name).toBe("TimeoutError");
      }
    });

    test("leaving a stream closes its socket, even while a read waits", async () => {
      const { agent, calls } = await start(stall);
      for await (const _ of agent.sendStreamingMessage(ask())) break;
      for await (const _ of agent.stream("hi")) break;
      const events = agent.subscribeToTask({ id: "t1" });
      await events.next();
      const waiting = events.next();
      await events.return();
      expect((await waiting).done).toBe(true);
      for (const call of calls) await closes(call);
    });

    test("reads that overlap get their events in order", async () => {
      const sent = [working, chunkEvent("a"), statusEvent("COMPLETED")];
      const { agent } = await start((call) => call.events(...sent).then(call.end));
      const events = agent.sendStreamingMessage(ask());
      expect((await Promise.all([1, 2, 3, 4].map(() => events.next()))).map(({ value }) => value)).toEqual([
        ...sent,
        undefined,
      ]);
    });

    test("a shared signal is left with no listener", async () => {
      const { agent } = await start((call) =>
        call.json(call.method === "GetTask" ? task("COMPLETED") : { task: task("COMPLETED") }),
      );
      const { signal } = new AbortController();
      await Promise.all(Object.values(acts).flatMap((act) => [1, 2, 3, 4].map(() => act(agent, { signal }))));
      expect(getEventListeners(signal, "abort")).toEqual([]);
    });
  });

  describe("limits", () => {
    test("requestMs bounds a read, but not a message", async () => {
      const { agent, calls } = await start(hang, { limits: { requestMs: 500 } });
      const sent = agent.sendMessage(ask());
      await vi.waitFor(() => expect(calls).toHaveLength(1));
      expect(await failure(agent.getTask({ id: "t1" }))).toMatchObject(errorLike("TIMEOUT", "limits.requestMs"));
      calls[0].json(working);
      expect(await sent).toEqual(working);
    });

    test("idleMs ends a silent bare stream, but not one with keep-alives or a slow reader", async () => {
      let heard = hang;
      const listening = (next) => ({
        ...next,
        stream: (call) => next.stream({ ...call, onActivity: (bytes) => heard(call.onActivity(bytes)) }),
      });
      const options = { limits: { idleMs: 60_000 }, interceptors: [listening] };
      const { agent, calls } = await start((call) => call.events(working), options);
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
      onTestFinished(() => vi.useRealTimers());
      const events = agent.subscribeToTask({ id: "t1" });
      await events.next();
      await vi.advanceTimersByTimeAsync(100_000);
      const next = events.next();
      for (let beat = 0; beat < 3; beat++) {
        await vi.advanceTimersByTimeAsync(50_000);
        await new Promise((resolve) => {
          heard = resolve;
          calls[0].write(":\n");
        });
      }
      await calls[0].events(chunkEvent("a"));
      expect((await next).value).toEqual(chunkEvent("a"));
      const silent = failure(events.next());
      await vi.advanceTimersByTimeAsync(61_000);
      expect(await silent).toMatchObject({ ...errorLike("TIMEOUT", "limits.idleMs"), taskId: "t1" });
    });

    test.each([
      ["declared", (call) => call.response.writeHead(200, { "content-length": 3e8 }).write("{")],
      [
        "endless",
        async (call) => {
          call.response.write(call.method === "GetTask" ? "{" : "data: ");
          while (!call.request.socket.destroyed) await call.write("x".repeat(65_536)).then(() => setImmediate());
        },
      ],
      [
        "compressed",
        (call) => sendJson(call.response, gzipSync(`{${" ".repeat(5e6)}}`), 200, { "content-encoding": "gzip" }),
      ],
      [
        "wide in bytes but not in characters",
        (call) =>
          call.method === "GetTask"
            ? call.json(task("WORKING", ["世".repeat(40_000)]))
            : call.events(chunkEvent("世".repeat(40_000))),
      ],
    ])("responseBytes refuses a reply or event that is %s", async (_, script) => {
      const { agent } = await start(script, { limits: { responseBytes: 100_000 } });
      expect(await failure(agent.getTask({ id: "t1" }))).toMatchObject(
        errorLike("LIMIT_EXCEEDED", "limits.responseBytes"),
      );
      expect(await failure(agent.send("hi"))).toMatchObject(errorLike("LIMIT_EXCEEDED", "limits.responseBytes"));
    });

    test("responseBytes bounds one event, not the stream", async () => {
      const { agent } = await start((call) => call.events(...Array(500).fill(chunkEvent("abc"))).then(call.end), {
        limits: { responseBytes: 1000 },
      });
      expect(await collect(agent.sendStreamingMessage(ask()))).toHaveLength(500);
    });

    test.each([
      { metadata: { a: "@" } },
      { unknown: "@" },
      { artifacts: [{ artifactId: "a", parts: [{ data: "@" }] }] },
    ])("depth refuses deep nesting in %j", async (where) => {
      const levels = [200_000, 200, 12];
      const script = (call, index) =>
        sendJson(
          call.response,
          JSON.stringify(call.wrap(task("WORKING", [], where))).replace('"@"', deep(levels[index])),
        );
      const { agent, server } = await start(script);
      expect(await failure(agent.getTask({ id: "t1" }))).toMatchObject(errorLike("LIMIT_EXCEEDED", "limits.depth"));
      expect(JSON.stringify(await agent.getTask({ id: "t1" }))).toContain(deep(200));
      expect((await failure((await server.connect({ limits: { depth: 10 } })).getTask({ id: "t1" }))).code).toBe(
        "LIMIT_EXCEEDED",
      );
    });

    test("deep nesting in an error does not hide the error", async () => {
      const { agent } = await start((call) =>
        sendJson(call.response, `{"error":{"code":${deep(100_000)},"details":${deep(100_000)}}}`, 500),
      );
      expect((await failure(agent.listTasks())).code).toBe("INTERNAL_ERROR");
    });

    test("a slow reader holds the agent back", async () => {
      let written = 0;
      const { agent } = await start(async (call) => {
        await call.events(working);
        for (; written < 2000 && !call.request.socket.destroyed; written++)
          await call.events(chunkEvent("x".repeat(100_000)));
      });
      const updates = agent.stream("hi")[Symbol.asyncIterator]();
      await updates.next();
      // The agent's write is stuck once it has got no further between two looks.
      let stalledAt = -1;
      await vi.waitUntil(() => {
        const isStuck = written === stalledAt;
        stalledAt = written;
        return isStuck;
      }, 10_000);
      expect(stalledAt).toBeLessThan(200);
      for (let read = 0; read < stalledAt + 50; read++) await updates.next();
      expect(written).toBeGreaterThan(stalledAt);
      await updates.return();
    });

    test("a large body that ends by closing the connection survives a slow reader", async () => {
      const { agent, calls } = await start((call) =>
        call.request.socket.end(
          `HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-type: text/event-stream\r\n\r\n${call.frame(chunkEvent("x".repeat(1000))).repeat(400)}`,
        ),
      );
      const events = agent.sendStreamingMessage(ask());
      await events.next();
      await vi.waitUntil(() => calls[0].request.socket.writableFinished);
      expect(await collect(events)).toHaveLength(399);
    });
  });
});

test("connectMs bounds a handshake that never ends", async () => {
  const server = createServer((socket) => onEnd.push(socket)).listen(0, "127.0.0.1");
  const onEnd = [];
  onTestFinished(() => {
    for (const socket of onEnd) socket.destroy();
    server.close();
  });
  await new Promise((resolve) => server.on("listening", resolve));
  const agent = await open(cardFor(`https://127.0.0.1:${server.address().port}`), { limits: { connectMs: 100 } });
  expect(await failure(agent.send("hi"))).toMatchObject({ ...errorLike("TIMEOUT", "limits.connectMs"), sent: false });
});

test.each([{ reqestMs: 1 }, { retries: -1 }, { depth: 1e6 }, { pollMs: "5" }])(
  "the limits %j are refused",
  async (limits) => {
    expect(await failure(open(cardFor("http://127.0.0.1:9"), { limits }))).toMatchObject(
      errorLike("INVALID_INPUT", Object.keys(limits)[0]),
    );
  },
);
