import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { authorizationCode, refreshToken } from "../../src/auth/index.js";
import { failure } from "../support/payloads.js";
import { open, serve } from "../support/server.js";
import { flows, guardedAgent, identityServer, skipSeconds, WEB } from "./identity.js";

const scopes = ["openid", "offline_access", "read"];
const parameters = { prompt: "consent" };

async function setUp() {
  const identity = await identityServer();
  const flow = { tokenUrl: identity.tokenUrl, authorizationUrl: `${identity.url}/auth` };
  const server = await guardedAgent(identity, flows("authorizationCode", flow), { scopes });
  const callers = () => Promise.all(server.seen.map(async (token) => (await identity.find(token)).accountId));
  return { identity, flow, server, callers };
}

describe("on loopback", () => {
  const desktop = (options) => authorizationCode({ clientId: "desktop", parameters, ...options });

  test.for(["issuer", "urls", "card"])("with endpoints from the %s, one sign-in is refreshed", async (source) => {
    const { identity, flow, server } = await setUp();
    const pages = [];
    const onPrompt = vi.fn(async ({ url }) => pages.push(await (await fetch(await identity.browse(url))).text()));
    const stored = [];
    const place = { issuer: { issuer: identity.url }, urls: flow }[source];
    const auth = desktop({ ...place, onPrompt, onRefreshToken: (token) => stored.push(token) });
    const agent = await open(server.url, { auth, allowedOrigins: place ? undefined : [identity.url] });
    await Promise.all([agent.send("a"), agent.send("b")]);
    skipSeconds(700);
    expect((await agent.send("c")).text).toBe("c");
    expect(identity.grants).toMatchObject([
      { grant_type: "authorization_code", code_verifier: expect.any(String), status: 200 },
      { grant_type: "refresh_token", refresh_token: stored[0], status: 200 },
    ]);
    expect([onPrompt.mock.calls.length, pages]).toEqual([1, [expect.stringContaining("signed in")]]);
    const listener = new URL(onPrompt.mock.calls[0][0].url).searchParams.get("redirect_uri");
    const successor = createServer().listen(Number(new URL(listener).port), "127.0.0.1");
    await expect(once(successor, "listening")).resolves.toEqual([]);
    successor.close();
  });

  test("a stray request does not end the sign-in", async () => {
    const { identity, server } = await setUp();
    const statuses = [];
    async function onPrompt({ url }) {
      const back = await identity.browse(url);
      for (const path of ["/favicon.ico", "/callback?code=c&state=another"])
        statuses.push((await fetch(back.origin + path)).status);
      await fetch(back);
    }
    const agent = await open(server.url, { auth: desktop({ issuer: identity.url, onPrompt }) });
    expect([(await agent.send("a")).text, statuses]).toEqual(["a", [404, 404]]);
  });

  test("a sign-in that outlasts its call serves the next one", async () => {
    const { identity, server } = await setUp();
    const controller = new AbortController();
    const onPrompt = vi.fn(() => controller.abort("too slow"));
    const agent = await open(server.url, { auth: desktop({ issuer: identity.url, onPrompt }) });
    await expect(agent.send("a", { signal: controller.signal })).rejects.toBe("too slow");
    await fetch(await identity.browse(onPrompt.mock.calls[0][0].url));
    expect([(await agent.send("b")).text, onPrompt.mock.calls.length]).toEqual(["b", 1]);
  });

  test("a refusal, a prompt that throws, or a port in use ends the sign-in", async () => {
    const { identity, server } = await setUp();
    const agent = await open(server.url);
    const send = (options) => failure(agent.send("a", { auth: desktop({ issuer: identity.url, ...options }) }));
    const refuse = async ({ url }) => fetch(await identity.browse(url, null));
    expect(await send({ onPrompt: refuse })).toMatchObject({
      code: "UNAUTHENTICATED",
      details: { error: "access_denied" },
    });
    expect((await send({ onPrompt: () => Promise.reject(new Error("no browser")) })).message).toBe("no browser");
    const taken = await serve(() => {});
    expect((await send({ onPrompt() {}, redirectUri: taken.url })).message).toMatch(/`redirectUri`.*EADDRINUSE/);
  });
});

describe("in a web back end", () => {
  const web = ({ url }) => authorizationCode({ ...WEB, issuer: url, scopes, parameters });

  test("people sign in at once, finish in another process, and each call as themselves", async () => {
    const { identity, server, callers } = await setUp();
    const login = web(identity);
    const [ada, bo] = [await login.begin(), await login.begin()];
    const back = await identity.browse(bo.url, "bo");
    const stored = [];
    const second = await web(identity).finish(back.pathname + back.search, bo.pending, {
      onRefreshToken: (token) => stored.push(token),
    });
    const first = await login.finish(await identity.browse(ada.url, "ada"), ada.pending);
    const agent = await open(server.url);
    for (const auth of [first.auth, second.auth, { oauth: first.accessToken }]) await agent.listTasks({}, { auth });
    expect([await callers(), identity.grants.length]).toEqual([["ada", "bo", "ada"], 2]);

    server.seen.length = 0;
    skipSeconds(700);
    await agent.listTasks({}, { auth: second.auth });
    const { clientId, clientSecret } = WEB;
    const later = refreshToken({ clientId, clientSecret, issuer: identity.url, refreshToken: stored.at(-1) });
    await agent.listTasks({}, { auth: later });
    expect([await callers(), stored.length]).toEqual([["bo", "bo"], 2]);
  });

  test("with no refresh token, an expired sign-in says so", async () => {
    const { identity, server } = await setUp();
    const login = authorizationCode({ ...WEB, issuer: identity.url, scopes: "openid" });
    const { url, pending } = await login.begin();
    const agent = await open(server.url, { auth: (await login.finish(await identity.browse(url), pending)).auth });
    await agent.listTasks();
    skipSeconds(700);
    await expect(agent.listTasks()).rejects.toThrow(/new sign-in/);
  });

  test.for([
    ["another session's state", (query) => query.set("state", "other"), /"state"/],
    ["another issuer", (query) => query.set("iss", "https://other.example"), /"iss"/],
    ["no issuer", (query) => query.delete("iss"), /"iss"/],
    ["no code", (query) => query.delete("code"), /no code/],
  ])("a redirect with %s is refused before any token request", async ([, change, pattern]) => {
    const identity = await identityServer();
    const { url, pending } = await web(identity).begin();
    const back = await identity.browse(url);
    change(back.searchParams);
    const error = await failure(web(identity).finish(back, pending));
    expect([error.code, error.message, identity.grants]).toEqual([
      "UNAUTHENTICATED",
      expect.stringMatching(pattern),
      [],
    ]);
  });

  test("a code is of no use without its session", async () => {
    const identity = await identityServer();
    const login = web(identity);
    const [own, other] = [await login.begin(), await login.begin()];
    const back = await identity.browse(own.url);
    await expect(login.finish(back, undefined)).rejects.toThrow(/no `pending`/);
    back.searchParams.set("state", new URL(other.url).searchParams.get("state"));
    const error = await failure(login.finish(back, other.pending));
    expect(error.details).toEqual({ error: "invalid_grant" });
    expect(inspect(error)).not.toContain(back.searchParams.get("code"));
  });
});

test.for([
  [{ ...WEB }, /`tokenUrl` and `authorizationUrl`, or `issuer`/],
  [{ clientId: "c", issuer: "https://login.example" }, /`redirectUri`, or `onPrompt`/],
  [{ clientId: "c", onPrompt() {}, redirectUri: WEB.redirectUri }, /loopback/],
  [{ clientId: "c", clientSecret: "s", onPrompt() {} }, /card may not choose/],
  [{ ...WEB, issuer: "http://login.example", fetch: () => expect.unreachable() }, /not encrypted/],
  [{ ...WEB, redirectUrl: "/" }, /Did you mean "redirectUri"/],
])("bad options are refused: %o", async ([options, pattern]) => {
  await expect((async () => authorizationCode(options).begin())()).rejects.toThrow(pattern);
});
