import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { clientCredentials } from "../../src/auth/index.js";
import { makeCertificates } from "../support/certificates.js";
import { open, sendJson } from "../support/server.js";
import {
  bearer,
  faultyIdentity,
  flows,
  guardedAgent,
  identityServer,
  openId,
  SERVICE,
  skipSeconds,
} from "./identity.js";

async function setUp(options = {}, agentOptions = {}) {
  const identity = await identityServer();
  const server = await guardedAgent(
    identity,
    flows("clientCredentials", { tokenUrl: identity.tokenUrl }),
    agentOptions,
  );
  const auth = clientCredentials({ ...SERVICE, tokenUrl: identity.tokenUrl, ...options });
  const connect = (url = server.url, more = {}) => open(url, { auth, ...more });
  return { identity, server, auth, connect };
}

function closeGate(identity) {
  const gate = { reached: false, open: undefined };
  const opened = new Promise((resolve) => (gate.open = resolve));
  identity.gate = () => {
    gate.reached = true;
    return opened;
  };
  return gate;
}

describe("with a real authorisation server", () => {
  test("many calls share one token, with the card's scopes", async () => {
    const { identity, server, connect } = await setUp({ audience: "urn:agent" });
    const agent = await connect();
    const results = await Promise.all(Array.from({ length: 20 }, () => agent.send("hi")));
    expect(results.every(({ text }) => text === "hi")).toBe(true);
    await agent.listTasks();
    expect(identity.grants).toMatchObject([{ grant_type: "client_credentials", scope: "read", audience: "urn:agent" }]);
    expect(new Set(server.seen).size).toBe(1);
  });

  test.for(["header", "body"])("the secret travels in the %s, with the caller's scopes", async (secretIn) => {
    const { identity, server, connect } = await setUp({ scopes: ["read", "write"], secretIn });
    await (await connect()).listTasks();
    expect((await identity.find(server.seen[0])).scope).toBe("read write");
    expect("client_secret" in identity.grants[0]).toBe(secretIn === "body");
  });

  test("the endpoint is discovered from `issuer`", async () => {
    const identity = await identityServer();
    const plain = await guardedAgent(identity, { httpAuthSecurityScheme: { scheme: "bearer" } });
    await (await open(plain.url, { auth: clientCredentials({ ...SERVICE, issuer: identity.url }) })).listTasks();
    expect(plain.seen).toHaveLength(1);
  });

  test("a locked card is fetched with a token", async () => {
    const { connect } = await setUp({}, { lockCard: true });
    expect((await (await connect()).send("hi")).text).toBe("hi");
  });

  test("it works as one call's own `auth`", async () => {
    const { auth, connect } = await setUp();
    expect((await (await connect(undefined, { auth: undefined })).send("hi", { auth })).text).toBe("hi");
  });

  test("a token is renewed ahead of its end without holding up a call, and never sent after it", async () => {
    const { identity, server, connect } = await setUp();
    const agent = await connect();
    await agent.listTasks();
    skipSeconds(550);
    const gate = closeGate(identity);
    await Promise.all([agent.listTasks(), agent.listTasks()]);
    expect(new Set(server.seen).size).toBe(1);
    gate.open();
    await vi.waitFor(async () => {
      await agent.listTasks();
      expect(new Set(server.seen).size).toBe(2);
    });
    const find = vi.spyOn(identity, "find");
    skipSeconds(700);
    await agent.listTasks();
    expect([identity.grants.length, find.mock.calls.length]).toEqual([3, 1]);
  });

  test("a revoked token is replaced once, however many calls it failed", async () => {
    const { identity, server, connect } = await setUp();
    const agent = await connect();
    await agent.listTasks();
    await (await identity.find(server.seen[0])).destroy();
    await Promise.all(Array.from({ length: 10 }, () => agent.send("hi")));
    expect(identity.grants).toHaveLength(2);
  });

  test("one caller's abort, or one agent's closing, does not fail the others", async () => {
    const { identity, connect } = await setUp();
    const [first, second] = [await connect(), await connect()];
    const gate = closeGate(identity);
    const controller = new AbortController();
    const aborted = first.listTasks({}, { signal: controller.signal });
    const waiting = second.listTasks();
    await vi.waitFor(() => expect(gate.reached).toBe(true));
    controller.abort("mine");
    await expect(aborted).rejects.toBe("mine");
    await first.close();
    gate.open();
    expect((await waiting).tasks).toEqual([]);
    expect(identity.grants).toHaveLength(1);
  });

  test.for([
    [undefined, 2],
    ["urn:both", 1],
  ])("with audience %s, two agents get %i token(s)", async ([audience, count]) => {
    const { identity, server, connect } = await setUp({ audience });
    const other = await guardedAgent(identity, flows("clientCredentials", { tokenUrl: identity.tokenUrl }));
    for (const { url } of [server, other, server]) await (await connect(url)).listTasks();
    expect(new Set([...server.seen, ...other.seen]).size).toBe(count);
  });

  test("a wrong secret is UNAUTHENTICATED, and is not shown", async () => {
    const { connect } = await setUp({ clientSecret: "wrong-secret" });
    const error = await (await connect()).send("hi").catch((error) => error);
    expect(error).toMatchObject({ code: "UNAUTHENTICATED", details: { error: "invalid_client" } });
    expect(error.message).toContain('`secretIn: "body"`');
    expect(inspect(error, { depth: null })).not.toContain("wrong-secret");
  });
});

describe("with a faulty one", () => {
  async function against(script, options = {}, place = ({ tokenUrl }) => ({ tokenUrl })) {
    const identity = await faultyIdentity(script);
    const server = await guardedAgent(identity, openId(identity.url));
    const agent = await open(server.url, { auth: clientCredentials({ ...SERVICE, ...place(identity) }), ...options });
    return { identity, server, agent };
  }

  test("the secret follows no redirect to another origin, nor discovery past `allowedOrigins`", async () => {
    const elsewhere = await faultyIdentity(() => bearer("t"));
    const discovered = await against(
      ({ url }) => ({ issuer: url, token_endpoint: elsewhere.tokenUrl }),
      { allowedOrigins: [] },
      ({ url }) => ({ issuer: url }),
    );
    const redirected = await against(({ response }) => sendJson(response, "", 307, { location: elsewhere.tokenUrl }));
    for (const { agent } of [discovered, redirected]) {
      const refusal = { code: "NOT_ALLOWED", message: expect.stringContaining("`tokenUrl`") };
      await expect(agent.send("hi")).rejects.toMatchObject(refusal);
    }
    expect(elsewhere.requests).toEqual([]);
  });

  test("the card's endpoint gets nothing, even at an allowed origin", async () => {
    const [named, listed] = [await faultyIdentity(() => bearer("named")), await faultyIdentity(() => bearer("card"))];
    const server = await guardedAgent(listed, flows("clientCredentials", { tokenUrl: listed.tokenUrl }));
    const auth = clientCredentials({ ...SERVICE, tokenUrl: named.tokenUrl });
    await (await open(server.url, { auth, allowedOrigins: [listed.url] })).listTasks();
    expect([listed.requests, server.seen]).toEqual([[], ["named"]]);
  });

  const publishing = (at, issuerPath) => (request) => {
    const { path, url, response } = request;
    if (path === at) return { issuer: url + issuerPath, token_endpoint: `${url}/token` };
    return path === "/token" ? bearer("t") : sendJson(response, "", 404);
  };
  const tenant = ({ url }) => ({ issuer: `${url}/a` });

  test.for([
    "/a/.well-known/openid-configuration",
    "/.well-known/oauth-authorization-server/a",
    "/a/.well-known/oauth-authorization-server",
  ])("an issuer's metadata is found at %s, and must be its own", async (at) => {
    const own = await against(publishing(at, "/a"), {}, tenant);
    await own.agent.listTasks();
    expect(own.server.seen).toEqual(["t"]);
    const other = await against(publishing(at, "/b"), {}, tenant);
    await expect(other.agent.listTasks()).rejects.toThrow(/for the issuer ".*\/b"/);
    expect(other.identity.requests.map(({ path }) => path)).not.toContain("/token");
  });

  test("with no metadata, the error lists where we looked", async () => {
    const { agent } = await against(publishing("/nowhere", ""), {}, tenant);
    await expect(agent.listTasks()).rejects.toThrow(/openid-configuration.*oauth-authorization-server.*`issuer`/);
  });

  test("the agent's `tls` applies to token requests", async () => {
    const { ca, server: certificate, client } = await makeCertificates();
    const identity = await faultyIdentity(() => bearer("t"), { ...certificate, ca, requestCert: true });
    const server = await guardedAgent(identity, flows("clientCredentials", { tokenUrl: identity.tokenUrl }));
    const options = { auth: clientCredentials({ ...SERVICE, tokenUrl: identity.tokenUrl }) };
    await expect((await open(server.url, options)).send("hi")).rejects.toThrow(/See the `tls` option/);
    expect((await (await open(server.url, { ...options, tls: { ca, ...client } })).send("hi")).text).toBe("hi");
  });

  test("the agent's `fetch` carries token requests, and its `headers` stay out of them", async () => {
    const spy = vi.fn(fetch);
    const { identity, agent } = await against(() => bearer("t"), { fetch: spy, headers: { "x-private": "p" } });
    await agent.listTasks();
    expect(spy.mock.calls.map(([url]) => url)).toContain(identity.tokenUrl);
    expect(identity.requests[0].headers).not.toHaveProperty("x-private");
  });

  test.for([
    ["a cut connection", ({ response }) => void response.destroy(), "UNREACHABLE"],
    ["silence", () => undefined, "TIMEOUT"],
    ["a gateway's error", ({ response }) => sendJson(response, "", 502), "UNAVAILABLE"],
    ["a page", () => "<html>kept-token</html>", "INVALID_RESPONSE"],
    ["no token type", () => ({ access_token: "kept-token" }), "INVALID_RESPONSE"],
    ["a DPoP token", () => bearer("kept-token", { token_type: "DPoP" }), "INVALID_RESPONSE"],
    ["a MAC token", () => bearer("kept-token", { token_type: "mac" }), "INVALID_RESPONSE"],
    ["a token that is a number", () => bearer(7), "INVALID_RESPONSE"],
    ["a huge reply", () => bearer("kept-token".repeat(2e5)), "LIMIT_EXCEEDED"],
    ["an echo of the secret", () => ({ error: "no", error_description: SERVICE.clientSecret }), "UNAUTHENTICATED"],
  ])("%s fails the send plainly, with no secret", async ([, script, code]) => {
    const { server, agent, identity } = await against(script, { limits: { requestMs: 500 } });
    const error = await agent.send("hi").catch((error) => error);
    expect(error).toMatchObject({ code, message: expect.stringContaining(identity.tokenUrl) });
    expect(inspect(error, { depth: null })).not.toMatch(/kept-token|s3cret|may have reached/);
    expect(server.seen).toEqual([]);
  });

  test("nulls, a lifetime as text and deep extras are read past", async () => {
    const deep = `${"[".repeat(1e5)}${"]".repeat(1e5)}`;
    const reply = `{"access_token":"t","token_type":"bearer","expires_in":"600","refresh_token":null,"x":${deep}}`;
    const { server, agent } = await against(() => reply);
    await agent.listTasks();
    expect(server.seen).toEqual(["t"]);
  });

  test("a failure is not kept, and an early renewal that fails leaves the token in use", async () => {
    const { identity, server, agent } = await against(({ count }) => (count === 2 ? bearer("t") : { error: "no" }));
    await expect(agent.listTasks()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
    await agent.listTasks();
    skipSeconds(550);
    for (let calls = 0; calls < 5; calls++) await agent.listTasks();
    expect(server.seen).toEqual(Array(6).fill("t"));
    await vi.waitFor(() => expect(identity.requests).toHaveLength(3));
  });
});

test.for([
  [{ clientSecret: "s" }, /clientId/],
  [{ clientId: "c", clientSecret: undefined }, /clientSecret/],
  [{ ...SERVICE, tokenUrl: "/token" }, /tokenUrl/],
  [{ ...SERVICE, secretIn: "query" }, /secretIn/],
  [SERVICE, /card may not choose where a client secret goes.*`tokenUrl`, or `issuer`/],
  [{ ...SERVICE, tokenURL: "https://login.example" }, /Did you mean "tokenUrl"/],
])("bad options are refused at once: %o", ([options, pattern]) => {
  expect(() => clientCredentials(options)).toThrow(pattern);
});
