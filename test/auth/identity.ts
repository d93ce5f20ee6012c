import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { onTestFinished, vi } from "vitest";
import { officialAgent } from "../support/official.js";
import { sendJson, serve } from "../support/server.js";

export const SERVICE = { clientId: "service", clientSecret: "s3cret: +/&=%~" };
// The test's browser stops at this address, and never calls it.
export const WEB = { clientId: "web", clientSecret: "web-secret", redirectUri: "https://app.example/callback" };
export const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";

/** A real authorisation server on loopback, until the current test ends. */
export async function identityServer() {
  // It warns of its development keys and store.
  const warnings = vi.spyOn(console, "warn").mockImplementation(() => {});
  const notices = vi.spyOn(console, "info").mockImplementation(() => {});
  onTestFinished(() => [warnings, notices].forEach((spy) => void spy.mockRestore()));
  const server = await serve((request, response) => handle(request, response));
  const bare = { redirect_uris: [], response_types: [] };
  const provider = new Provider(server.url, {
    clients: [
      { ...bare, client_id: "service", client_secret: SERVICE.clientSecret, grant_types: ["client_credentials"] },
      { ...bare, client_id: "cli", token_endpoint_auth_method: "none", grant_types: [DEVICE_GRANT, "refresh_token"] },
      {
        client_id: "desktop",
        application_type: "native",
        token_endpoint_auth_method: "none",
        redirect_uris: ["http://127.0.0.1/callback"],
        grant_types: ["authorization_code", "refresh_token"],
      },
      {
        client_id: WEB.clientId,
        client_secret: WEB.clientSecret,
        redirect_uris: [WEB.redirectUri],
        grant_types: ["authorization_code", "refresh_token"],
      },
    ],
    pkce: { required: () => true },
    scopes: ["openid", "offline_access", "read", "write"],
    features: { clientCredentials: { enabled: true }, deviceFlow: { enabled: true } },
    ttl: { ClientCredentials: 600, AccessToken: 600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    rotateRefreshToken: true,
  });
  const state = { grants: [], gate: undefined };
  provider.use(async (context, next) => {
    if (context.path === "/token") await state.gate?.();
    await next();
    if (context.path === "/token") state.grants.push({ ...context.oidc.body, status: context.status });
    // The default of 5 s would make every sign-in slow.
    if (context.path === "/device/auth" && context.status === 200) context.body.interval = 0.02;
  });
  const handle = provider.callback();

  async function grantTo(scope) {
    const grant = new provider.Grant({ accountId: "user", clientId: "cli" });
    grant.addOIDCScope(scope);
    return { accountId: "user", grantId: await grant.save(), scope };
  }
  return Object.assign(state, {
    ...server,
    tokenUrl: `${server.url}/token`,
    find: async (token) => (await provider.ClientCredentials.find(token)) ?? (await provider.AccessToken.find(token)),
    /** Does what a person does on the sign-in page. */
    async answer(userCode, error?) {
      const code = await provider.DeviceCode.findByUserCode(userCode.replace("-", ""));
      await Object.assign(code, error ? { error } : await grantTo(code.params.scope)).save();
    },
    /** Does what a person's browser does from the sign-in page on, and gives the address that it is sent back to. */
    async browse(page, login = "user") {
      const cookies = new Map();
      async function visit(url, form?) {
        const headers = { cookie: [...cookies.values()].join("; ") };
        const post = form && { method: "POST", body: new URLSearchParams(form) };
        const response = await fetch(url, { headers, redirect: "manual", ...post });
        for (const [pair] of response.headers.getSetCookie().map((cookie) => cookie.split(";")))
          cookies.set(pair.split("=")[0], pair);
        const html = await response.text();
        const location = response.headers.get("location");
        if (!location && !response.ok) throw new Error(html);
        if (!location)
          return login
            ? visit(url, { prompt: /name="prompt" value="(\w+)"/.exec(html)[1], login })
            : visit(`${url}/abort`);
        const next = new URL(location, url);
        return next.origin === server.url ? visit(next) : next;
      }
      return visit(page);
    },
    async issueRefreshToken() {
      const client = await provider.Client.find("cli");
      return new provider.RefreshToken({
        ...(await grantTo("openid offline_access read")),
        client,
        gty: DEVICE_GRANT,
      }).save();
    },
    revoke: async (refreshToken) => (await provider.RefreshToken.find(refreshToken)).destroy(),
  });
}

export const flows = (name, flow) => ({ oauth2SecurityScheme: { flows: { [name]: { scopes: {}, ...flow } } } });
export const openId = (url) => ({
  openIdConnectSecurityScheme: { openIdConnectUrl: `${url}/.well-known/openid-configuration` },
});

/** The official server behind a check of the token. `seen` has the token of each call that it took. */
export async function guardedAgent(identity, scheme, { scopes = ["read"], lockCard = false } = {}) {
  const seen = [];
  const agent = await officialAgent({
    card: () => ({
      capabilities: { streaming: true },
      securitySchemes: { key: { apiKeySecurityScheme: { location: "header", name: "x-key" } }, oauth: scheme },
      securityRequirements: [{ schemes: { key: {} } }, { schemes: { oauth: { list: scopes } } }],
    }),
    async middleware(request, response, next) {
      if (request.url.startsWith("/.well-known") && !lockCard) return next();
      const token = request.headers.authorization?.replace("Bearer ", "");
      if (!token || !(await identity.find(token))) return sendJson(response, { error: "bad token" }, 401);
      seen.push(token);
      next();
    },
  });
  onTestFinished(() => agent.close());
  return { ...agent, seen };
}

/** A server that answers as its script says, for faults that a real one will not produce. */
export async function faultyIdentity(script, tls?) {
  const requests = [];
  const server = await serve(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    requests.push({ path: request.url, headers: request.headers, form });
    const reply = await script({ path: request.url, form, response, url: server.url, count: requests.length });
    if (reply !== undefined && !response.headersSent) sendJson(response, reply, reply.error ? 400 : 200);
  }, tls);
  return { ...server, requests, tokenUrl: `${server.url}/token`, find: () => true };
}

export const bearer = (access_token, rest = {}) => ({ access_token, token_type: "Bearer", expires_in: 600, ...rest });

/** Moves the clock of the client and the servers, and leaves timers alone. */
export function skipSeconds(seconds) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + seconds * 1000);
}
