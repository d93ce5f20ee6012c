import { describe, expect, onTestFinished, test } from "vitest";
import { officialAgent } from "../support/official.js";
import { ask, errorLike, failure, task } from "../support/payloads.js";
import { cardFor, faultyAgent, listen, open, sendJson, serve } from "../support/server.js";

const answer = (call) => call.json(call.method === "GetTask" ? task("COMPLETED") : { task: task("COMPLETED") });
const offer = (url, protocolBinding = "JSONRPC", more = {}) => ({
  url,
  protocolBinding,
  protocolVersion: "1.0",
  ...more,
});
const offering = (...supportedInterfaces) => cardFor("", "", { supportedInterfaces });

/** The address of a server that has stopped. */
async function closedUrl() {
  const server = await listen(() => {});
  await server.close();
  return server.url;
}

describe("an interface that cannot be reached", () => {
  test.each(["JSONRPC", "HTTP+JSON", "GRPC"])("on %s gives way to the next, which is then kept", async (binding) => {
    const server = await officialAgent();
    onTestFinished(server.close);
    const working = (await open(server.url, { binding: "HTTP+JSON" })).url;
    const agent = await open(offering(offer(await closedUrl(), binding), offer(working, "HTTP+JSON")));
    expect(agent.binding).toBe(binding);
    const results = await Promise.all([agent.send("echo"), agent.send("echo")]);
    expect(results.map(({ ok }) => ok)).toEqual([true, true]);
    expect(agent).toMatchObject({ binding: "HTTP+JSON", url: working });
  });

  test("gives its call the tenant and version of the next", async () => {
    const server = await faultyAgent("JSONRPC", answer);
    const next = offer(server.url, "JSONRPC", { tenant: "b", protocolVersion: "1.1" });
    await (await open(offering(offer(await closedUrl(), "JSONRPC", { tenant: "a" }), next))).sendMessage(ask());
    expect(server.calls.map(({ params, headers }) => [params.tenant, headers["a2a-version"]])).toEqual([["b", "1.1"]]);
  });

  test("is not traded for one that may not have the credentials, or that `allowedOrigins` leaves out", async () => {
    const [server, down] = [await faultyAgent("JSONRPC", answer), await closedUrl()];
    const card = offering(offer(down), offer(server.url));
    for (const options of [{ auth: "s3cret", allowedOrigins: [down] }, { allowedOrigins: [down] }, { url: down }])
      expect(await failure((await open(card, options)).send("hi"))).toMatchObject({
        code: "UNREACHABLE",
        safeToResend: true,
      });
    expect(server.calls).toEqual([]);
  });

  test("is not given up once a message may have left", async () => {
    const [cutting, spare] = [await faultyAgent("JSONRPC", (call) => call.cut()), await faultyAgent("JSONRPC", answer)];
    const agent = await open(offering(offer(cutting.url), offer(spare.url)));
    expect((await failure(agent.send("hi"))).code).toBe("SEND_INDETERMINATE");
    expect([cutting.calls.length, spare.calls.length]).toEqual([1, 0]);
  });
});

test("where the card chose an address that is down or wrong, the error names `url`", async () => {
  const [down, { url: wrong }] = [await closedUrl(), await serve((_, response) => sendJson(response, "", 404))];
  const { url: cutting } = await serve(({ socket }) => socket.destroy());
  for (const url of [down, wrong, cutting]) {
    const error = await failure((await open(offering(offer(url), offer(await closedUrl())))).sendMessage(ask()));
    expect([error.message, error.options]).toEqual([
      expect.stringContaining(`The card chose the address ${url}/.`),
      ["url"],
    ]);
    expect((await failure((await open(cardFor(url), { url })).sendMessage(ask()))).options).toBeUndefined();
  }
});

test("so does the refusal of a public card that names its server's own localhost", async () => {
  const fetch = async () => Response.json(cardFor("http://localhost:8000/"));
  const error = await failure(open("agent.example.com", { fetch }));
  expect(error).toMatchObject({ code: "NOT_ALLOWED", options: ["allowedOrigins", "url"] });
});

describe("a card that leaves its version in doubt", () => {
  const inDoubt = (url) =>
    cardFor("", "", { supportedInterfaces: [{ url, protocolBinding: "JSONRPC" }], url, protocolVersion: "0.3" });
  const onlyCurrent = (call) => (call.method.includes("/") ? call.refuse(-32601, "") : answer(call));

  test("costs one refused request, and no more once a version has worked", async () => {
    const server = await faultyAgent("JSONRPC", onlyCurrent);
    const agent = await open(inDoubt(server.url));
    await agent.sendMessage(ask());
    await agent.getTask({ id: "t1" });
    const sent = server.calls.map(({ method, headers }) => `${method} ${headers["a2a-version"]}`);
    expect([agent.version, ...sent]).toEqual(["1.0", "message/send 0.3", "SendMessage 1.0", "GetTask 1.0"]);
  });

  test("tries the other version for a method that the first does not have", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.json({ tasks: [] }));
    expect((await (await open(inDoubt(server.url))).listTasks()).tasks).toEqual([]);
  });

  test("sends a message once if the agent fails in any other way", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.refuse(-32603, ""));
    expect((await failure((await open(inDoubt(server.url))).sendMessage(ask()))).code).toBe("INTERNAL_ERROR");
    expect(server.methods()).toEqual(["message/send"]);
  });
});

test("an agent that may be older than 0.2 is named as the cause", async () => {
  const server = await faultyAgent("JSONRPC", (call) => call.refuse(-32601, ""));
  const agent = await open(cardFor("", "", { supportedInterfaces: undefined, url: server.url }));
  expect(await failure(agent.sendMessage(ask()))).toMatchObject(errorLike("METHOD_NOT_FOUND", "tasks/send"));
});

test("where `allowedOrigins` is given, neither a card nor a redirect leads anywhere else", async () => {
  const other = await faultyAgent("HTTP+JSON", answer);
  const naming = await serve((_, response) => sendJson(response, cardFor(other.url, "HTTP+JSON")));
  const redirecting = await serve(({ url }, response) => response.writeHead(302, { location: other.url + url }).end());
  for (const { url } of [naming, redirecting]) {
    expect((await open(url)).binding).toBe("HTTP+JSON");
    expect((await open(url, { allowedOrigins: [other.url] })).binding).toBe("HTTP+JSON");
    const before = other.connections();
    const error = await failure(open(url, { allowedOrigins: ["https://agent.example.com"] }));
    expect(error).toMatchObject({
      ...errorLike("NOT_ALLOWED", other.url),
      options: expect.arrayContaining(["allowedOrigins"]),
    });
    expect(other.connections()).toBe(before);
  }
});
