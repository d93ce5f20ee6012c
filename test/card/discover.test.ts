import { describe, expect, test } from "vitest";
import { failure } from "../support/payloads.js";
import { cardFor, open, sendJson, serve } from "../support/server.js";

const AT_ORIGIN = "/.well-known/agent-card.json";

/** A host with a public card at its origin, whose endpoint is /rpc. `routes` answers any other path that it has. */
function host(routes) {
  return serve((request, response) => {
    if (request.url === AT_ORIGIN) return sendJson(response, cardFor("/rpc", "JSONRPC", { name: "origin" }));
    const [body, status] = routes[request.url]?.(request) ?? ["", 404];
    sendJson(response, body, status);
  });
}

const locked =
  (status, reply = [cardFor("/own", "JSONRPC", { name: "own" }), 200]) =>
  ({ headers }) =>
    headers.authorization === "Bearer right" ? reply : ["", status];

describe.for([
  ["/v1/card", 401, "UNAUTHENTICATED"],
  ["/agentCard/v1.0", 403, "PERMISSION_DENIED"],
])("a card at %s behind a %i", ([path, status, code]) => {
  test("is fetched with the credential", async () => {
    const { url } = await host({ [path]: locked(status) });
    expect((await open(url + path, { auth: "right" })).card.name).toBe("own");
  });

  test.for([undefined, "wrong"])("is not traded for the origin's when `auth` is %s", async (auth) => {
    const { url } = await host({ [path]: locked(status) });
    expect(await failure(open(url + path, { auth }))).toMatchObject({ code, status });
  });
});

test("a card URL that is failing is not traded for the origin's card", async () => {
  const { url } = await host({ "/v1/card": () => ["", 503], "/locked": locked(401, ["", 500]) });
  const options = { auth: "right", limits: { retries: 0 } };
  expect((await failure(open(`${url}/v1/card`, options))).code).toBe("UNAVAILABLE");
  expect((await failure(open(`${url}/locked`, options))).status).toBe(500);
});

test.for([401, 405, 500])("an endpoint that answers a GET with %i leads to the card that lists it", async (status) => {
  const { url } = await host({ "/rpc": () => ["", status], [`/rpc${AT_ORIGIN}`]: () => ["", 401] });
  expect((await open(`${url}/rpc`)).card.name).toBe("origin");
});
