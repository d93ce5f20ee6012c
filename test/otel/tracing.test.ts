import { inspect } from "node:util";
import { ServerInterceptingCall } from "@grpc/grpc-js";
import { context, propagation, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { UndiciInstrumentation } from "@opentelemetry/instrumentation-undici";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { tracing } from "../../src/otel/index.js";
import { officialAgent } from "../support/official.js";
import { ask, collect, task } from "../support/payloads.js";
import { faultyAgent, open } from "../support/server.js";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
const spans = () => exporter.getFinishedSpans();
const received = [];
let server: Awaited<ReturnType<typeof officialAgent>>;

beforeAll(async () => {
  const onGrpcCall = (_, call) => {
    const start = (next) =>
      next({
        onReceiveMetadata(metadata, go) {
          received.push(metadata.getMap());
          go(metadata);
        },
      });
    return new ServerInterceptingCall(call, { start });
  };
  const middleware = (request, _, next) => {
    received.push(request.headers);
    next();
  };
  server = await officialAgent({ grpc: { interceptors: [onGrpcCall] }, middleware });
  return server.close;
});
beforeEach(() => exporter.reset());

describe.for(["JSONRPC", "HTTP+JSON", "GRPC"])("%s", (binding) => {
  const connect = (options?) => open(server.url, { binding, interceptors: [tracing(options)] });

  test("a stream and a call each get a span under the caller's, which the agent is told of", async () => {
    const agent = await connect();
    const parent = trace.getTracer("test").startSpan("parent");
    const { taskId, contextId } = await context.with(trace.setSpan(context.active(), parent), async () => {
      const result = await agent.send("private words", { auth: "private-token", messageId: "m1" });
      await agent.getTask({ id: result.taskId });
      return result;
    });
    const ids = { "a2a.task.id": taskId, "a2a.context.id": contextId, "a2a.task.state": "TASK_STATE_COMPLETED" };
    const span = (method, own) => {
      const name = `lf.a2a.v1.A2AService/${method}`;
      const rpc = { "rpc.system.name": "a2a", "rpc.method": name, "rpc.status_code": "OK" };
      const place = { "server.address": "127.0.0.1", "server.port": Number(/:(\d+)/.exec(agent.url)[1]) };
      return [name, { ...rpc, ...place, ...ids, ...own }];
    };
    expect(spans().map(({ name, attributes }) => [name, attributes])).toEqual([
      span("SendStreamingMessage", { "a2a.message.id": "m1", "a2a.stream.events": 4 }),
      ["a2a.send", ids],
      span("GetTask"),
    ]);
    const { traceId, spanId } = parent.spanContext();
    const [stream, run, get] = spans();
    expect(stream).toMatchObject({ kind: SpanKind.CLIENT, parentSpanContext: { spanId: run.spanContext().spanId } });
    expect(run).toMatchObject({ kind: SpanKind.INTERNAL, parentSpanContext: { spanId } });
    expect(get).toMatchObject({ kind: SpanKind.CLIENT, parentSpanContext: { spanId } });
    expect(received.slice(-2).map(({ traceparent }) => traceparent)).toEqual(
      [stream, get].map((span) => `00-${traceId}-${span.spanContext().spanId}-01`),
    );
  });

  test("a failure gives its code, and none of its words", async () => {
    const agent = await connect();
    await expect(agent.getTask({ id: "none" })).rejects.toThrow();
    await expect(agent.subscribeToTask({ id: "none" }).next()).rejects.toThrow();
    const failed = [{ code: SpanStatusCode.ERROR }, [], "TASK_NOT_FOUND", "none"];
    expect(
      spans().map(({ status, events, attributes: a }) => [status, events, a["error.type"], a["a2a.task.id"]]),
    ).toEqual([failed, failed]);
  });

  test.for(["leaving", "aborting", "closing", "timing out"])(
    "%s ends a stream's span, though nobody reads",
    async (way) => {
      const agent = await connect();
      const controller = new AbortController();
      const timeoutMs = way === "timing out" ? 1000 : undefined;
      const events = agent.sendStreamingMessage(ask("slow"), { signal: controller.signal, timeoutMs });
      const { task } = (await events.next()).value;
      expect(spans()).toEqual([]);
      if (way === "leaving") await events.return();
      if (way === "aborting") controller.abort();
      if (way === "closing") await agent.close();
      await vi.waitFor(() => expect(spans()).toHaveLength(1), 5000);
      const outcome = timeoutMs ? { "error.type": "TIMEOUT" } : {};
      expect(spans()[0].attributes).toMatchObject({ "a2a.task.id": task.id, ...outcome });
      expect(spans()[0].status.code).toBe(timeoutMs ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    },
  );

  test("baggage goes only when asked for", async () => {
    const carrying = propagation.setBaggage(context.active(), propagation.createBaggage({ user: { value: "u" } }));
    for (const baggage of [undefined, true]) {
      const agent = await connect({ baggage });
      await context.with(carrying, () => agent.send("message"));
      expect(received.at(-1).baggage).toBe(baggage && "user=u");
    }
  });
});

describe.for([
  ["undici", {}],
  ["fetch", { fetch }],
])("beside the undici instrumentation, through %s", ([, options]) => {
  const carrying = () => propagation.setBaggage(context.active(), propagation.createBaggage({ user: { value: "u" } }));
  async function sendWith(...interceptors) {
    const instrumentation = new UndiciInstrumentation();
    onTestFinished(() => instrumentation.disable());
    received.length = 0;
    await context.with(carrying(), async () => {
      const agent = await open(server.url, { ...options, binding: "JSONRPC", interceptors });
      await agent.getTask({ id: (await agent.send("hi")).taskId });
    });
  }

  test.for([undefined, true])("each request has one traceparent, and baggage only if that is %s", async (baggage) => {
    await sendWith(tracing({ baggage }));
    const requests = spans().filter(({ kind }) => kind === SpanKind.CLIENT);
    expect(requests.map(({ name }) => name.split("/").at(-1))).toEqual(["GET", "SendStreamingMessage", "GetTask"]);
    expect(received.map((headers) => [headers.traceparent, headers.baggage])).toEqual(
      requests
        .map((span) => span.spanContext())
        .map(({ traceId, spanId }) => [`00-${traceId}-${spanId}-01`, baggage && "user=u"]),
    );
  });

  test("a later interceptor keeps its own spans and the baggage", async () => {
    const own = (next) => ({
      ...next,
      unary(call) {
        trace.getTracer("test").startSpan(propagation.getActiveBaggage().getEntry("user").value).end();
        return next.unary(call);
      },
    });
    await sendWith(tracing(), own);
    expect(spans().map(({ name }) => name)).toContain("u");
  });
});

describe("a failure that the client finds after the agent has answered", () => {
  const invalid = { ...task("WORKING"), id: 7 };

  test.for([
    ["an invalid reply", (call) => call.json(invalid), (agent) => agent.getTask({ id: "t1" }), "INVALID_RESPONSE"],
    ["an invalid first event", (call) => call.events({ task: invalid }), undefined, "INVALID_RESPONSE"],
    ["a later one", (call) => call.events({ task: task("WORKING") }, { task: invalid }), undefined, "INVALID_RESPONSE"],
    ["silence", (call) => call.events({ task: task("WORKING") }), undefined, "TIMEOUT"],
    ["a stream with no event", (call) => call.write(":\n\n").then(call.end), undefined, "SEND_INDETERMINATE"],
  ])("marks the span: %s", async ([, script, use = (agent) => collect(agent.sendStreamingMessage(ask())), code]) => {
    const faulty = await faultyAgent("JSONRPC", script);
    const agent = await faulty.connect({
      interceptors: [tracing()],
      limits: { idleMs: code === "TIMEOUT" ? 300 : undefined },
    });
    await expect(use(agent)).rejects.toMatchObject({ code });
    expect(spans().map(({ status, attributes }) => [status.code, attributes["error.type"]])).toEqual([
      [SpanStatusCode.ERROR, code],
    ]);
  });
});

describe("a run is one span", () => {
  async function polled(last) {
    const faulty = await faultyAgent("JSONRPC", (call, index) => {
      if (call.method === "SendMessage") return call.json({ task: task("WORKING") });
      return call.method === "GetTask" && index < 4 ? call.json(task("WORKING")) : last(call);
    });
    return faulty.connect({ interceptors: [tracing()], limits: { pollMs: 5 } });
  }
  const runSpan = () => spans().find(({ name }) => name.startsWith("a2a."));

  test("with all its polls, its subscription and its cancel under it", async () => {
    const agent = await polled((call) => call.json(task(call.method === "CancelTask" ? "CANCELED" : "WORKING")));
    const run = agent.stream("hi", { waitMs: 20_000 });
    const result = run.result();
    await vi.waitFor(() => expect(spans().length).toBeGreaterThan(4), 5000);
    await run.cancel();
    await result;
    const calls = spans().filter((span) => span !== runSpan());
    expect(runSpan()).toMatchObject({ name: "a2a.stream", attributes: { "a2a.task.state": "TASK_STATE_CANCELED" } });
    expect(new Set(calls.map(({ name }) => name)).size).toBe(4);
    expect(new Set(calls.map((span) => span.parentSpanContext?.spanId))).toEqual(
      new Set([runSpan().spanContext().spanId]),
    );
  });

  test("which fails if the run throws", async () => {
    const agent = await polled((call) => call.refuse(-32004, "UNSUPPORTED_OPERATION"));
    await expect(agent.resume("t1").result()).rejects.toThrow();
    expect(runSpan()).toMatchObject({
      status: { code: SpanStatusCode.ERROR },
      attributes: { "error.type": "UNSUPPORTED_OPERATION", "a2a.task.id": "t1" },
    });
  });

  test("which an abort ends without an error, though nobody reads", async () => {
    const controller = new AbortController();
    const agent = await polled(() => {});
    await agent.stream("hi", { signal: controller.signal, streaming: false })[Symbol.asyncIterator]().next();
    controller.abort();
    expect(runSpan().status.code).toBe(SpanStatusCode.UNSET);
  });
});

test("a request that an interceptor makes after the call is over still ends its span", async () => {
  const faulty = await faultyAgent("JSONRPC", (call) => call.json(task("WORKING")));
  const fromCache = (next) => ({
    ...next,
    async unary(call) {
      void next.unary(call);
      return task("SUBMITTED");
    },
  });
  await (await faulty.connect({ interceptors: [fromCache, tracing()] })).getTask({ id: "t1" });
  await vi.waitFor(() => expect(spans().map(({ status }) => status.code)).toEqual([SpanStatusCode.UNSET]), 5000);
});

test("ids are read from tolerated forms, and nothing else from a payload is kept", async () => {
  const replies = [
    { id: "t", context_id: "c", status: { state: 3 } },
    { task: { id: { secret: "private" }, contextId: ["private"], status: { state: "private" } } },
  ];
  const faulty = await faultyAgent("JSONRPC", (call, index) => call.json(replies[index]));
  const agent = await faulty.connect({ interceptors: [tracing()] });
  for (const _ of replies) await agent.sendMessage(ask("private")).catch(() => {});
  expect(spans()[0].attributes).toMatchObject({
    "a2a.task.id": "t",
    "a2a.context.id": "c",
    "a2a.task.state": "TASK_STATE_COMPLETED",
  });
  expect(inspect(spans()[1].attributes)).not.toContain("private");
});

test("`tracerProvider` takes the spans in place of the global one", async () => {
  const own = new InMemorySpanExporter();
  const tracerProvider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(own)] });
  await (await open(server.url, { interceptors: [tracing({ tracerProvider })] })).listTasks();
  expect([own.getFinishedSpans().length, spans().length]).toEqual([1, 0]);
});
