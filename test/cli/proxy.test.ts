import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { proxyFor } from "../../src/cli/proxy.js";
import { makeCertificates } from "../support/certificates.js";
import { cardFor, faultyAgent, listen, sendJson, serve } from "../support/server.js";
import { cli, cliJson, folder, mock, official } from "./command.js";

afterEach(() => vi.unstubAllEnvs());

/** A proxy that passes everything to one port on loopback, whatever host is asked for. */
async function proxyTo(url, login?) {
  const port = Number(new URL(url).port);
  const seen = [];
  const isAdmitted = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return !login || headers["proxy-authorization"] === `Basic ${btoa(login)}`;
  };
  const proxy = await serve((request, response) => {
    if (!isAdmitted(request)) return response.writeHead(407).end();
    const { pathname, search } = new URL(request.url);
    const onward = {
      host: "127.0.0.1",
      port,
      path: pathname + search,
      method: request.method,
      headers: request.headers,
    };
    request.pipe(httpRequest(onward, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))));
  });
  proxy.server.on("connect", (request, socket) => {
    if (!isAdmitted(request)) return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(port, "127.0.0.1").on("error", () => {});
    socket
      .on("error", () => {})
      .pipe(onward)
      .pipe(socket);
  });
  return { host: `127.0.0.1:${proxy.port}`, url: proxy.url, seen };
}

it("reaches a plain HTTP agent that only the proxy knows, under --allow-http", async () => {
  const agent = await mock();
  const path = new URL(agent.card.supportedInterfaces[0].url).pathname;
  const proxy = await proxyTo(agent.url);
  const args = ["send", "one two", "-a", "http://agent.test:8080", "--endpoint", `http://agent.test:8080${path}`];
  const env = { HTTP_PROXY: proxy.host };
  const refused = await cli(args, { env });
  expect([refused.status, refused.stderr, proxy.seen]).toEqual([1, expect.stringContaining("--allow-http"), []]);
  const { stdout, stderr } = await cli([...args, "--allow-http"], { env });
  expect([stdout, stderr]).toEqual([expect.stringContaining("  one two\n"), ""]);
  expect(proxy.seen.at(-1)).toBe(`POST http://agent.test:8080${path}`);
});

it("tunnels HTTPS with the proxy's login, and still verifies the certificate under --allow-http", async () => {
  const { ca, server } = await makeCertificates();
  const task = { id: "t", status: { state: "TASK_STATE_COMPLETED" } };
  const agent = await faultyAgent("JSONRPC", (call) => call.json(task), {}, server);
  const proxy = await proxyTo(agent.url, "me:p@ss word");
  const cwd = folder({ "ca.pem": ca });
  const env = { https_proxy: `http://me:p%40ss%20word@${proxy.host}` };
  const get = (flags, more = {}) => cli(["task", "get", "t", "-a", agent.url, ...flags], { env: { ...env, ...more } });
  expect([(await get(["--allow-http"])).status, agent.calls]).toEqual([3, []]);
  expect((await get([], { NODE_EXTRA_CA_CERTS: join(cwd, "ca.pem") })).status).toBe(0);
  expect((await get(["--insecure"])).status).toBe(0);
  expect(new Set(proxy.seen)).toEqual(new Set([`CONNECT 127.0.0.1:${agent.port}`]));
  expect(agent.calls.map(({ headers }) => headers["proxy-authorization"])).toEqual([undefined, undefined]);
});

it("goes directly to a host in NO_PROXY, and otherwise uses gRPC only when asked", async () => {
  const { url } = await official({ grpc: true });
  const proxy = await proxyTo(url);
  const { supportedInterfaces } = (await cliJson(["card", "get", "-a", url])).json;
  const onlyGrpc = supportedInterfaces.filter(({ protocolBinding }) => protocolBinding === "GRPC");
  const site = await serve((_, response) => sendJson(response, cardFor("", "", { supportedInterfaces: onlyGrpc })));
  const env = { ALL_PROXY: proxy.url, NO_PROXY: "example.test, 127.0.0.0/8" };
  for (const agent of [url, site.url]) expect((await cli(["send", "hi", "-a", agent], { env })).status).toBe(0);
  expect(proxy.seen).toEqual([]);
  const cwd = folder({ "card.json": JSON.stringify(cardFor("", "", { supportedInterfaces: onlyGrpc })) });
  const send = (...flags) => cli(["send", "hi", "-a", "card.json", ...flags], { cwd, env: { ALL_PROXY: proxy.url } });
  expect(await send()).toMatchObject({ status: 1, stderr: expect.stringContaining("--transport") });
  expect((await send("--transport", "grpc")).status).toBe(0);
});

it("names the proxy when it is down, refuses, or is no address", async () => {
  const { url } = await mock();
  const down = await listen(() => {});
  await down.close();
  const locked = await proxyTo(url, "me:right");
  for (const [value, status, words] of [
    [down.url, 3, "HTTP_PROXY"],
    [`me:SECRET@${locked.host}`, 2, "Proxy Authentication Required"],
    ["ftp://me:SECRET@127.0.0.1", 2, "HTTP_PROXY"],
  ]) {
    const ended = await cli(["card", "get", "-a", url, "--debug"], { env: { HTTP_PROXY: value } });
    expect(ended).toMatchObject({ status, stderr: expect.stringContaining(words) });
    expect(ended.stderr).not.toContain("SECRET");
  }
});

it.each([
  ["https://a.test", { HTTP_PROXY: "p" }, undefined],
  ["https://a.test", { HTTPS_PROXY: "p", https_proxy: "q", ALL_PROXY: "r" }, "q"],
  ["http://a.test", { HTTPS_PROXY: "p", http_proxy: "", all_proxy: "r" }, "r"],
  ...[
    ["https://a.test", "*", false],
    ["https://b.a.test.", "x,  .A.test", false],
    ["https://a.test", "*.a.test", false],
    ["https://ba.test", "a.test", true],
    ["https://a.test", "a.test:443", false],
    ["https://a.test", "a.test:8443", true],
    ["https://a.test", ",", true],
    ["https://127.1.2.3", "127.1.0.0/16", false],
    ["https://127.2.2.3", "127.1.0.0/16, 2.3, 127.2.2.3/99", true],
    ["https://[::1]:8443", "::1", false],
    ["https://[::1]:8443", "[::1]:8443", false],
  ].map(([url, NO_PROXY, isProxied]) => [url, { HTTPS_PROXY: "p", NO_PROXY }, isProxied ? "p" : undefined]),
])("for %s under %j the proxy is %s", (url, env, proxy) => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect(proxyFor(new URL(url))?.value).toBe(proxy);
});
