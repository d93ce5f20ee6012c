import { describe, expect, test, vi } from "vitest";
import { authorizationCode, clientCredentials, deviceCode } from "../../src/auth/index.js";
import { failure } from "../support/payloads.js";
import { open, sendJson, serve } from "../support/server.js";
import { bearer, faultyIdentity, guardedAgent, identityServer, skipSeconds, WEB } from "./identity.js";

const TENANT = "11111111-2222-3333-4444-555555555555";
const OTHER_TENANT = "99999999-2222-3333-4444-555555555555";

/** The tokens that an agent gets from `auth` on one call. */
async function tokensFrom(auth) {
  const server = await guardedAgent({ find: () => true }, { httpAuthSecurityScheme: { scheme: "bearer" } });
  await (await open(server.url, { auth })).listTasks();
  return server.seen;
}

/** Signs in to a web back end, with a browser that comes straight back. */
async function finish(login, more = {}) {
  const { url, pending } = await login.begin();
  const query = new URLSearchParams({ code: "c0de", state: new URL(url).searchParams.get("state"), ...more });
  return (await login.finish(`/callback?${query}`, pending)).accessToken;
}

describe("a server laid out like Google's", () => {
  async function google() {
    const apis = await faultyIdentity(({ path, count, response, url }) => {
      if (path === "/device/code")
        return {
          device_code: "d",
          user_code: "AB-CD",
          verification_url: `${url}/device`,
          expires_in: 60,
          interval: 0.01,
        };
      return count === 2 ? sendJson(response, { error: "authorization_pending" }, 428) : bearer("t");
    });
    const accounts = await faultyIdentity(({ url }) => ({
      issuer: url,
      authorization_endpoint: `${url}/o/oauth2/v2/auth`,
      device_authorization_endpoint: `${apis.url}/device/code`,
      token_endpoint: apis.tokenUrl,
    }));
    return { apis, issuer: accounts.url };
  }

  test("`issuer` alone serves a web sign-in, though the token endpoint is at another origin", async () => {
    const { issuer } = await google();
    expect(await finish(authorizationCode({ ...WEB, issuer }))).toBe("t");
  });

  test("it serves a device sign-in too, whose reply says verification_url", async () => {
    const { apis, issuer } = await google();
    const onPrompt = vi.fn();
    expect(await tokensFrom(deviceCode({ clientId: "tv", clientSecret: "s3cret", issuer, onPrompt }))).toEqual(["t"]);
    expect(onPrompt.mock.calls).toMatchObject([[{ userCode: "AB-CD", verificationUrl: `${apis.url}/device` }]]);
  });

  test("a public issuer cannot choose a private endpoint, and the option that the error advises works", async () => {
    const local = await faultyIdentity(() => bearer("t"));
    const issuer = "https://login.example";
    const metadata = { issuer, authorization_endpoint: `${issuer}/auth`, token_endpoint: local.tokenUrl };
    const stub = async (url, init) => (url.startsWith(issuer) ? Response.json(metadata) : fetch(url, init));
    const options = { ...WEB, issuer, fetch: stub };
    expect(await failure(authorizationCode(options).begin())).toMatchObject({
      code: "NOT_ALLOWED",
      options: ["tokenUrl"],
      message: expect.not.stringContaining("allowedOrigins"),
    });
    expect(await finish(authorizationCode({ ...options, tokenUrl: local.tokenUrl }))).toBe("t");
  });
});

describe("a server laid out like Entra", () => {
  async function entra(asked, published, origin?) {
    const { url } = await faultyIdentity(({ path, url }) =>
      path.endsWith("/token")
        ? bearer("t")
        : {
            issuer: `${origin ?? url}/${published}/v2.0`,
            authorization_endpoint: `${url}/${asked}/oauth2/v2.0/authorize`,
            token_endpoint: `${url}/${asked}/oauth2/v2.0/token`,
          },
    );
    return { url, login: authorizationCode({ ...WEB, issuer: `${url}/${asked}/v2.0` }) };
  }

  test.each([
    ["common", "{tenantid}"],
    ["organizations", "{tenantid}"],
    ["consumers", TENANT],
    ["contoso.example", TENANT],
    [TENANT, TENANT],
  ])("/%s may publish the issuer /%s", async (asked, published) => {
    const { url, login } = await entra(asked, published);
    expect([await finish(login), await finish(login, { iss: `${url}/${TENANT}/v2.0` })]).toEqual(["t", "t"]);
    await expect(finish(login, { iss: `https://other.example/${TENANT}/v2.0` })).rejects.toThrow('"iss"');
  });

  test("another tenant, or another origin, is refused", async () => {
    for (const { login } of [
      await entra(TENANT, OTHER_TENANT),
      await entra("common", "{tenantid}", "https://b.example"),
    ])
      await expect(login.begin()).rejects.toThrow("does not belong there");
    const { url, login } = await entra("contoso.example", TENANT);
    await expect(finish(login, { iss: `${url}/${OTHER_TENANT}/v2.0` })).rejects.toThrow('"iss"');
  });
});

test("with `issuer` and both URLs, a redirect from another issuer is refused before any token request", async () => {
  const identity = await identityServer();
  const urls = { tokenUrl: identity.tokenUrl, authorizationUrl: `${identity.url}/auth` };
  const login = authorizationCode({ ...WEB, ...urls, issuer: identity.url, scopes: "openid" });
  const { url, pending } = await login.begin();
  const back = await identity.browse(url);
  for (const iss of ["https://other.example", `${identity.url}/${TENANT}`, "nonsense"]) {
    const forged = new URL(back);
    forged.searchParams.set("iss", iss);
    expect(await failure(login.finish(forged, pending))).toMatchObject({ code: "UNAUTHENTICATED" });
  }
  expect([identity.grants, back.searchParams.get("iss")]).toEqual([[], identity.url]);
  expect(await identity.find((await login.finish(back, pending)).accessToken)).toBeDefined();
});

test.each([
  ["my-app_1.0", "a~b-c/d=*!", "my-app_1.0:a~b-c/d=*!"],
  ["urn:app", "a+b %é", "urn%3Aapp:a%2Bb%20%25%C3%A9"],
])("Basic escapes in %j and %j only what decoding would change", async (clientId, clientSecret, sent) => {
  const { tokenUrl, requests } = await faultyIdentity(() => bearer("t"));
  await tokensFrom(clientCredentials({ clientId, clientSecret, tokenUrl }));
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa(sent)}`);
});

/** A sign-in on loopback whose browser comes straight back. `redirects` has each address that it was sent to. */
function loopback({ url, tokenUrl }, redirectUri?) {
  const redirects = [];
  function onPrompt({ url: page }) {
    const { redirect_uri, state } = Object.fromEntries(new URL(page).searchParams);
    redirects.push(redirect_uri);
    const back = new URL(redirect_uri);
    back.search = `code=c0de&state=${state}`;
    return fetch(back);
  }
  const auth = authorizationCode({ clientId: "app", tokenUrl, authorizationUrl: url, redirectUri, onPrompt });
  return { auth, redirects };
}

test.each(["", "/", "/back", "?app=1"])(
  "a loopback redirectUri that ends in %j is sent as it was typed",
  async (end) => {
    const spare = await serve(() => {});
    await spare.close();
    for (const port of ["", `:${spare.port}`]) {
      const identity = await faultyIdentity(() => bearer("t"));
      const { auth, redirects } = loopback(identity, `http://127.0.0.1${port}${end}`);
      await tokensFrom(auth);
      expect(redirects).toEqual([`http://127.0.0.1${port || `:${new URL(redirects[0]).port}`}${end}`]);
      expect(identity.requests[0].form.redirect_uri).toBe(redirects[0]);
    }
  },
);

test.each([
  ["temporarily_unavailable", "UNAVAILABLE"],
  ["server_error", "UNAVAILABLE"],
  ["slow_down", "RATE_LIMITED"],
  ["invalid_client", "UNAUTHENTICATED"],
])("a refresh token outlasts the error %s", async (error, code) => {
  const identity = await faultyIdentity(({ count }) => (count === 2 ? { error } : bearer("t", { refresh_token: "r" })));
  const { auth, redirects } = loopback(identity);
  const agent = await open((await guardedAgent(identity, { httpAuthSecurityScheme: { scheme: "bearer" } })).url, {
    auth,
  });
  await agent.send("a");
  skipSeconds(700);
  expect(await failure(agent.send("b"))).toMatchObject({ code, details: { error }, safeToResend: true });
  expect((await agent.send("c")).text).toBe("c");
  expect([redirects.length, identity.requests[2].form.refresh_token]).toEqual([1, "r"]);
});
