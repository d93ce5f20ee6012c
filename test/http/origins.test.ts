import { describe, expect, test } from "vitest";
import { errorLike, failure, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_CLIENTS, open, sendJson, serve } from "../support/server.js";

const answer = (call) => call.json(call.method === "GetTask" ? task("COMPLETED") : { task: task("COMPLETED") });
const redirect = (response, status, location) => response.writeHead(status, { location }).end();

/** Connects to a card as if a public host had served it. The network is never touched. */
const fromPublicHost = (endpoint, options = {}) =>
  open("agent.example.com", { fetch: async () => Response.json(cardFor(endpoint)), ...options });

test("plain HTTP goes only to loopback, unless allowInsecure", async () => {
  const fetch = async () => Response.json(cardFor("http://agent.example.com"));
  expect(await failure(open("http://agent.example.com", { fetch }))).toMatchObject(
    errorLike("NOT_ALLOWED", "allowInsecure"),
  );
  expect(await failure(fromPublicHost("http://agent.example.com"))).toMatchObject(
    errorLike("NOT_ALLOWED", "allowInsecure"),
  );
  expect((await failure(open(cardFor("http://127.0.0.1.example.com")))).code).toBe("NOT_ALLOWED");
  expect((await open("http://agent.example.com", { fetch, allowInsecure: true })).url).toBe("http://agent.example.com");
});

test.each([
  "localhost",
  "LOCALHOST.",
  "a.localhost",
  "127.1",
  "2130706433",
  "0x7f.1",
  "[::1]",
  "[::ffff:127.0.0.1]",
  "[::ffff:10.0.0.1]",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "[fd00::1]",
  "[fe80::1]",
  "db.internal",
  "intranet",
])("a public card may not name %s", async (host) => {
  expect(await failure(fromPublicHost(`https://${host}/a2a`))).toMatchObject(
    errorLike("NOT_ALLOWED", "allowedOrigins"),
  );
  expect((await fromPublicHost(`https://${host}/a2a`, { allowedOrigins: [`https://${host}`] })).url).toBe(
    `https://${host}/a2a`,
  );
});

test.each(["other.example.com", "172.32.0.1", "10.example.com", "[2001:db8::1]"])(
  "a public card may name %s, but not for credentials",
  async (host) => {
    const agent = await fromPublicHost(`https://${host}`);
    for (const secrets of [{ auth: "s3cret" }, { headers: { "x-key": "s3cret" } }]) {
      expect(await failure(fromPublicHost(`https://${host}`, secrets))).toMatchObject(
        errorLike("NOT_ALLOWED", host, "allowedOrigins"),
      );
      expect((await failure(agent.send("hi", secrets))).code).toBe("NOT_ALLOWED");
      expect((await fromPublicHost(`https://${host}`, { ...secrets, allowedOrigins: [host] })).binding).toBe("JSONRPC");
    }
  },
);

test.each(["0.0.0.0", "[::]"])("a card that names %s means the host that it came from", async (host) => {
  expect((await fromPublicHost(`https://${host}:8443/a2a`)).url).toBe("https://agent.example.com:8443/a2a");
});

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, base) => {
  test("a card object names no origin for credentials", async () => {
    const { url, port, calls } = await faultyAgent(binding, answer);
    const card = cardFor(`${url}/a2a`, binding);
    expect((await failure(open(card, { ...base, auth: "s3cret" }))).code).toBe("NOT_ALLOWED");
    await (await open(card, { ...base, auth: "s3cret", url: `${url}/a2a` })).send("hi");
    await (await open(card, { ...base, auth: "s3cret", allowedOrigins: [`http://localhost:${port}`] })).send("hi");
    expect(calls.map(({ headers }) => headers.authorization)).toEqual(["Bearer s3cret", "Bearer s3cret"]);
  });

  test.each([301, 302, 303, 307, 308])(
    "a message is not redirected (%i) to another origin, even an allowed one",
    async (status) => {
      const other = await faultyAgent(binding, answer);
      const server = await faultyAgent(binding, (call) =>
        redirect(call.response, status, other.url + call.request.url),
      );
      expect(await failure((await server.connect({ ...base, allowedOrigins: [other.url] })).send("hi"))).toMatchObject(
        errorLike("NOT_ALLOWED", other.url),
      );
      expect(other.calls).toEqual([]);
    },
  );

  test("within its origin a message follows a 307, but not a 303, which may have acted on it", async () => {
    const statuses = [307, undefined, 303];
    const server = await faultyAgent(binding, (call, index) =>
      statuses[index] ? redirect(call.response, statuses[index], `/moved${call.request.url}`) : answer(call),
    );
    const agent = await server.connect({ ...base, auth: "s3cret" });
    expect((await agent.send("hi")).ok).toBe(true);
    expect(server.calls[1].headers.authorization).toBe("Bearer s3cret");
    expect((await failure(agent.send("hi"))).code).toBe("NOT_ALLOWED");
    expect(server.calls).toHaveLength(3);
  });
});

test("a read redirected to another origin goes without its credentials, even those echoed in the location", async () => {
  const other = await faultyAgent("HTTP+JSON", (call, index) =>
    index === 1 ? sendJson(call.response, "", 401) : answer(call),
  );
  const card = { securitySchemes: { only: { apiKeySecurityScheme: { location: "query", name: "key" } } } };
  const server = await faultyAgent(
    "HTTP+JSON",
    (call) => redirect(call.response, 302, other.url + call.request.url),
    card,
  );
  const secrets = { auth: "s3cret", headers: { "x-key": "s3cret" } };
  const agent = await server.connect(secrets);
  expect((await agent.getTask({ id: "t1" })).id).toBe("t1");
  expect(await failure(agent.getTask({ id: "t1" }))).toMatchObject(errorLike("NOT_ALLOWED", "allowedOrigins"));
  expect(JSON.stringify(other.calls.map(({ headers, url }) => [headers, url]))).not.toContain("s3cret");
  await (await server.connect({ ...secrets, allowedOrigins: [other.url] })).getTask({ id: "t1" });
  expect([other.calls[2].headers["x-key"], other.calls[2].url.search]).toEqual(["s3cret", "?key=s3cret"]);
});

test("a card redirected elsewhere gets no headers, and does not make that origin trusted", async () => {
  const seen = [];
  const other = await serve(({ headers }, response) =>
    sendJson(response, cardFor("/a2a", "JSONRPC", { name: String(seen.push(headers["x-key"])) })),
  );
  const server = await serve((_, response) => redirect(response, 302, `${other.url}/card.json`));
  expect((await open(server.url)).url).toBe(`${other.url}/a2a`);
  expect((await failure(open(server.url, { headers: { "x-key": "s3cret" } }))).code).toBe("NOT_ALLOWED");
  expect(seen).toEqual([undefined, undefined]);
});

test("a public host may not redirect to a private one, and a loop ends", async () => {
  const asked = [];
  const fetch = async (url) =>
    new Response(null, { status: 302, headers: { location: asked.push(url) && "https://10.0.0.1/card.json" } });
  expect((await failure(open("agent.example.com", { fetch }))).code).toBe("NOT_ALLOWED");
  expect(asked).toHaveLength(1);
  const server = await serve((request, response) => redirect(response, 302, request.url));
  expect(await failure(open(server.url))).toMatchObject(errorLike("INVALID_RESPONSE", "redirects more than"));
});

test("a redirect that a browser hides is not followed where `allowedOrigins` is given", async () => {
  const server = await faultyAgent("JSONRPC", () => {});
  const hidden = () => Object.defineProperty(new Response(), "type", { value: "opaqueredirect" });
  const browser = async (url, init) => (init.redirect === "manual" ? hidden() : fetch(url, init));
  expect((await server.connect({ fetch: browser })).card.name).toBe("Test");
  expect((await failure(server.connect({ fetch: browser, allowedOrigins: [] }))).code).toBe("NOT_ALLOWED");
});
