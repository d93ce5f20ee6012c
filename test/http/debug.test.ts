import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clientCredentials } from "../../src/auth/index.js";
import { bearer, faultyIdentity } from "../auth/identity.js";
import { officialOldAgent } from "../support/official-v03.js";
import { ask, collect, failure, task } from "../support/payloads.js";
import { faultyAgent, HTTP_CLIENTS, open, sendJson } from "../support/server.js";

function recorder() {
  const lines = [];
  return { lines, debug: (line) => lines.push(line), all: () => lines.join("\n") };
}

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, options) => {
  const flaky = () =>
    faultyAgent(binding, (call, index) => {
      call.response.setHeader("X-Request-Id", `r${index}`).setHeader("A2A-Extensions", ["urn:a", "urn:b"]);
      if (index === 0) return sendJson(call.response, "<h1>Upstream\x1b[2J is down</h1>", 503);
      return call.method === "GetTask"
        ? call.json(task("WORKING"))
        : call.events({ task: task("COMPLETED") }).then(call.end);
    });

  test("onResponse is told of a failed try, a reply and a stream", async () => {
    const agent = await (await flaky()).connect(options);
    const heads = [];
    const onResponse = ({ status, headers }) =>
      heads.push([status, headers["x-request-id"], headers["a2a-extensions"]]);
    await agent.getTask({ id: "t1" }, { onResponse });
    await agent.send("hi", { onResponse });
    expect(heads).toEqual([503, 200, 200].map((status, index) => [status, `r${index}`, "urn:a, urn:b"]));
  });

  test("an onResponse that throws fails the call, and frees its stream", async () => {
    const server = await faultyAgent(binding, (call) => call.events({ task: task("WORKING") }));
    const onResponse = () => expect.unreachable("mine");
    const stream = (await server.connect(options)).sendStreamingMessage(ask(), { onResponse });
    expect((await failure(collect(stream))).message).toContain("mine");
    await vi.waitFor(() => expect(server.calls[0].request.socket.destroyed).toBe(true));
  });

  test("debug shows the card, each try, and a body that is not JSON", async () => {
    const { debug, all } = recorder();
    const agent = await (await flaky()).connect({ ...options, debug });
    await agent.getTask({ id: "t1", historyLength: 7 });
    await agent.send("hello");
    expect(all()).toMatch(
      /> GET \S+agent-card.json .*"name":"Test".*historyLength\W+7.*< 503 after.*Upstream \[2J is down.*historyLength.*< 200.*"x-request-id":"r1".*> POST.*"hello".*< data: .*TASK_STATE_COMPLETED/s,
    );
    expect(all()).not.toMatch(/#\d+ !/);
  });

  test("debug shows a connection that fails", async () => {
    const { debug, lines } = recorder();
    const agent = await (await faultyAgent(binding, (call) => call.cut())).connect({ ...options, debug });
    await failure(agent.sendMessage(ask()));
    expect(lines.at(-1)).toMatch(/^#\d+ ! The connection to \S+ failed/);
  });

  test("debug shows no secret, even one that is echoed in pieces", async () => {
    const securitySchemes = {
      key: { apiKeySecurityScheme: { location: "query", name: "key" } },
      oauth: { httpAuthSecurityScheme: { scheme: "bearer" } },
    };
    const server = await faultyAgent(
      binding,
      async (call) => {
        call.response.setHeader("set-cookie", "session=SECRET1").setHeader("x-echo", call.headers.authorization);
        const echo = JSON.stringify([call.request.url, call.headers, call.params.token]);
        const reply = { ...call.params, id: echo, authentication: { scheme: "Bearer", credentials: 'SECRET2"SECRET' } };
        for (const piece of JSON.stringify(call.wrap(reply)).split(/(?<=SEC)/)) await call.write(piece);
        call.end();
      },
      { securitySchemes },
    );
    const identity = await faultyIdentity(() => bearer("SECRET3", { refresh_token: "SECRET4" }));
    const oauth = clientCredentials({
      clientId: "c",
      clientSecret: "SECRET5",
      secretIn: "body",
      tokenUrl: identity.tokenUrl,
    });
    const { debug, all } = recorder();
    const given = { debug, auth: { key: "SECRET/6", oauth }, headers: { cookie: "a=SECRET7", "x-tenant": "SECRET8" } };
    const agent = await open(`${server.url}?code=SECRET9`, { ...options, ...given });
    const url = "https://me:SECRETa@hooks.example/in?SECRETb";
    await agent.createTaskPushNotificationConfig({ taskId: "t1", url, token: "SECRETc" });
    expect(all()).toMatch(/POST \S+\/token .*key=\[redacted].*hooks.example\/in.*"credentials":"\[redacted]"/s);
    expect(all()).not.toContain("SEC");
  });
});

test("debug shows what a 0.3 agent really gets and gives", async () => {
  const server = await officialOldAgent();
  onTestFinished(() => server.close());
  const { debug, all } = recorder();
  await (await open(server.url, { debug })).send("echo");
  expect(all()).toMatch(/"a2a-version":"0.3".*"method":"message\/stream".*"kind":"status-update"/s);
  expect(all()).not.toMatch(/SendStreamingMessage|TASK_STATE/);
});

test("debug cuts a long line, and shows no start of a secret at the cut", async () => {
  const secret = "SECRET".repeat(20);
  const echo = (padding) => ({ ...task("WORKING"), metadata: { a: "x".repeat(padding) + secret.repeat(2e4) } });
  const server = await faultyAgent("HTTP+JSON", (call) => call.json(echo(8000)));
  const { debug, lines, all } = recorder();
  await (await server.connect({ debug, auth: secret })).getTask({ id: "t1" });
  expect(lines.at(-1).length).toBeLessThan(8300);
  expect(all()).not.toContain("SEC");
});

test("`debug: true` writes to stderr", async () => {
  const written = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => written.mockRestore());
  await (await faultyAgent("JSONRPC", () => {})).connect({ debug: true });
  expect(written.mock.calls.join()).toContain("agent-card.json");
});

test("debug takes a request that is large and full of escapes", async () => {
  const server = await faultyAgent("JSONRPC", (call) => call.json({ task: task("COMPLETED") }));
  const { debug, all } = recorder();
  await (await server.connect({ debug })).sendMessage(ask('"\n'.repeat(5e6)));
  expect(all()).toContain("TASK_STATE_COMPLETED");
});
