import { execFile } from "node:child_process";
import { createHash, createHmac } from "node:crypto";
import { connect as connectSocket } from "node:net";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { AwsClient } from "aws4fetch";
import { HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { Agent, getGlobalDispatcher, interceptors, MockAgent, ProxyAgent, setGlobalDispatcher } from "undici";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { clientCredentials } from "../../src/auth/index.js";
import { bearer, faultyIdentity } from "../auth/identity.js";
import { makeCertificates } from "../support/certificates.js";
import { officialAgent } from "../support/official.js";
import { ask, chunkEvent, collect, failure, statusEvent, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_CLIENTS, open, sendJson, serve } from "../support/server.js";

async function official(seen = []) {
  const middleware = (request, _, next) => seen.push(request.headers) && next();
  const server = await officialAgent({ middleware });
  onTestFinished(server.close);
  return server;
}

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, options) => {
  test("every request names the package, unless the caller names another", async () => {
    const seen = [];
    const identity = await faultyIdentity(() => bearer("token"));
    const auth = clientCredentials({ clientId: "c", clientSecret: "secret", tokenUrl: identity.tokenUrl });
    const agent = await open((await official(seen)).url, { ...options, binding, auth });
    await agent.send("hi");
    const agents = [...seen, identity.requests[0].headers].map((headers) => headers["user-agent"]);
    expect(new Set(agents)).toEqual(new Set([`typed-a2a/${manifest.version}`]));
    await agent.listTasks({}, { headers: { "User-Agent": "planner/2" } });
    expect(seen.at(-1)["user-agent"]).toBe("planner/2");
  });

  test("a server may insist on application/a2a+json", async () => {
    const server = await serve(async (request, response) => {
      if (!request.headers.accept.includes("application/a2a+json")) return sendJson(response, "", 406);
      const { id } = JSON.parse((await text(request)) || "{}");
      const result = request.url.includes("well-known") ? cardFor(server.url, binding) : task("WORKING");
      sendJson(response, id ? { jsonrpc: "2.0", id, result } : result, 200, { "content-type": "application/a2a+json" });
    });
    expect(await (await open(server.url, options)).getTask({ id: "t1" })).toEqual(task("WORKING"));
  });
});

describe("the process's dispatcher", () => {
  function setForTest(dispatcher) {
    const before = getGlobalDispatcher();
    setGlobalDispatcher(dispatcher);
    onTestFinished(() => setGlobalDispatcher(before));
    return dispatcher;
  }

  /** A proxy that tunnels to this one port of loopback, and nowhere else. */
  async function proxyTo(port) {
    const proxy = await serve((_, response) => sendJson(response, "", 405));
    proxy.server.on("connect", (_, socket) => {
      const upstream = connectSocket(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      socket.pipe(upstream).pipe(socket);
      for (const each of [socket, upstream]) each.on("error", () => {}).on("close", () => upstream.destroy());
    });
    return proxy;
  }

  test("a MockAgent answers in the agent's place, also for an agent that is connected already", async () => {
    const server = await faultyAgent("HTTP+JSON", (call) => call.json(task("WORKING")));
    const agent = await server.connect();
    const mock = setForTest(new MockAgent());
    mock.disableNetConnect();
    mock
      .get(server.url)
      .intercept({ path: "/a2a/tasks/t1" })
      .reply(200, task("COMPLETED"), { headers: { "X-Id": "7" } });
    const onResponse = vi.fn();
    expect(await agent.getTask({ id: "t1" }, { onResponse })).toEqual(task("COMPLETED"));
    expect(onResponse.mock.calls).toEqual([[{ status: 200, headers: { "x-id": "7" } }]]);
    expect((await failure(agent.send("hi"))).message).toContain("Mock dispatch not matched");
    expect(server.calls).toEqual([]);
  });

  test("a proxy carries the card, a stream larger than the buffers, and its abort", async () => {
    const events = [{ task: task("WORKING") }, ...Array(40).fill(chunkEvent("x".repeat(1e5), true))];
    const server = await faultyAgent("JSONRPC", (call) => call.events(...events, statusEvent("WORKING")));
    const proxy = await proxyTo(server.port);
    const dispatcher = setForTest(new ProxyAgent(proxy.url));
    onTestFinished(() => dispatcher.destroy());
    const given = [];
    for await (const event of (await server.connect()).sendStreamingMessage(ask())) {
      if (event.statusUpdate) break;
      given.push(event);
    }
    expect(given).toEqual(events);
    expect(proxy.connections()).toBe(server.connections());
    await vi.waitFor(() => expect(server.calls[0].request.socket.destroyed).toBe(true));
  });

  test("an Agent with options or interceptors is followed, and `dispatcher` and `tls` outrank it", async () => {
    const { ca, server: certificate } = await makeCertificates();
    const server = await faultyAgent("JSONRPC", () => {}, {}, certificate);
    setForTest(new Agent({ connect: { ca } }));
    expect((await server.connect()).card.name).toBe("Test");

    const spy = vi.fn();
    setForTest(new Agent().compose((dispatch) => (options, handler) => spy() ?? dispatch(options, handler)));
    await server.connect({ tls: { ca } });
    await server.connect({ dispatcher: new Agent({ connect: { ca } }) });
    expect(spy).not.toHaveBeenCalled();
    await failure(server.connect({ limits: { retries: 0 } }));
    expect(spy).toHaveBeenCalled();
  });

  test.for(["the process's", "the process's, under fetch", "`dispatcher`"])(
    "a redirect interceptor in %s carries nothing to another origin",
    async (place) => {
      const elsewhere = await serve((_, response) => sendJson(response, ""));
      const server = await faultyAgent("JSONRPC", (call) =>
        sendJson(call.response, "", 307, { location: elsewhere.url }),
      );
      const dispatcher = new Agent().compose(interceptors.redirect({ maxRedirections: 3 }));
      if (place !== "`dispatcher`") setForTest(dispatcher);
      const engine = place === "`dispatcher`" ? { dispatcher } : place.endsWith("fetch") ? { fetch } : {};
      const options = { ...engine, headers: { "x-api-key": "a-secret-key" }, allowedOrigins: [] };
      const agent = await server.connect(options);
      expect((await failure(agent.send("private words"))).code).toBe("NOT_ALLOWED");
      expect((await failure(agent.getTask({ id: "t1" }))).code).toBe("NOT_ALLOWED");
      const moved = await serve((_, response) => sendJson(response, "", 302, { location: elsewhere.url }));
      expect((await failure(open(moved.url, options))).code).toBe("NOT_ALLOWED");
      expect(elsewhere.connections()).toBe(0);
    },
  );

  test("the one that undici sets by itself is passed over, so `close` frees the sockets", async () => {
    const dispatcher = setForTest(new Agent());
    const onConnect = vi.fn();
    dispatcher.on("connect", onConnect);
    await open((await official()).url);
    expect(onConnect).not.toHaveBeenCalled();
  });

  test("gRPC, which would go around it, is used only when asked for", async () => {
    const { url, port } = await serve((_, response) => sendJson(response, "", 404));
    const card = cardFor(`127.0.0.1:${port}`, "GRPC");
    card.supportedInterfaces.push(...cardFor(url).supportedInterfaces);
    expect((await open(card)).binding).toBe("GRPC");
    setForTest(new MockAgent());
    expect((await open(card)).binding).toBe("JSONRPC");
    expect((await open(card, { binding: "GRPC" })).binding).toBe("GRPC");
  });

  async function runNode(program, env) {
    const args = ["--import", "tsx/esm", "--conditions", "typed-a2a-source", "--input-type=module", "-e", program];
    const imported = new URL("../../src/index.ts", import.meta.url).href;
    args.push(`const { connect } = await import("${imported}"); ${args.pop()}`);
    return (await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } })).stdout.trim();
  }

  test("one of Node's own undici is followed", { timeout: 60_000 }, async () => {
    const { url } = await official();
    const program = `new Headers();
      const key = Symbol.for("undici.globalDispatcher.1");
      const own = globalThis[key];
      let count = 0;
      globalThis[key] = { dispatch: (options, handler) => ++count && own.dispatch(options, handler) };
      console.log((await (await connect("${url}", { binding: "JSONRPC" })).send("hi")).text, count);`;
    expect(await runNode(program)).toBe("hi 2");
  });

  test.skipIf(!process.allowedNodeEnvironmentFlags.has("--use-env-proxy"))(
    "NODE_USE_ENV_PROXY is followed",
    { timeout: 60_000 },
    async () => {
      const server = await faultyAgent("JSONRPC", (call) => call.json(task("WORKING")));
      const proxy = await proxyTo(server.port);
      const env = { NODE_USE_ENV_PROXY: "1", HTTP_PROXY: proxy.url, http_proxy: proxy.url, NO_PROXY: "", no_proxy: "" };
      const program = `console.log((await (await connect("${server.url}")).getTask({ id: "t1" })).id)`;
      expect(await runNode(program, env)).toBe("t1");
      expect(proxy.connections()).toBe(server.connections());
    },
  );
});

describe.each(HTTP_CLIENTS)("a gateway's refusal of %s through %s", (binding, _, options) => {
  const accepts = [{ scheme: "exact", network: "base", maxAmountRequired: "1000" }];
  test.for([
    [402, { x402Version: 1, error: "Payment is required", accepts }],
    [402, { error: "Payment is required", details: "See the terms", accepts }],
    [403, { error: { message: "Payment is required", plan: "free" } }],
  ])("with %i keeps its body in `details`: %j", async ([status, body]) => {
    const server = await faultyAgent(binding, (call) => sendJson(call.response, body, status));
    const agent = await server.connect(options);
    for (const error of [await failure(agent.send("hi")), await failure(agent.getTask({ id: "t1" }))]) {
      expect([error.status, error.details]).toEqual([status, body]);
      expect(error.message).toContain("Payment is required");
    }
  });
});

test("msw answers in the agent's place when `fetch` is passed", async () => {
  const real = await faultyAgent("JSONRPC", (call) => call.json(task("FAILED")));
  const mocks = setupServer(
    http.get(`${real.url}/.well-known/agent-card.json`, () => HttpResponse.json(cardFor(real.url, "HTTP+JSON"))),
    http.post(/message:stream$/, () => HttpResponse.json({ task: task("COMPLETED") })),
  );
  mocks.listen({ onUnhandledRequest: "error" });
  onTestFinished(() => mocks.close());
  const agent = await open(real.url, { fetch });
  expect(await collect(agent.sendStreamingMessage(ask()))).toEqual([{ task: task("COMPLETED") }]);
  expect(real.connections()).toBe(0);
});

test("aws4fetch signs the card's request and a stream's so that a SigV4 check accepts them", async () => {
  const sha256 = (content) => createHash("sha256").update(content).digest("hex");
  const hmac = (key, content) => createHmac("sha256", key).update(content).digest();
  /** As AWS documents it, where every service but S3 encodes the path a second time. */
  function isSigned({ method, url, headers }, body) {
    const [, scope, names, signature] =
      /Credential=id\/(\S+), SignedHeaders=(\S+), Signature=(\w+)/.exec(headers.authorization) ?? [];
    if (!scope?.endsWith("/us-east-1/bedrock-agentcore/aws4_request")) return false;
    const path = url.split("/").map(encodeURIComponent).join("/");
    const signedHeaders = names.split(";").map((name) => `${name}:${headers[name]}\n`);
    const canonical = [method, path, "", signedHeaders.join(""), names, sha256(body)].join("\n");
    const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n");
    return hmac(scope.split("/").reduce(hmac, "AWS4secret"), toSign).toString("hex") === signature;
  }
  const arn = "arn:aws:bedrock-agentcore:us-east-1:123456789012:runtime/travel-a1";
  const server = await serve(async (request, response) => {
    const body = await text(request);
    if (!isSigned(request, body)) return sendJson(response, { message: "Bad signature" }, 403);
    if (!body) return sendJson(response, cardFor(url));
    const result = { message: { messageId: "m", role: "ROLE_AGENT", parts: [{ text: "signed" }] } };
    sendJson(response, { jsonrpc: "2.0", id: JSON.parse(body).id, result });
  });
  const url = `${server.url}/runtimes/${encodeURIComponent(arn)}/invocations/`;
  function connectAs(secretAccessKey) {
    const aws = new AwsClient({
      accessKeyId: "id",
      secretAccessKey,
      service: "bedrock-agentcore",
      region: "us-east-1",
    });
    return open(url, {
      fetch: async (url, init) => fetch(await aws.sign(url, init)),
      headers: { "X-Amzn-Bedrock-AgentCore-Runtime-Session-Id": crypto.randomUUID() },
      allowedOrigins: [],
    });
  }
  expect((await (await connectAs("secret")).send("héllo")).text).toBe("signed");
  expect((await failure(connectAs("wrong"))).code).toBe("PERMISSION_DENIED");
});
