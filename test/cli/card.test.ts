import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { cardFor, faultyAgent, listen, sendJson, serve } from "../support/server.js";
import { cli, cliJson, folder, mock, official, start } from "./command.js";

it("finds a card by host, URL, path and file URL", async () => {
  const { url, card } = await mock();
  const cwd = folder({ "card.json": JSON.stringify(card), "cards/a": `\ufeff${JSON.stringify(card)}` });
  const references = [new URL(url).host, `${url}/.well-known/agent-card.json`, "card.json", "cards/a"];
  for (const reference of [...references, pathToFileURL(join(cwd, "card.json")).href])
    expect((await cliJson(["card", "get", "-a", reference], { cwd })).json).toEqual(card);
  expect((await cliJson(["send", "-a", "card.json", "hi"], { cwd })).json.task.artifacts).toHaveLength(1);
});

it("shows the official server's malformed schemes repaired, and fails them under --validate", async () => {
  const securitySchemes = { token: { httpAuthSecurityScheme: { scheme: "Bearer" } } };
  const { url } = await official({ card: () => ({ securitySchemes }) });
  const { stdout } = await cli(["card", "get", "-a", url]);
  expect(stdout).toContain("Streaming: true\n");
  expect(stdout).toContain("Security scheme: token (HTTP Bearer)\n");
  const { status, json } = await cliJson(["card", "get", "-a", url, "--validate"]);
  expect([status, json.error.code]).toEqual([1, "A2ACLI_ERR_CARD_INVALID"]);
  expect(json.error.message).toContain("/securitySchemes/token");
});

it("gets the extended card with a token only if the card offers a scheme for one", async () => {
  const securitySchemes = { token: { httpAuthSecurityScheme: { scheme: "Bearer" } } };
  const offering = await official({ card: () => ({ securitySchemes }) });
  const silent = await official();
  const get = ({ url }, ...args) => cliJson(["card", "get", "-a", url, "--extended", ...args]);
  expect((await get(offering, "--bearer", "token")).json.name).toBe("Test (extended)");
  expect((await get(silent, "--validate")).json.name).toBe("Test (extended)");
  expect((await get(silent, "--bearer", "s3cret")).json.error.message).toContain("no scheme for a bearer token");
});

it.each([
  ["no scheme", {}],
  ["only an API key", { key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } } }],
])("sends a token with the message, but not for the extended card, where the card has %s", async (_, schemes) => {
  const message = { messageId: "m", role: "ROLE_AGENT", parts: [{ text: "hi" }] };
  const card = { securitySchemes: schemes, capabilities: { extendedAgentCard: true } };
  const agent = await faultyAgent("JSONRPC", (call) => call.json({ message }), card);
  expect((await cli(["send", "x", "-a", agent.url, "--bearer", "token"])).status).toBe(0);
  expect(agent.calls.map(({ method, headers }) => [method, headers.authorization])).toEqual([
    ["SendMessage", "Bearer token"],
  ]);
});

it("prints a card as received with --raw, even one that cannot be used", async () => {
  const old = { name: "Old", url: "/a2a", protocolVersion: "0.3.0", preferred_transport: "json-rpc", "x-own": [1] };
  const { url } = await serve((_, response) => sendJson(response, old));
  expect(JSON.parse((await cli(["card", "get", "--raw", "-a", url])).stdout)).toEqual(old);
  const { stdout } = await cli(["card", "get", "--raw", "-a", "c.json"], { cwd: folder({ "c.json": '{"a":1}' }) });
  expect(JSON.parse(stdout)).toEqual({ a: 1 });
});

it("gives each failure its code and exit status", async () => {
  const closed = await listen(() => {});
  await closed.close();
  const empty = await serve((_, response) => sendJson(response, {}, 404));
  const locked = await mock(() => "hi", { token: "right" });
  const cwd = folder({ "bad.json": "{", "other.json": "{}" });
  const cases = [
    [["-a", closed.url], 3, "A2ACLI_ERR_UNREACHABLE"],
    [["-a", empty.url], 3, "A2ACLI_ERR_CARD_NOT_FOUND"],
    [["-a", "gone.json"], 3, "A2ACLI_ERR_CARD_NOT_FOUND"],
    [["-a", "bad.json"], 1, "A2ACLI_ERR_CARD_INVALID"],
    [["-a", "other.json"], 1, "A2ACLI_ERR_CARD_INVALID"],
    [["-a", locked.url], 4, "A2ACLI_ERR_CREDENTIALS_MISSING"],
    [["-a", locked.url, "--bearer", "wrong"], 4, "A2ACLI_ERR_AUTH_FAILED"],
    [["-a", locked.url, "--bearer", "right", "--a2a-version", "9.9"], 1, "VersionNotSupportedError"],
    [[], 2, "A2ACLI_ERR_USAGE"],
  ];
  for (const [args, status, code] of cases)
    expect(await cliJson(["send", "hi", ...args], { cwd })).toMatchObject({ status, json: { error: { code } } });
});

it("takes the first preferred binding on offer, else the card's first", async () => {
  const agent = await mock();
  await cli(["send", "-a", agent.url, "x", "--transport", "grpc", "--transport", "rest", "--transport", "jsonrpc"]);
  await cli(["send", "-a", agent.url, "x", "--transport", "grpc"]);
  expect(agent.requests.map(({ binding }) => binding)).toEqual(["HTTP+JSON", "JSONRPC"]);
});

it("puts a token and a key where the card asks", async () => {
  const securitySchemes = {
    key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
    token: { httpAuthSecurityScheme: { scheme: "bearer" } },
  };
  const securityRequirements = [{ schemes: { key: { list: [] }, token: { list: [] } } }];
  const agent = await mock(() => "hi", { card: { securitySchemes, securityRequirements } });
  await cli(["send", "-a", agent.url, "x"], { env: { A2ACLI_BEARER: "tok", A2ACLI_API_KEY: "key" } });
  await cli(["send", "-a", agent.url, "x", "--bearer", "tok"]);
  const sent = agent.requests
    .filter(({ request }) => request.message)
    .map(({ headers }) => [headers.authorization, headers["x-key"]]);
  expect(sent).toEqual([
    ["Bearer tok", "key"],
    ["Bearer tok", undefined],
  ]);
});

it("sends no credential to another origin that a card names, until it is allowed", async () => {
  const other = await mock();
  const { url } = await serve((_, response) => sendJson(response, cardFor(other.card.supportedInterfaces[0].url)));
  const args = ["send", "x", "-a", url, "--bearer", "token"];
  expect([(await cli(args)).stderr, other.requests]).toEqual([expect.stringContaining("--allow-origin"), []]);
  expect((await cli([...args, "--allow-origin", other.url])).status).toBe(0);
});

it("answers help and --version", async () => {
  expect((await cli(["--help"])).stdout).toMatch(/task push-config create.*default: 2s/s);
  expect((await cli(["help", "task", "get"])).stdout).toBe((await cli(["task", "get", "-h"])).stdout);
  expect((await cli(["-v"])).stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(await cli(["task"])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("task list") });
  expect(await cli(["task", "got"])).toMatchObject({ status: 2, stderr: expect.stringContaining("'task got'") });
});

it("runs a demo server", async () => {
  const server = start(["demo-server", "--port", "0"]);
  await server.shows("URL: ");
  const url = server.seen.stdout.slice("URL: ".length).trim();
  expect((await cli(["send", "-a", url, "Hello", "there"])).stdout).toContain("  Hello there\n");
  expect((await cli(["demo-server", "--port", new URL(url).port])).stderr).toContain("EADDRINUSE");
});

it("validates a 0.3 card as 0.3", async () => {
  const { supportedInterfaces: _, ...shared } = cardFor("");
  const card = { ...shared, protocolVersion: "0.3.0", url: "https://agent.test/a2a", preferredTransport: "JSONRPC" };
  const cwd = folder({ "good.json": JSON.stringify(card), "bad.json": JSON.stringify({ ...card, name: undefined }) });
  const good = await cli(["card", "get", "--validate", "-a", "good.json"], { cwd });
  expect(good).toMatchObject({ status: 0, stdout: expect.stringMatching(/Valid: true\nChecked as: A2A 0.3\n$/) });
  const bad = await cli(["card", "get", "--validate", "-a", "bad.json"], { cwd });
  expect(bad).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/not valid A2A 0.3: .*name/) });
});

it("does not fall back to a 0.3 interface unasked", async () => {
  const down = await listen(() => {});
  await down.close();
  const old = await faultyAgent("JSONRPC", (call) => call.end());
  const supportedInterfaces = [
    { url: down.url, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    { url: old.url, protocolBinding: "JSONRPC", protocolVersion: "0.3" },
  ];
  const cwd = folder({ "card.json": JSON.stringify(cardFor("", "", { supportedInterfaces })) });
  expect([(await cli(["send", "x", "-a", "card.json"], { cwd })).status, old.calls]).toEqual([3, []]);
});

it("gives the flag for each option that an error names, and leaves an agent's words alone", async () => {
  const agent = await faultyAgent("JSONRPC", (call) => call.refuse(-32602, "", "`url` is missing"));
  const { json } = await cliJson(["send", "x", "-a", agent.url]);
  expect([json.error.message, json.error.hint]).toEqual([
    expect.stringContaining("`url` is missing"),
    "Add --debug to see the exchange.",
  ]);
  const small = await cliJson(["card", "get", "-a", agent.url, "--limit", "cardBytes:10"]);
  expect(small.json.error.hint).toContain("--limit cardBytes:<n>");
});
