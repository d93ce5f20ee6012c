import { expect, test } from "vitest";
import { errorLike, failure } from "../support/payloads.js";
import { cardFor, open, sendJson, serve } from "../support/server.js";

const NEW = "/.well-known/agent-card.json";
const OLD = "/.well-known/agent.json";

/** Serves a card, named after its path, at each of the paths. */
async function site(paths: string[], otherwise = (response) => sendJson(response, { detail: "Not Found" }, 404)) {
  const requests = [];
  const server = await serve((request, response) => {
    requests.push(request);
    return paths.includes(request.url)
      ? sendJson(response, cardFor("/rpc", "JSONRPC", { name: request.url }))
      : otherwise(response);
  });
  return { ...server, requests };
}

test.each([
  ["", [NEW, OLD], NEW],
  ["/", [OLD], OLD],
  ["/team/", [`/team${NEW}`, NEW], `/team${NEW}`],
  ["/team", [`/team${OLD}`, NEW], `/team${OLD}`],
  ["/team", [NEW, OLD], NEW],
  ["/cards/7", ["/cards/7", NEW], "/cards/7"],
  ["/a.json?v=2", ["/a.json?v=2"], "/a.json?v=2"],
])("from %j, with cards at %j, the card is %s", async (path, paths, found) => {
  const { url, requests } = await site(paths);
  expect(await open(url + path)).toMatchObject({
    card: { name: found },
    url: `${url}/rpc`,
    binding: "JSONRPC",
    version: "1.0",
    cardIssues: [],
  });
  expect(requests[0].headers["a2a-version"]).toBe("1.0");
});

test("a host or a URL object is a target too, and a supplied card fetches nothing", async () => {
  const { url, port, requests } = await site([NEW]);
  await open(cardFor(url), { auth: undefined, limits: undefined, binding: undefined });
  expect(requests).toEqual([]);
  for (const target of [`127.0.0.1:${port}`, new URL(url), ` ${url}\n`])
    expect((await open(target)).card.name).toBe(NEW);
});

test("an HTML page in place of a card is named, and passed over if a card is found later", async () => {
  const page = (response) => response.end("<!doctype html><title>Welcome</title>");
  expect(await failure(open((await site([], page)).url))).toMatchObject(errorLike("INVALID_CARD", "HTML", NEW));
  expect((await open((await site([OLD], page)).url)).card.name).toBe(OLD);
});

test("with no card, the error lists where we looked", async () => {
  expect(await failure(open(`${(await site([])).url}/team`))).toMatchObject(
    errorLike("INVALID_CARD", `/team${NEW}`, OLD, "404"),
  );
});

test("a locked card under the path is not traded for another agent's at the origin", async () => {
  const { url } = await site([NEW], (response) => sendJson(response, "", 401));
  expect((await failure(open(`${url}/team`))).code).toBe("UNAUTHENTICATED");
});

test("a card is retried, bounded in size and time, and can be aborted", async () => {
  let tries = 0;
  const flaky = await site([], (response) =>
    tries++ ? sendJson(response, cardFor("/rpc")) : sendJson(response, "", 503),
  );
  expect((await open(flaky.url)).card.name).toBe("Test");
  const huge = await site([], (response) =>
    sendJson(response, cardFor("/rpc", "JSONRPC", { description: "x".repeat(2 ** 20) })),
  );
  expect(await failure(open(huge.url))).toMatchObject(errorLike("LIMIT_EXCEEDED", "limits.cardBytes"));
  const silent = await site([], () => {});
  expect(await failure(open(silent.url, { limits: { requestMs: 50 } }))).toMatchObject(
    errorLike("TIMEOUT", "limits.requestMs"),
  );
  expect((await failure(open(silent.url, { signal: AbortSignal.timeout(50) }))).name).toBe("TimeoutError");
});

test.each([
  [undefined, {}, "target"],
  ["", {}, "target"],
  ["ftp://agent.example.com", {}, "http(s)"],
  ["https://me:s3cret@agent.example.com", {}, "`auth`"],
  [cardFor("http://127.0.0.1:9"), { binding: "REST" }, "HTTP+JSON"],
  [cardFor("http://127.0.0.1:9"), { version: "1" }, '"1.0"'],
  [cardFor("http://127.0.0.1:9"), { allowedOrigins: "https://a.example" }, "list"],
])("the target %j with %j is refused", async (target, options, word) => {
  const error = await failure(open(target, options));
  expect(error).toMatchObject(errorLike("INVALID_INPUT", word));
  expect(error.message).not.toContain("s3cret");
});

test.each([
  ["", () => true],
  ["/a2a", (path) => path === "/a2a"],
])("from %j, a card request that is refused with 400 quotes the server's reason", async (path, isRefused) => {
  const { url } = await serve((request, response) =>
    isRefused(request.url)
      ? sendJson(response, { error: { message: "Missing query parameter: assistant_id" } }, 400)
      : sendJson(response, "", 404),
  );
  expect(await failure(open(url + path))).toMatchObject({
    ...errorLike("INVALID_CARD", 'gave HTTP 400: "Missing query parameter: assistant_id"'),
    status: 400,
  });
});
