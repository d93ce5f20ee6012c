import { setImmediate } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deviceCode, refreshToken } from "../../src/auth/index.js";
import { cardFor, open } from "../support/server.js";
import { bearer, faultyIdentity, flows, guardedAgent, identityServer, openId, skipSeconds } from "./identity.js";

const deviceFlow = ({ url, tokenUrl }) =>
  flows("deviceCode", { tokenUrl, deviceAuthorizationUrl: `${url}/device/auth` });
const scopes = ["openid", "offline_access", "read"];

async function connectTo(identity, auth, scheme = deviceFlow, options = {}) {
  const server = await guardedAgent(identity, scheme(identity), { scopes });
  return open(server.url, { auth, allowedOrigins: [identity.url], ...options });
}

describe("deviceCode", () => {
  test.for([
    ["the card", deviceFlow],
    ["discovery", ({ url }) => openId(url)],
  ])("with endpoints from %s, one sign-in serves until its refresh token is revoked", async ([, scheme]) => {
    const identity = await identityServer();
    const onPrompt = vi.fn(({ userCode }) =>
      vi.waitUntil(() => identity.grants.length > 0).then(() => identity.answer(userCode)),
    );
    const stored = [];
    const auth = deviceCode({ clientId: "cli", onPrompt, onRefreshToken: (token) => stored.push(token) });
    const agent = await connectTo(identity, auth, scheme);
    await Promise.all([agent.send("a"), agent.send("b")]);
    expect(onPrompt.mock.calls).toMatchObject([[{ verificationUrl: `${identity.url}/device` }]]);
    skipSeconds(700);
    expect((await agent.send("c")).text).toBe("c");
    expect([onPrompt.mock.calls.length, new Set(stored).size]).toEqual([1, 2]);
    await identity.revoke(stored[1]);
    skipSeconds(700);
    expect((await agent.send("d")).text).toBe("d");
    expect(onPrompt).toHaveBeenCalledTimes(2);
  });

  test("a sign-in that outlasts its call serves the next one", async () => {
    const identity = await identityServer();
    const codes = [];
    const onPrompt = ({ userCode }) => codes.push(userCode);
    const agent = await connectTo(identity, deviceCode({ clientId: "cli", onPrompt }));
    const controller = new AbortController();
    const first = agent.listTasks({}, { signal: controller.signal });
    await vi.waitFor(() => expect(codes).toHaveLength(1));
    controller.abort("too slow");
    await expect(first).rejects.toBe("too slow");
    await identity.answer(codes[0]);
    expect((await agent.send("a")).text).toBe("a");
    expect(codes).toEqual([codes[0], codes[0]]);
  });

  test("a token that is issued just as its call is aborted is not lost", async () => {
    const identity = await identityServer();
    const controller = new AbortController();
    const codes = [];
    async function abortOnToken(url, init) {
      const response = await fetch(url, init);
      if (url.endsWith("/token") && response.ok) controller.abort("too slow");
      return response;
    }
    const onPrompt = ({ userCode }) =>
      codes.includes(userCode) ? undefined : codes.push(userCode) && identity.answer(userCode);
    const agent = await connectTo(identity, deviceCode({ clientId: "cli", onPrompt }), deviceFlow, {
      fetch: abortOnToken,
    });
    await expect(agent.listTasks({}, { signal: controller.signal })).rejects.toBe("too slow");
    expect((await agent.send("a")).text).toBe("a");
    expect(codes).toHaveLength(1);
  });

  test("a denial, or a prompt that throws, ends the sign-in", async () => {
    const identity = await identityServer();
    const deny = ({ userCode }) => identity.answer(userCode, "access_denied");
    const agent = await connectTo(identity, deviceCode({ clientId: "cli", onPrompt: deny }));
    await expect(agent.send("a")).rejects.toMatchObject({
      code: "UNAUTHENTICATED",
      details: { error: "access_denied" },
    });
    const auth = deviceCode({ clientId: "cli", onPrompt: () => Promise.reject(new Error("no terminal")) });
    await expect(agent.send("a", { auth })).rejects.toThrow("no terminal");
  });

  const code = {
    device_code: "d",
    user_code: "U",
    verification_uri: "http://127.0.0.1/page",
    expires_in: 60,
    interval: 0.02,
  };
  const scripted = (changes, error) =>
    faultyIdentity(({ path }) => (path === "/token" ? { error } : { ...code, ...changes }));

  test("polling slows down when told, and stops once nobody waits", async () => {
    const polledAt = [];
    function fetch(url) {
      if (!url.endsWith("/token")) return Response.json({ ...code, interval: 1 });
      return Response.json({ error: polledAt.push(Date.now()) === 2 ? "slow_down" : "authorization_pending" });
    }
    // Fake timers would stall a real socket, so `fetch` plays the server.
    const url = "http://127.0.0.1:9";
    const auth = deviceCode({ clientId: "cli", tokenUrl: `${url}/token`, deviceAuthorizationUrl: url, onPrompt() {} });
    const agent = await open(cardFor(url), { url, auth, fetch });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const sending = agent.send("a").catch((failure) => failure);
    async function pass(seconds) {
      for (let step = 0; step < seconds * 10; step++) {
        for (let turn = 0; turn < 5; turn++) await setImmediate();
        await vi.advanceTimersByTimeAsync(100);
      }
    }
    await pass(10);
    expect(polledAt.slice(1).map((at, index) => Math.round((at - polledAt[index]) / 1000))).toEqual([1, 6]);
    await agent.close();
    await pass(15);
    expect([polledAt.length, (await sending).code]).toEqual([3, "CLOSED"]);
  });

  test("a card's server must be one that the caller allowed, for a kept token too", async () => {
    const identity = await identityServer();
    const onPrompt = ({ userCode }) => identity.answer(userCode);
    const auth = deviceCode({ clientId: "cli", audience: "urn:agent", onPrompt });
    await (await connectTo(identity, auth)).send("a");
    const stranger = await connectTo(identity, auth, deviceFlow, { allowedOrigins: undefined });
    await expect(stranger.send("a")).rejects.toThrow(/tokenUrl.*allowedOrigins/);
  });

  test("a card cannot have the code or the refresh token sent to a server other than the one that issued it", async () => {
    const [identity, other] = [await identityServer(), await faultyIdentity(() => bearer("t"))];
    const auth = () => deviceCode({ clientId: "cli", onPrompt: ({ userCode }) => identity.answer(userCode) });
    const flow = { tokenUrl: identity.tokenUrl, deviceAuthorizationUrl: `${identity.url}/device/auth` };
    const connect = (changes) =>
      connectTo(identity, auth(), () => flows("deviceCode", { ...flow, ...changes }), {
        allowedOrigins: [identity.url, other.url],
      });
    await expect((await connect({ tokenUrl: other.tokenUrl })).send("a")).rejects.toThrow(/would have a code from/);
    const agent = await connect({ refreshUrl: other.tokenUrl });
    await agent.send("a");
    skipSeconds(700);
    await agent.send("b");
    expect([identity.grants.at(-1).grant_type, other.requests]).toEqual(["refresh_token", []]);
  });

  test("a client with a secret names both endpoints", () => {
    const options = { clientId: "cli", clientSecret: "s", tokenUrl: "https://login.example/token", onPrompt() {} };
    expect(() => deviceCode(options)).toThrow(/`tokenUrl` and `deviceAuthorizationUrl`, or `issuer`/);
  });

  test.for([
    [{ expires_in: 0.1 }, /expired/],
    [{ verification_uri: "javascript:void 0" }, /not an http/],
  ])("%o is an error", async ([changes, pattern]) => {
    const identity = await scripted(changes, "authorization_pending");
    const agent = await connectTo(identity, deviceCode({ clientId: "cli", onPrompt() {} }));
    await expect(agent.send("a")).rejects.toThrow(pattern);
  });
});

describe("refreshToken", () => {
  const codeFlow = ({ url, tokenUrl }) => flows("authorizationCode", { tokenUrl, authorizationUrl: `${url}/auth` });

  test("agents that share a rotating token use each one once", async () => {
    const identity = await identityServer();
    const stored = [await identity.issueRefreshToken()];
    const auth = refreshToken({
      clientId: "cli",
      issuer: identity.url,
      refreshToken: stored[0],
      onRefreshToken: (next) => stored.push(next),
    });
    const agents = [
      await connectTo(identity, auth, codeFlow),
      await connectTo(identity, auth, ({ url }) => openId(url)),
    ];
    await Promise.all(agents.map((agent) => agent.send("a")));
    skipSeconds(700);
    await Promise.all(agents.map((agent) => agent.send("b")));
    expect(identity.grants).toMatchObject(stored.slice(0, 4).map((refresh_token) => ({ refresh_token, status: 200 })));
    expect(stored).toHaveLength(5);
  });

  test("an abort does not lose the next refresh token", async () => {
    const identity = await identityServer();
    const controller = new AbortController();
    identity.gate = () => controller.abort("left");
    const auth = refreshToken({
      clientId: "cli",
      issuer: identity.url,
      refreshToken: await identity.issueRefreshToken(),
    });
    const agent = await connectTo(identity, auth, codeFlow);
    await expect(agent.send("a", { signal: controller.signal })).rejects.toBe("left");
    expect((await agent.send("b")).text).toBe("b");
    expect(identity.grants.every(({ status }) => status === 200)).toBe(true);
  });

  test("a card may not choose where it goes", () => {
    expect(() => refreshToken({ clientId: "cli", refreshToken: "kept" })).toThrow(/refresh token.*`tokenUrl`/);
  });
});
