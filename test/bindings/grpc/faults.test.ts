import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { constants, createServer } from "node:http2";
import { connect as connectTcp, createServer as createTcpServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { STATUS_MODEL } from "../../../src/bindings/grpc/status.js";
import { ask, chunkEvent, collect, failure, statusEvent, task, textOf } from "../../support/payloads.js";
import { cardFor, open } from "../../support/server.js";
import { write as encode } from "./codec.js";

const GRPC = { ":status": 200, "content-type": "application/grpc" };

function frame(bytes: Buffer, isCompressed = false) {
  const header = Buffer.from([Number(isCompressed), 0, 0, 0, 0]);
  header.writeUInt32BE(bytes.length, 1);
  return Buffer.concat([header, bytes]);
}

async function listenOn(server, port = 0) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const cut = () => [...sockets].map((socket) => socket.destroy());
  const stop = () => cut() && new Promise((resolve) => server.close(resolve));
  onTestFinished(stop);
  return { sockets, cut, stop, port: server.address().port, address: `127.0.0.1:${server.address().port}` };
}

/** gRPC by hand, for faults that a real server will not produce. */
async function faulty(script, { changes = {}, port = 0, settings = {} } = {}) {
  const calls = [];
  const server = createServer({ settings, maxSessionMemory: 100 }).on("stream", async (stream, headers) => {
    const { session } = stream.on("error", () => {});
    const begin = (more = {}) => stream.headersSent || stream.respond({ ...GRPC, ...more }, { waitForTrailers: true });
    const end = (code = 0, words = "", more = {}) => {
      const trailers = { "grpc-status": code, "grpc-message": encodeURI(words), ...more };
      if (!stream.headersSent) return stream.respond({ ...GRPC, ...trailers }, { endStream: true });
      stream.once("wantTrailers", () => stream.sendTrailers(trailers)).end();
    };
    const write = (type, ...values) => {
      begin();
      const bytes = Buffer.concat(values.map((value) => frame(encode(type, value))));
      return new Promise((resolve) => stream.write(bytes, resolve));
    };
    // The client answers a ping only after it has read all that came before, and the first may overtake some.
    const ping = () => new Promise((resolve) => session.ping(resolve));
    const call = {
      delivered: () => ping().then(ping),
      ...{ stream, headers, begin, end, write, cut: listening.cut, method: headers[":path"].split("/")[2] },
      events: (...events) => write("StreamResponse", ...events),
      reply: (type, value) => write(type, value).then(() => end()),
    };
    await buffer(stream.iterator({ destroyOnReturn: false })).catch(() => {});
    await script(call, calls.push(call) - 1);
  });
  const listening = await listenOn(server, port);
  const connect = (options = {}) =>
    open(cardFor(listening.address, "GRPC", changes), { url: listening.address, ...options });
  return { ...listening, calls, connect };
}

const done = (call) => call.reply("Task", task("COMPLETED"));
const sendBy = {
  unary: (agent) => agent.sendMessage(ask()),
  stream: (agent) => collect(agent.sendStreamingMessage(ask())),
};

test("a refused connection sent nothing, and the next call connects at once", async () => {
  const first = await faulty(done);
  const agent = await first.connect();
  await first.stop();
  for (const send of Object.values(sendBy)) {
    const error = await failure(send(agent));
    expect(error).toMatchObject({ code: "UNREACHABLE", sent: false });
    expect(error.message).toContain("ECONNREFUSED");
  }
  await faulty(done, { port: first.port });
  expect((await agent.getTask({ id: "t1" })).id).toBe("t1");
});

test.each([undefined, {}])("a silent port is given up at limits.connectMs, with tls: %j", async (tls) => {
  const { address, sockets } = await listenOn(createTcpServer((socket) => socket.resume()));
  const agent = await open(cardFor(address, "GRPC"), { tls, limits: { connectMs: 100 } });
  const error = await failure(agent.sendMessage(ask()));
  expect(error).toMatchObject({
    code: "UNREACHABLE",
    sent: false,
    message: expect.stringContaining("limits.connectMs"),
  });
  await vi.waitFor(() => expect(sockets.size).toBe(0));
});

test.for(
  Object.entries({
    "a cut connection": (call) => call.cut(),
    "a cut after the headers": (call) => call.begin() || call.delivered().then(call.cut),
    "a reset": (call) => call.stream.close(constants.NGHTTP2_INTERNAL_ERROR),
    "a cancelled stream": (call) => call.stream.close(constants.NGHTTP2_CANCEL),
    "an end without a status": (call) => call.stream.respond(GRPC, { endStream: true }),
    "a GOAWAY that covers the call": (call) => call.stream.session.goaway(2, call.stream.id),
    "a gateway's UNAVAILABLE": (call) => call.end(14, "upstream reset"),
    "a gateway's echo of a refusal": (call) => call.end(14, "No connection established"),
    "a gateway's 502": (call) => call.stream.respond({ ":status": 502 }, { endStream: true }),
  }),
)("after %s a message is not sent again, and a read is", async ([, fault]) => {
  for (const send of Object.values(sendBy)) {
    const server = await faulty(fault);
    expect((await failure(send(await server.connect()))).code).toBe("SEND_INDETERMINATE");
    expect(server.calls).toHaveLength(1);
  }
  const server = await faulty((call, index) => (index === 0 ? fault(call) : done(call)));
  expect((await (await server.connect()).getTask({ id: "t1" })).id).toBe("t1");
});

test("a stream that HTTP/2 refuses was not taken, and is offered again a few times", async () => {
  const refuse = (call) => call.stream.close(constants.NGHTTP2_REFUSED_STREAM);
  const server = await faulty(refuse);
  expect(await failure((await server.connect()).sendMessage(ask()))).toMatchObject({
    code: "UNREACHABLE",
    sent: false,
  });
  expect(server.calls).toHaveLength(4);
});

test("an agent that only says that it refused a stream is not sent the message again", async () => {
  const server = await faulty((call) => call.end(14, "Stream refused by server"));
  expect((await failure((await server.connect()).sendMessage(ask()))).code).toBe("SEND_INDETERMINATE");
  expect(server.calls).toHaveLength(1);
});

test("messages that cross a proxy's GOAWAY are each taken once, on the next connection", async () => {
  const retiring = new Map();
  let taken = 0;
  const server = await faulty((call) => {
    const { session, id } = call.stream;
    if (!session || id > (retiring.get(session) ?? id)) return;
    if (retiring.size === 0) session.goaway(0, retiring.set(session, id).get(session));
    taken++;
    return call.events({ task: task("COMPLETED", ["done"]) }).then(() => call.end());
  });
  const agent = await server.connect();
  const results = await Promise.all(Array.from({ length: 8 }, () => agent.send("hello")));
  expect([results.map(({ text }) => text), taken]).toEqual([Array(8).fill("done"), 8]);
});

test("every message is taken once behind a proxy that takes ten calls on each connection", async () => {
  const LAST_ID = 19;
  let taken = 0;
  const server = await faulty((call) => {
    const { session, id } = call.stream;
    if (!session || id > LAST_ID) return;
    if (id === LAST_ID) session.goaway(0, LAST_ID);
    taken++;
    return call.reply("SendMessageResponse", { task: task("COMPLETED") });
  });
  const agent = await server.connect();
  const replies = await Promise.all(Array.from({ length: 80 }, () => agent.sendMessage(ask())));
  expect([replies, taken]).toEqual([Array(80).fill({ task: task("COMPLETED") }), 80]);
});

/** An agent behind a load balancer that can forget its connections without closing them. */
async function behindBalancer(script, options) {
  const server = await faulty(script);
  const pairs = [];
  const balancer = await listenOn(
    createTcpServer((socket) => {
      const upstream = connectTcp(server.port, "127.0.0.1");
      for (const each of [socket, upstream]) each.on("error", () => {});
      pairs.push([socket.pipe(upstream).pipe(socket), upstream]);
    }),
  );
  const agent = await open(cardFor(balancer.address, "GRPC"), { url: balancer.address, ...options });
  const forget = () => pairs.flat().map((socket) => socket.unpipe().resume());
  return { ...server, agent, forget, pairs };
}

/** Lets the test move the clock of the keep-alive, which is the only interval. */
function holdLooks() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
}

test("a connection on which a call timed out in silence is not used again", async () => {
  const { agent, forget } = await behindBalancer(done);
  await agent.getTask({ id: "t1" });
  forget();
  expect((await failure(agent.getTask({ id: "t1" }, { timeoutMs: 100 }))).code).toBe("TIMEOUT");
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect((await agent.getTask({ id: "t1" }, { timeoutMs: 4000 })).id).toBe("t1");
});

test("a message on a forgotten connection fails after a PING, and other calls go elsewhere", async () => {
  holdLooks();
  const { agent, forget } = await behindBalancer(done);
  await agent.getTask({ id: "t1" });
  forget();
  const sending = failure(agent.sendMessage(ask()));
  await new Promise((resolve) => setTimeout(resolve, 50));
  vi.advanceTimersByTime(2000);
  expect((await agent.getTask({ id: "t1" })).id).toBe("t1");
  vi.advanceTimersByTime(10_000);
  expect(await sending).toMatchObject({ code: "SEND_INDETERMINATE", message: expect.stringContaining("PING") });
});

test("a connection that has long been idle is not trusted with a message", async () => {
  holdLooks();
  const { agent, forget } = await behindBalancer((call) =>
    call.reply("SendMessageResponse", { task: task("WORKING") }),
  );
  await agent.sendMessage(ask());
  await new Promise((resolve) => setTimeout(resolve, 50));
  forget();
  vi.advanceTimersByTime(60_000);
  expect(await agent.sendMessage(ask())).toEqual({ task: task("WORKING") });
});

test("a slow agent keeps its call, and is pinged no more often than gRPC servers allow", async () => {
  holdLooks();
  let pings = 0;
  const server = await faulty((call) => call.stream.session.on("ping", () => pings++));
  const reading = (await server.connect()).getTask({ id: "t1" });
  const call = await vi.waitUntil(() => server.calls[0]);
  for (let seconds = 0; seconds < 295; seconds += 5) {
    vi.advanceTimersByTime(5000);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  await call.delivered();
  expect(pings).toBe(1);
  vi.advanceTimersByTime(9000);
  await vi.waitUntil(() => pings === 2);
  await done(call);
  expect((await reading).id).toBe("t1");
});

test.each([
  [2, "boom", "AGENT_ERROR"],
  [3, "bad", "INVALID_PARAMS"],
  [4, "late", "TIMEOUT"],
  [5, "gone", "TASK_NOT_FOUND"],
  [7, "no", "PERMISSION_DENIED"],
  [8, "quota", "RATE_LIMITED"],
  [8, "Received message larger than max (9 vs 4)", "LIMIT_EXCEEDED"],
  [12, "what", "UNSUPPORTED_OPERATION"],
  [13, "héllo", "INTERNAL_ERROR"],
  [14, "busy", "UNAVAILABLE"],
  [16, "who", "UNAUTHENTICATED"],
])("status %i (%s) with no readable details is %s", async (status, words, code) => {
  const server = await faulty((call) => call.end(status, words, { "grpc-status-details-bin": "////" }));
  const error = await failure((await server.connect({ limits: { retries: 0 } })).getTask({ id: "t1" }));
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("RetryInfo is the wait that the agent asks for", async () => {
  const value = encode("google.rpc.RetryInfo", { retryDelay: "90s" }, STATUS_MODEL).toString("base64");
  const details = [{ typeUrl: "type.googleapis.com/google.rpc.RetryInfo", value }];
  const trailer = encode("google.rpc.Status", { details }, STATUS_MODEL).toString("base64");
  const server = await faulty((call) => call.end(8, "quota", { "grpc-status-details-bin": trailer }));
  expect(await failure((await server.connect()).getTask({ id: "t1" }))).toMatchObject({
    code: "RATE_LIMITED",
    retryAfterMs: 90_000,
  });
  expect(server.calls).toHaveLength(1);
});

test("a proxy's plain HTTP refusal keeps its status and its wait", async () => {
  const server = await faulty((call) => call.stream.respond({ ":status": 429, "retry-after": "90" }));
  expect(await failure((await server.connect()).getTask({ id: "t1" }))).toMatchObject({
    code: "RATE_LIMITED",
    status: 429,
    retryAfterMs: 90_000,
  });
});

test("a refused credential is renewed once, and never shown", async () => {
  const server = await faulty((call) => call.end(16, `bad ${call.headers.authorization}`));
  const agent = await server.connect({ auth: ({ refused }) => (refused ? "secret-two" : "secret-one") });
  const error = await failure(agent.sendMessage(ask()));
  expect(error.code).toBe("UNAUTHENTICATED");
  expect(server.calls.map(({ headers }) => headers.authorization)).toEqual(["Bearer secret-one", "Bearer secret-two"]);
  expect(inspect(error)).not.toContain("secret-");
});

test("headers and the deadline reach the agent, and what cannot is refused unsent", async () => {
  const securitySchemes = { key: { apiKeySecurityScheme: { location: "query", name: "key" } } };
  const server = await faulty(done, { changes: { securitySchemes } });
  const agent = await server.connect({ headers: { "X-Team": "a", "x-id-bin": "AP8=" }, extensions: ["urn:a"] });
  await agent.getTask({ id: "t1" }, { timeoutMs: 5000 });
  expect(server.calls[0].headers).toMatchObject({
    "user-agent": expect.stringMatching(/^typed-a2a\/\d/),
    "x-team": "a",
    "x-id-bin": "AP8=",
    "a2a-version": "1.0",
    "a2a-extensions": "urn:a",
  });
  expect(Number.parseInt(server.calls[0].headers["grpc-timeout"], 10)).toBeCloseTo(5000, -3);
  const odd = await failure(agent.getTask({ id: "t1" }, { headers: { "x-key": "sécret" } }));
  expect([odd.code, inspect(odd).includes("sécret")]).toEqual(["INVALID_INPUT", false]);
  expect((await failure(agent.getTask({ id: "t1" }, { auth: "k" }))).message).toContain("gRPC has no query");
  expect(server.calls).toHaveLength(1);
});

test("a timeout, an abort, leaving a stream and closing each end the call at the agent", async () => {
  const server = await faulty((call) => call.method === "SubscribeToTask" && call.events({ task: task("WORKING") }));
  const agent = await server.connect();
  await agent
    .subscribeToTask({ id: "t1" })
    .next()
    .then(() => agent.close());
  const again = await server.connect();
  expect((await failure(again.getTask({ id: "t1" }, { timeoutMs: 150 }))).message).toContain("timeoutMs");
  const signal = AbortSignal.timeout(50);
  expect(await failure(again.sendMessage(ask(), { signal }))).toBe(signal.reason);
  for await (const _ of again.subscribeToTask({ id: "t1" })) break;
  await vi.waitFor(() => expect(server.calls.map(({ stream }) => stream.closed)).toEqual([true, true, true, true]));
  const pending = failure(again.getTask({ id: "t1" }));
  await Promise.all([again.close(), again.close()]);
  expect((await pending).code).toBe("CLOSED");
  await vi.waitFor(() => expect(server.sockets.size).toBe(0));
});

test("closing while it connects leaves no socket", async () => {
  const server = await faulty(done);
  const agent = await server.connect();
  const pending = failure(agent.getTask({ id: "t1" }));
  await agent.close();
  expect((await pending).code).toBe("CLOSED");
  // A later call marks the time by which the first would have arrived.
  const later = await server.connect();
  await later.getTask({ id: "t1" });
  await vi.waitFor(() => expect([server.sockets.size, server.calls.length]).toEqual([1, 1]));
});

test.each([false, true])("limits.responseBytes bounds a reply, compressed: %s", async (isCompressed) => {
  const server = await faulty((call) => {
    const bytes = encode("Task", task("COMPLETED", ["x".repeat(5_000_000)]));
    call.begin(isCompressed ? { "grpc-encoding": "gzip" } : {});
    call.stream.write(frame(isCompressed ? gzipSync(bytes) : bytes, isCompressed));
    call.end();
  });
  const error = await failure((await server.connect({ limits: { responseBytes: 100_000 } })).getTask({ id: "t1" }));
  expect(error).toMatchObject({ code: "LIMIT_EXCEEDED", message: expect.stringContaining("limits.responseBytes") });
  for (const responseBytes of [undefined, Number.POSITIVE_INFINITY]) {
    const { artifacts } = await (await server.connect({ limits: { responseBytes } })).getTask({ id: "t1" });
    expect(artifacts[0].parts[0].text).toHaveLength(5_000_000);
  }
});

test.each([
  ["no reply", (call) => call.begin() || call.end()],
  ["two replies", (call) => call.write("Task", task("WORKING"), task("WORKING")).then(() => call.end())],
  ["not protobuf", (call) => call.begin() || call.stream.write(frame(Buffer.from("<html>")), () => call.end())],
  ["half a reply", (call) => call.begin() || call.stream.write(Buffer.of(0, 0, 0, 0, 9, 1), () => call.end())],
  ["damaged gzip", (call) => call.begin() || call.stream.write(frame(Buffer.from("abc"), true), () => call.end())],
  ["a web page", (call) => call.stream.respond({ ":status": 200, "content-type": "text/html" })],
  ["no id", (call) => call.reply("Task", { ...task("WORKING"), id: undefined })],
])("%s is an invalid response", async (_, script) => {
  expect((await failure((await (await faulty(script)).connect()).getTask({ id: "t1" }))).code).toBe("INVALID_RESPONSE");
});

test.for(
  Object.entries({
    INTERNAL_ERROR: (call) => call.end(13, "boom"),
    UNREACHABLE: (call) => call.delivered().then(() => call.stream.destroy(new Error("reset"))),
  }),
)("the events before %s are given first, however far behind the reader is", async ([code, fail]) => {
  const chunks = Array.from({ length: 50 }, (_, index) => chunkEvent(`${index}`.padEnd(15_000)));
  const server = await faulty((call) => call.events({ task: task("WORKING") }));
  const events = (await server.connect()).subscribeToTask({ id: "t1" });
  await events.next();
  const [call] = server.calls;
  await call.events(...chunks);
  await fail(call);
  await call.delivered();
  const seen = [];
  const error = await failure(
    (async () => {
      for await (const event of events) seen.push(event);
    })(),
  );
  expect([seen.length, error.code]).toEqual([50, code]);
  expect(seen).toEqual(chunks);
});

test("a reader that stops holds the agent back, and then loses nothing", async () => {
  let written = 0;
  const server = await faulty(async (call) => {
    for (; written < 300; written++) await call.events(chunkEvent("x".repeat(100_000)));
    call.end();
  });
  const events = (await server.connect()).subscribeToTask({ id: "t1" });
  await events.next();
  for (let before = -1; before < written; await server.calls[0].delivered()) before = written;
  expect(written).toBeLessThan(40);
  expect(await collect(events)).toHaveLength(299);
});

test("a run recovers from a cut connection, with each piece of text once", async () => {
  const server = await faulty((call) =>
    call.method === "GetTask"
      ? call.reply("Task", task("COMPLETED", ["a", "b", "c"]))
      : call
          .events({ task: task("WORKING") }, chunkEvent("a"))
          .then(call.delivered)
          .then(call.cut),
  );
  expect(await textOf((await server.connect()).stream("go"))).toBe("abc");
  expect(server.calls.map(({ method }) => method)).toEqual(["SendStreamingMessage", "GetTask"]);
});

test("a run stays in its caller's async context, on a connection that another opened", async () => {
  const user = new AsyncLocalStorage();
  const server = await faulty((call) =>
    call.method === "GetTask"
      ? call.reply("Task", task("COMPLETED", ["a", "b"]))
      : call
          .events({ task: task("WORKING") }, chunkEvent("a"))
          .then(call.delivered)
          .then(call.cut),
  );
  const askedFor = [];
  const agent = await server.connect({ auth: () => `token-${askedFor.push(user.getStore())}` });
  await user.run("first", () => agent.getTask({ id: "t1" }));
  expect(await user.run("second", () => textOf(agent.stream("go")))).toBe("ab");
  expect(askedFor).toEqual(["first", "second", "second"]);
});

test("a connection that the agent drains finishes its calls while a new one takes the next", async () => {
  const server = await faulty(async (call, index) => {
    if (index > 0)
      return done(call)
        .then(() => server.calls[0].events(statusEvent("COMPLETED")))
        .then(() => server.calls[0].end());
    await call.events({ task: task("WORKING") });
  });
  const agent = await server.connect();
  const events = agent.subscribeToTask({ id: "t1" });
  await events.next();
  server.calls[0].stream.session.goaway();
  await agent.getTask({ id: "t1" });
  expect(await collect(events)).toEqual([statusEvent("COMPLETED")]);
});

test("streams that use up the agent's allowance do not hold up another call", async () => {
  const script = (call) => (call.method === "GetTask" ? done(call) : call.events({ task: task("WORKING") }));
  const server = await faulty(script, { settings: { maxConcurrentStreams: 2 } });
  const agent = await server.connect();
  await Promise.all(Array.from({ length: 4 }, () => agent.subscribeToTask({ id: "t1" }).next()));
  expect((await agent.getTask({ id: "t1" })).id).toBe("t1");
  expect([server.sockets.size, server.calls.length]).toEqual([3, 5]);
});

test.for(
  Object.entries({
    "speaks only HTTP/1": () => createHttpServer(),
    "closes at once": () => createTcpServer((socket) => socket.destroy()),
    "retires every connection at once": () => createServer().on("session", (session) => session.close()),
  }),
)("a server that %s has taken nothing", async ([, create]) => {
  const { address } = await listenOn(create());
  const agent = await open(cardFor(address, "GRPC"));
  expect(await failure(agent.sendMessage(ask()))).toMatchObject({ code: "UNREACHABLE", sent: false });
});

test("requests and replies far larger than any window go through together", async () => {
  const text = "x".repeat(12_000_000);
  const server = await faulty((call) => call.reply("SendMessageResponse", { task: task("COMPLETED", [text]) }));
  const agent = await server.connect();
  const replies = await Promise.all([1, 2, 3].map(() => agent.sendMessage(ask(text))));
  expect(replies.map((reply) => reply.task.artifacts[0].parts[0].text === text)).toEqual([true, true, true]);
});

test("onResponse sees the headers of a reply and of a refusal, and its own error ends only the call", async () => {
  const server = await faulty((call, index) =>
    index === 1 ? call.end(5, "gone", { "x-request-id": "b" }) : call.begin({ "x-request-id": "a" }) || done(call),
  );
  const agent = await server.connect();
  const seen = [];
  const onResponse = ({ status, headers }) => seen.push(`${status} ${headers["x-request-id"]} ${":status" in headers}`);
  await agent.getTask({ id: "t1" }, { onResponse });
  expect(await failure(agent.getTask({ id: "t1" }, { onResponse }))).toMatchObject({ grpcStatus: "NOT_FOUND" });
  expect(seen).toEqual(["200 a false", "200 b false"]);
  const broken = () => JSON.parse("{");
  expect(await failure(agent.getTask({ id: "t1" }, { onResponse: broken }))).toBeInstanceOf(SyntaxError);
});

test("debug shows a refused stream, an unreadable reply and a good one, without the credential", async () => {
  const server = await faulty((call, index) => {
    if (index === 0) return call.stream.close(constants.NGHTTP2_REFUSED_STREAM);
    if (index > 1) return done(call);
    call.begin({ "echo-bin": btoa(`x${call.headers.authorization}`) });
    call.stream.write(frame(Buffer.from(`<html>${call.headers.authorization}`)));
  });
  const lines = [];
  const agent = await server.connect({ auth: "secret-one", debug: (line) => lines.push(line) });
  await failure(agent.getTask({ id: "t1" }));
  await agent.getTask({ id: "t1" });
  expect(lines.join("\n")).toMatch(
    /POST http:.*A2AService\/GetTask.*{"id":"t1"}.*offered again.*\[binary\].*<html>.*not valid protobuf.*COMPLETED/s,
  );
  expect(lines.join("\n")).toMatch(/trailers.*"grpc-status":"0"/);
  expect(lines.join("\n")).not.toContain("secret-one");
});
