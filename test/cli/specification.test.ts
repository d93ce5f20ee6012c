// The requirements of the CLI specification that no other file of tests runs.
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { cardFor, faultyAgent, sendJson, serve } from "../support/server.js";
import { cli, cliJson, folder, mock, official } from "./command.js";

const task = (state) => ({ id: "t", contextId: "c", status: { state: `TASK_STATE_${state}` } });

it("INTERACT_002: a wrong id fails, points at --debug, and starts no task", async () => {
  const at = ["-a", (await official()).url];
  const { id } = (await cliJson(["send", "ask", ...at])).json.task;
  for (const ids of [
    ["--task-id", "nope"],
    ["--task-id", id, "--context-id", "other"],
  ]) {
    const { status, json } = await cliJson(["send", "blue", ...ids, ...at]);
    expect([status, json.error.hint]).toEqual([1, expect.stringContaining("--debug")]);
  }
  expect((await cliJson(["task", "list", ...at])).json.tasks).toMatchObject([
    { id, status: task("INPUT_REQUIRED").status },
  ]);
});

it("INTERACT_003, INTERACT_005, CONFIG_001: it invents no id, remembers none, and writes no file", async () => {
  const agent = await mock();
  const cwd = folder();
  for (const text of ["ask", "blue"]) await cli(["send", text, "-a", agent.url], { cwd, env: { HOME: cwd } });
  const sent = agent.requests.map(({ request: { message } }) => message.taskId ?? message.contextId);
  expect([sent, readdirSync(cwd)]).toEqual([[undefined, undefined], [".env"]]);
});

it("TASK_POLL_003, AUTH_011: it polls through an unspecified state, and stops at one that needs the user", async () => {
  const states = ["UNSPECIFIED", "UNSPECIFIED", "WORKING"];
  const agent = await faultyAgent("JSONRPC", (call, index) => call.json(task(states[index] ?? "AUTH_REQUIRED")), {
    capabilities: {},
  });
  const { status, json, stderr } = await cliJson(["task", "get", "t", "--wait", "-a", agent.url]);
  expect([status, json, stderr]).toEqual([0, task("AUTH_REQUIRED"), expect.stringContaining("--task-id t")]);
});

it("TASK_POLL_004: it polls when the stream breaks and no subscription is offered", async () => {
  const agent = await faultyAgent("JSONRPC", (call) => {
    if (call.method === "SendStreamingMessage") return call.events({ task: task("WORKING") }).then(call.cut);
    return call.method === "GetTask" ? call.json(task("COMPLETED")) : call.refuse(-32004, "UNSUPPORTED_OPERATION");
  });
  expect((await cliJson(["send", "x", "-a", agent.url])).json.task).toMatchObject(task("COMPLETED"));
});

it.each(["acme", undefined])("TX_003, VER_001: every request has the version, and the tenant %s", async (tenant) => {
  const agent = await mock(undefined, { tenant });
  const { id } = (await cliJson(["send", "slow", "--async", "-a", agent.url])).json.task;
  for (const args of [["get", id], ["list"], ["push-config", "list", id], ["cancel", id], ["subscribe", id]])
    expect((await cli(["task", ...args, "-a", agent.url])).status).toBe(0);
  const seen = agent.requests.map(({ request, headers }) => `${request.tenant} ${headers["a2a-version"]}`);
  expect(new Set(seen)).toEqual(new Set([`${tenant} 1.0`]));
});

it("VER_003: it asks for nothing that the card does not offer", async () => {
  const agent = await faultyAgent("JSONRPC", (call) => call.json({ task: task("COMPLETED") }), { capabilities: {} });
  const codeOf = async (...args) => (await cliJson([...args, "-a", agent.url])).json.error?.code;
  expect(await codeOf("task", "push-config", "list", "t")).toBe("PushNotificationNotSupportedError");
  expect(await codeOf("card", "get", "--extended")).toBe("UnsupportedOperationError");
  expect([await codeOf("send", "x", "--stream"), agent.methods()]).toEqual([undefined, ["SendMessage"]]);
});

it("VER_002: it declares an extension that the card requires, or names the flag", async () => {
  const uri = "https://extensions.test/v1";
  const agent = await mock(() => "hi", { card: { capabilities: { extensions: [{ uri, required: true }] } } });
  expect((await cliJson(["send", "x", "-a", agent.url])).json.error.hint).toContain("--extension");
  expect((await cli(["send", "x", "-a", agent.url, "--extension", uri])).status).toBe(0);
  expect(agent.requests[0].headers["a2a-extensions"]).toBe(uri);
});

it("AUTH_003: --insecure warns that the credential is exposed", async () => {
  const { stderr } = await cli(["send", "x", "-a", (await mock()).url, "--insecure", "--bearer", "s3cret"]);
  expect(stderr).toMatch(/TLS verification is OFF.*credentials/);
});

it.each([
  [false, [undefined]],
  [true, [undefined, "Bearer s3cret"]],
])("AUTH_008: where a card is locked is %s, its requests have %j", async (isLocked, expected) => {
  const seen = [];
  const { url } = await serve(({ headers }, response) => {
    seen.push(headers.authorization);
    sendJson(response, cardFor("https://agent.test"), isLocked && !headers.authorization ? 401 : 200);
  });
  expect([(await cli(["card", "get", "-a", url, "--bearer", "s3cret"])).status, seen]).toEqual([0, expected]);
});

it("DEFAULT_001, AUTH_002: help gives the defaults, and says why a credential belongs in the environment", async () => {
  const { stdout } = await cli(["send", "--help"]);
  for (const flag of ["transport", "wait", "output", "verbose", "a2a-version", "insecure"])
    expect(stdout).toMatch(new RegExp(`--${flag} .*default`));
  expect(stdout).toMatch(/--bearer .*A2ACLI_BEARER keeps it out of ps and history/);
});
