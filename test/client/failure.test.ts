import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { clientCredentials } from "../../src/auth/index.js";
import { SentSecrets } from "../../src/client/sent-secrets.js";
import { A2AError } from "../../src/index.js";
import { ask, chunkEvent, collect, errorLike, failure, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_BINDINGS, open, sendJson, serve } from "../support/server.js";

const withStatus = (status) => (call) => sendJson(call.response, "", status);

describe.each(HTTP_BINDINGS)("on %s", (binding) => {
  const sends = (agent) => [() => agent.sendMessage(ask()), () => collect(agent.sendStreamingMessage(ask()))];

  test.each([
    ["a 401", withStatus(401), true],
    ["a 413", withStatus(413), true],
    ["a 429", withStatus(429), true],
    ["an unknown method", (call) => call.refuse(-32601, "METHOD_NOT_FOUND"), true],
    [
      "a 429 that the agent passes on in a 200",
      (call) => sendJson(call.response, { error: { code: 429, message: "quota" } }),
      false,
    ],
    ["a 401 that it passes on", (call) => sendJson(call.response, { error: { code: 401, message: "key" } }), false],
    ["a 500", withStatus(500), false],
    ["a 503", (call) => sendJson(call.response, "", 503, { "retry-after": "1" }), false],
    ["an internal error", (call) => call.refuse(-32603, "INTERNAL_ERROR"), false],
    ["an invalid reply", (call) => call.json({ task: { id: 1 } }), false],
    ["a cut socket", (call) => call.cut(), false],
  ])("after %s, whether a message is safe to resend is certain", async (_, script, safeToResend) => {
    const agent = await (await faultyAgent(binding, script)).connect();
    for (const send of sends(agent)) {
      const error = await failure(send());
      expect(error.safeToResend).toBe(safeToResend);
      if (!safeToResend) expect(error.message).not.toMatch(/try again/i);
    }
  });

  test("a message that never left is safe to resend, whatever became of a request for its token", async () => {
    const server = await faultyAgent(binding, () => {});
    const auth = () => Promise.reject(new A2AError("UNREACHABLE", "The token server hung up.", { sent: true }));
    for (const send of sends(await server.connect({ auth })))
      expect(await failure(send())).toMatchObject({ code: "UNREACHABLE", sent: false, safeToResend: true });
  });

  test.each([
    [
      "a refusal",
      (call) => call.write(`data: ${JSON.stringify(call.errorBody(-32601, "METHOD_NOT_FOUND", "no"))}\n\n`),
      "METHOD_NOT_FOUND",
    ],
    ["an invalid event", (call) => call.events({ task: { id: 1 } }), "INVALID_RESPONSE"],
    ["a cut", (call) => call.write(": bye\n\n").then(call.cut), "UNREACHABLE"],
  ])("events that came with %s are given before it, and the message is not safe to resend", async (_, fail, code) => {
    const good = [{ task: task("WORKING") }, chunkEvent("a")];
    const server = await faultyAgent(binding, (call) => Promise.all([call.events(...good), fail(call)]));
    const events = (await server.connect()).sendStreamingMessage(ask());
    for (const event of good) expect((await events.next()).value).toEqual(event);
    expect(await failure(events.next())).toMatchObject({ code, taskId: "t1", safeToResend: false });
    expect((await events.next()).done).toBe(true);
  });

  const LONG = `eyJ${"hbGciOiJSUzI1NiJ9/".repeat(60)}`;
  test.each([
    ["a wrong state", (call, echo) => call.json(task("WORKING", [], { status: { state: [echo], timestamp: echo } }))],
    [
      "an id",
      (call, echo) => sendJson(call.response, { jsonrpc: "2.0", id: echo, result: {}, status: { timestamp: echo } }),
    ],
    ["a header", (call, echo) => sendJson(call.response, "{}", 200, { "content-encoding": echo })],
    ["a page", (call, echo) => sendJson(call.response, `<p>Bad token ${echo}</p>`)],
    [
      "an error",
      (call, echo) => sendJson(call.response, { error: { message: echo, details: [{ [echo]: echo }] } }, 400),
    ],
  ])("a secret that is echoed in %s is in no part of the error, even cut short", async (_, script) => {
    for (const secret of ["s3cret/token~1", LONG]) {
      const server = await faultyAgent(binding, (call) => script(call, secret));
      for (const options of [{ auth: secret }, { headers: { "x-key": secret } }]) {
        const error = await failure((await server.connect()).getTask({ id: "t1" }, options));
        expect(error).toBeInstanceOf(A2AError);
        expect(inspect(error, { depth: 9 })).not.toContain(secret.slice(0, 6));
      }
    }
  });
});

test("a secret that is echoed while connecting is redacted too", async () => {
  const { url } = await serve(({ headers: { authorization } }, response) =>
    authorization ? sendJson(response, { detail: `bad ${authorization}` }, 403) : sendJson(response, "", 401),
  );
  const error = await failure(open(url, { auth: "s3cret-token" }));
  expect(error).toMatchObject(errorLike("PERMISSION_DENIED", "bad Bearer [redacted]"));
  expect(inspect(error)).not.toContain("s3cret");
});

test("so are a webhook's secrets, and a key in the endpoint's URL", async () => {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.refuse(-32602, "", JSON.stringify([call.url, call.params])),
  );
  const agent = await server.connect({ url: `${server.url}/a2a?key=s3cret-1` });
  const push = {
    url: "https://hooks.example",
    token: "s3cret-2",
    authentication: { scheme: "Bearer", credentials: "s3cret-3" },
  };
  for (const act of [
    () => agent.send("hi", { push }),
    () => agent.createTaskPushNotificationConfig({ taskId: "t1", ...push }),
  ])
    expect((await failure(act())).message.match(/s3cret|redacted/g)).toEqual(Array(3).fill("redacted"));
});

test("a card cannot ask for an API key in a header that is not kept private", async () => {
  const securitySchemes = { key: { apiKeySecurityScheme: { location: "header", name: "TraceParent" } } };
  const server = await faultyAgent("JSONRPC", () => {});
  const agent = await open(cardFor(server.url, "JSONRPC", { securitySchemes }));
  expect(await failure(agent.send("hi", { auth: "s3cret" }))).toMatchObject(errorLike("INVALID_CARD", "TraceParent"));
  expect(server.calls).toEqual([]);
});

test("only headers and parameters that may be secrets are hidden, so ordinary words stay whole", async () => {
  const long = "0123456789abcdef";
  const words = `No product for v2024 with k3y1, pa55, t0ken or ${long}`;
  const server = await faultyAgent("HTTP+JSON", (call) =>
    sendJson(call.response, { error: { message: words, details: [{ product: "prod" }] } }, 400),
  );
  const headers = { "x-env": "prod", "X-Api-Key": "k3y1", "x-door": long };
  const securitySchemes = { door: { apiKeySecurityScheme: { location: "header", name: "x-plain" } } };
  const url = `${server.url}/a2a?api-version=v2024&sig=pa55`;
  const agent = await open(cardFor(url, "HTTP+JSON", { securitySchemes }), { url, headers, auth: "t0ken" });
  const error = await failure(agent.send("hi"));
  expect(error.message).toContain("No product for v2024 with [redacted], [redacted], [redacted] or [redacted]");
  expect(error.details).toEqual([{ product: "prod" }]);
});

test("a token that is echoed through encodeURIComponent is hidden", async () => {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.refuse(-32602, "", `See /why?t=${encodeURIComponent(call.headers.authorization)}`),
  );
  const { message } = await failure((await server.connect({ auth: "s3~cret/token" })).send("hi"));
  expect(message).toContain("See /why?t=Bearer%20[redacted].");
});

test("the secrets of a run, renewed ones too, can be hidden in what its task says", async () => {
  const server = await faultyAgent("JSONRPC", (call, index) =>
    index === 0 ? sendJson(call.response, "", 401) : call.json({ task: task("FAILED") }),
  );
  const agent = await server.connect({ headers: { "x-api-key": "gateway", "x-env": "prod" }, streaming: false });
  const secrets = new SentSecrets();
  await agent.send("hi", { auth: ({ refused }) => (refused ? "second" : "first"), ...secrets.option });
  expect(secrets.redact("first second gateway prod")).toBe("[redacted] [redacted] [redacted] prod");
});

test("a bad reply to the request for a token does not advise against streaming", async () => {
  const server = await faultyAgent("JSONRPC", () => {});
  const login = await serve((_, response) => sendJson(response, { hello: "world" }));
  const auth = clientCredentials({ clientId: "app", clientSecret: "s3cret", tokenUrl: login.url });
  const error = await failure((await server.connect({ auth })).stream("hi").result());
  expect(error).toMatchObject({ code: "INVALID_RESPONSE", safeToResend: true });
  expect([error.message, error.options].join()).not.toContain("streaming");
});
