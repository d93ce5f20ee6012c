import { Agent } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/index.js";
import { skipSeconds } from "../auth/identity.js";
import { makeCertificates } from "../support/certificates.js";
import { officialAgent } from "../support/official.js";
import { cardFor, sendJson, serve } from "../support/server.js";

async function nameAt(url, options = {}) {
  const agent = await connect(url, { cardCache: true, ...options });
  await agent.close();
  return agent.card.name;
}

let sites = 0;

/** The cache outlives a test, and a port may come round again, so each card has a path of its own. */
async function site(headers, nameFor = () => "first", tls?) {
  const state = { statuses: [], nameFor };
  const server = await serve((request, response) => {
    const name = state.nameFor(request);
    const etag = `"${name}"`;
    const status = name === undefined ? 401 : request.headers["if-none-match"] === etag ? 304 : 200;
    state.statuses.push(status);
    sendJson(
      response,
      status === 200 ? cardFor(server.url, "JSONRPC", { name }) : "",
      status,
      name && { etag, date: new Date().toUTCString(), ...headers },
    );
  }, tls);
  return Object.assign(state, { url: `${server.url}/${sites++}.json` });
}

test("the official server's card is fetched once; its extended card and tasks, every time", async () => {
  const paths = [];
  const server = await officialAgent({
    middleware(request, response, next) {
      paths.push(request.path.split("/").slice(0, 3).join("/"));
      response.setHeader("cache-control", "public, max-age=60");
      next();
    },
  });
  onTestFinished(server.close);
  for (const auth of ["one", "two", "one"]) {
    const agent = await connect(server.url, { cardCache: true, auth, binding: "HTTP+JSON" });
    await agent.listTasks();
    await agent.close();
  }
  const calls = ["/rest/extendedAgentCard", "/rest/tasks"];
  expect(paths).toEqual(["/.well-known/agent-card.json", ...calls, ...calls, ...calls]);
  expect(await nameAt(server.url)).toBe("Test");
});

test.for([
  [{ "cache-control": "max-age=60" }, [200]],
  [{ "cache-control": "private, max-age=60" }, [200]],
  [{ "cache-control": "max-age=60, must-revalidate" }, [200]],
  [{ "cache-control": "no-cache" }, [200, 304, 304, 304]],
  [{ "cache-control": "no-store" }, [200, 200, 200, 200]],
  [{}, [200, 304, 304, 304]],
  [{ "last-modified": new Date(0).toUTCString() }, [200, 304, 304, 304]],
])("four connects under %o give %o", async ([headers, statuses]) => {
  const card = await site(headers);
  for (let count = 0; count < 4; count++) expect(await nameAt(card.url)).toBe("first");
  expect(card.statuses).toEqual(statuses);
});

test("a changed card is seen once the kept one is stale, when asked for, or without the option", async () => {
  const card = await site({ "cache-control": "max-age=60" });
  await nameAt(card.url);
  card.nameFor = () => "second";
  expect(await nameAt(card.url)).toBe("first");
  expect(await nameAt(card.url, { cardCache: undefined })).toBe("second");
  skipSeconds(70);
  expect(await nameAt(card.url)).toBe("second");
  card.nameFor = () => "third";
  expect(await nameAt(card.url, { headers: { "cache-control": "no-cache" } })).toBe("third");
  skipSeconds(500);
  await nameAt(card.url);
  const requests = card.statuses.length;
  expect([await nameAt(card.url), card.statuses.length]).toEqual(["third", requests]);
});

test.for([true, false])("a 304 renews a card's life, whether or not it repeats Cache-Control: %s", async (repeats) => {
  const headers = { "cache-control": "max-age=60" };
  const card = await site(headers);
  await nameAt(card.url);
  if (!repeats) delete headers["cache-control"];
  for (const seconds of [70, 30, 20, 20, 30]) {
    skipSeconds(seconds);
    expect(await nameAt(card.url)).toBe("first");
  }
  expect(card.statuses).toEqual([200, 304, 304]);
});

const PUBLIC = { "cache-control": "public, max-age=60" };

test("a card is never served to another credential or header set, even without Vary", async () => {
  const card = await site(PUBLIC, ({ headers }) => headers["x-tenant"] ?? headers.authorization?.slice(7));
  for (let round = 0; round < 2; round++) {
    for (const name of ["a", "b"]) {
      expect(await nameAt(card.url, { auth: name })).toBe(name);
      expect(await nameAt(card.url, { headers: { "x-tenant": `${name}2` } })).toBe(`${name}2`);
    }
    await expect(nameAt(card.url)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  }
  expect(card.statuses.filter((status) => status === 200)).toHaveLength(4);
});

test("nor to other TLS settings or another dispatcher", async () => {
  const { ca, server, client } = await makeCertificates();
  const tls = { ...server, ca, requestCert: true, rejectUnauthorized: false };
  const card = await site(PUBLIC, ({ socket }) => (socket.authorized ? "known" : "stranger"), tls);
  const dispatchers = [new Agent({ connect: { ca, ...client } }), new Agent({ connect: { ca } })];
  onTestFinished(() => Promise.all(dispatchers.map((each) => each.destroy())));
  const settings = [{ tls: { ca, ...client } }, { tls: { ca } }, ...dispatchers.map((dispatcher) => ({ dispatcher }))];
  for (let round = 0; round < 2; round++) {
    const names = await Promise.all(settings.map((options) => nameAt(card.url, options)));
    expect(names).toEqual(["known", "stranger", "known", "stranger"]);
  }
  expect(card.statuses).toHaveLength(4);
  await expect(nameAt(card.url, { limits: { retries: 0 } })).rejects.toMatchObject({ code: "UNREACHABLE" });
});

test("limits hold for a kept card, and a change to one agent's card does not reach the next", async () => {
  const card = await site(PUBLIC);
  const agent = await connect(card.url, { cardCache: true });
  agent.card.name = "changed";
  await agent.close();
  await expect(nameAt(card.url, { limits: { cardBytes: 10 } })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect([await nameAt(card.url), card.statuses]).toEqual(["first", [200]]);
});

test("a large card is kept whole, and one too large to keep still loads", async () => {
  for (const [size, requests] of [
    [5e5, 1],
    [3e6, 2],
  ]) {
    let count = 0;
    const server = await serve((_, response) => {
      count++;
      sendJson(response, cardFor(server.url, "JSONRPC", { name: "n".repeat(size) }), 200, PUBLIC);
    });
    const load = () => nameAt(`${server.url}/${size}.json`, { limits: { cardBytes: 1e7 } });
    expect([(await load()).length, (await load()).length, count]).toEqual([size, size, requests]);
  }
});

test("the least recently used cards make way", async () => {
  const card = await site(PUBLIC);
  for (let index = 0; index <= 256; index++) await nameAt(`${card.url}?${index}`);
  await nameAt(`${card.url}?256`);
  expect(card.statuses).toHaveLength(257);
  await nameAt(`${card.url}?0`);
  expect(card.statuses).toHaveLength(258);
});

test("with your own `fetch` it is refused, not ignored", async () => {
  await expect(nameAt("127.0.0.1:1", { fetch })).rejects.toMatchObject({ code: "INVALID_INPUT" });
});
