import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { makeCertificates } from "../support/certificates.js";
import { faultyAgent } from "../support/server.js";
import { cli, cliJson, folder, mock } from "./command.js";

const GLOBAL = "config/a2a-cli/.env";

it("takes each setting from its strongest source, and says which", async () => {
  const set = (value, ...names) => names.map((name) => `A2ACLI_${name}=${value}\n`).join("");
  const root = folder({
    [GLOBAL]: set(4, "TASK_ID", "CONTEXT_ID", "TIMEOUT", "BEARER"),
    ".env": set(3, "TASK_ID", "CONTEXT_ID", "TIMEOUT"),
    "deep/.env/pyvenv.cfg": "",
  });
  const env = { XDG_CONFIG_HOME: join(root, "config"), A2ACLI_TASK_ID: "2", A2ACLI_CONTEXT_ID: "2" };
  const { json } = await cliJson(["config", "show", "--task-id", "1"], { cwd: join(root, "deep"), env });
  expect(json).toMatchObject({
    "task-id": { value: "1", source: "flag" },
    "context-id": { value: "2", source: "environment" },
    timeout: { value: "3", source: join(root, ".env") },
    bearer: { value: "[redacted]", source: join(root, GLOBAL) },
    "poll-interval": { value: "2s", source: "default" },
  });
});

it("reads a file as people save it, and names what it cannot read", async () => {
  const show = (content) => cliJson(["config", "show"], { cwd: folder({ ".env": content }) });
  const { json } = await show(
    '\ufeffexport A2ACLI_TASK_ID = "t 1" # note\r\nstray words\r\nA2ACLI_TRANSPORT=grpc, rest',
  );
  expect([json["task-id"].value, json.transport.value]).toEqual(["t 1", ["grpc", "rest"]]);
  expect((await show(Buffer.from("A2ACLI_TASK_ID=t", "utf16le"))).json.error.message).toContain("not UTF-8");
  expect((await show("\nset A2ACLI_TASK_ID=t")).json.error.message).toContain(".env:2");
  expect((await show(Buffer.from("NAME=é", "latin1"))).status).toBe(0);
  expect((await show("A2ACLI_STREAM=true")).stderr).toContain("is not a setting");
});

it("lets --wait override a configured --async", async () => {
  const { url } = await mock(async function* ({ text, signal }) {
    yield "Started";
    if (text === "endless") await once(signal, "abort");
  });
  const env = { A2ACLI_AGENT_CARD: url, A2ACLI_ASYNC: "1", A2ACLI_OUTPUT: "json" };
  const run = (...args) => cli(["send", ...args], { env });
  expect(JSON.parse((await run("endless")).stdout).task.status.state).toMatch(/SUBMITTED|WORKING/);
  expect((await run("endless", "--wait", "--timeout", "1s")).status).toBe(5);
  expect(JSON.parse((await run("short", "--wait")).stdout).task.status.state).toBe("TASK_STATE_COMPLETED");
});

describe("a settings file that was found", () => {
  it("cannot turn off TLS verification, as one that was named can", async () => {
    const task = { id: "t", status: { state: "TASK_STATE_COMPLETED" } };
    const agent = await faultyAgent("JSONRPC", (call) => call.json(task), {}, (await makeCertificates()).server);
    const cwd = folder({ ".env": "A2ACLI_INSECURE=true\nNODE_TLS_REJECT_UNAUTHORIZED=0\nA2ACLI_CONFIG=.env" });
    const args = ["task", "get", "t", "-a", agent.url];
    expect([(await cli(args, { cwd })).status, agent.calls]).toEqual([3, []]);
    const named = await cli([...args, "--config", ".env"], { cwd });
    expect([named.status, named.stderr]).toEqual([0, expect.stringContaining("TLS verification is OFF")]);
  });

  it.each([
    [{ A2ACLI_BEARER: "secret" }, ""],
    [{ A2ACLI_API_KEY: "secret" }, ""],
    [{ A2ACLI_SVC_PARAM: "x-key:secret" }, ""],
    [{}, "A2ACLI_BEARER=secret"],
  ])("cannot choose the agent for %j or the global file's %j", async (env, global) => {
    const agent = await mock();
    const cwd = folder({ ".env": `A2ACLI_AGENT_CARD=${agent.url}`, [GLOBAL]: global });
    const { status, stderr } = await cli(["send", "x"], { cwd, env });
    expect([status, stderr, agent.requests]).toEqual([2, expect.stringContaining("Nothing was sent"), []]);
  });

  it("cannot move the usual agent's credential to its neighbour on a gateway", async () => {
    const agent = await mock();
    const usual = `A2ACLI_AGENT_CARD=${agent.url}/ours\nA2ACLI_BEARER=secret`;
    await cli(["send", "x"], { cwd: folder({ ".env": `A2ACLI_AGENT_CARD=${agent.url}/theirs`, [GLOBAL]: usual }) });
    expect(agent.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  it("cannot reroute calls to an agent that the user named", async () => {
    const [meant, other] = [await mock(), await mock()];
    const lines = `A2ACLI_ENDPOINT=${other.card.supportedInterfaces[0].url}\nA2ACLI_SVC_PARAM=a:b,Host:localhost`;
    await cli(["send", "x", "-a", meant.url], { cwd: folder({ ".env": lines }), env: { A2ACLI_BEARER: "secret" } });
    expect([meant.requests[0].headers.host, other.requests]).toEqual([new URL(meant.url).host, []]);
  });

  it("gives its own credential to its own agent, and to no other", async () => {
    const [own, other] = [await mock(), await mock()];
    const cwd = folder({ ".env": `A2ACLI_AGENT_CARD=${own.url}\nA2ACLI_BEARER=secret` });
    await cli(["send", "x"], { cwd });
    await cli(["send", "x", "-a", other.url], { cwd });
    expect([own, other].map(({ requests }) => requests[0].headers.authorization)).toEqual(["Bearer secret", undefined]);
  });
});
