import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { shellWord } from "../../src/cli/output/format.js";
import { faultyAgent, open } from "../support/server.js";
import { BIN, cli, cliJson, mock, start } from "./command.js";

const STEERING = "a\x1b[2J\x1b]0;t\x07\x9b1m\r\b\x7f\u202e\n\nState: forged";

it("lets no text of an agent steer the terminal or pass for a field", async () => {
  const parts = [{ text: STEERING }, { data: { [STEERING]: STEERING } }, { raw: "", filename: STEERING }];
  const script = () => ({ artifact: { artifactId: STEERING, name: STEERING, parts } });
  const { url } = await mock(script, { card: { name: STEERING, description: STEERING } });
  const commands = ["send x", "send x --stream --verbose --debug", "send x --raw", "send x -o json", "card get"];
  for (const command of [...commands, "task list --with-artifacts"]) {
    const { stdout, stderr } = await cli([...command.split(" "), "-a", url]);
    expect(stdout).toContain("\\u001b[2J");
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]|^State: forged/mu);
  }
  expect((await cliJson(["send", "x", "-a", url])).json.task.artifacts[0].parts[0].text).toBe(STEERING);
});

it.skipIf(process.platform === "win32").each(["a b", "$(echo x)", "it's", "`echo x`; *", "~", "=a"])(
  "quotes the id %j for the shell",
  (id) => expect(execFileSync("sh", ["-c", `printf %s ${shellWord(id)}`], { encoding: "utf8" })).toBe(id),
);

it("shows no secret under --debug, even one that the agent echoes", async () => {
  const securitySchemes = {
    key: { apiKeySecurityScheme: { location: "query", name: "key" } },
    token: { httpAuthSecurityScheme: { scheme: "Basic" } },
  };
  const agent = await faultyAgent(
    "JSONRPC",
    (call, index) => {
      const echo = JSON.stringify([call.request.url, call.headers, call.params.token]);
      return index ? call.refuse(-32603, "INTERNAL_ERROR", echo) : call.json({ ...call.params, id: echo });
    },
    { securitySchemes },
  );
  const env = {
    A2ACLI_BEARER: "me:SECRET1",
    A2ACLI_API_KEY: "SECRET/2",
    A2ACLI_SVC_PARAM: "cookie:a=SECRET3; b=SECRET4",
  };
  const args = [
    "task",
    "push-config",
    "create",
    "t",
    `${agent.url}/hook`,
    "--token",
    "SECRET5",
    "--debug",
    "--verbose",
  ];
  for (const reply of ["result", "error"]) {
    const { stderr } = await cli([...args, "--auth-credentials", "SECRET6", "-a", `${agent.url}?k=SECRET7`], { env });
    expect(stderr).toMatch(new RegExp(`< .*"${reply}".*authorization.*\\[redacted]`));
    expect(stderr).not.toMatch(new RegExp(`SECRET|${btoa(env.A2ACLI_BEARER)}`));
  }
  expect((await cli(["config", "show", "-a", `${agent.url}?k=SECRET7`], { env })).stdout).not.toContain("SECRET");
});

it("shows no stored webhook secret under --debug", async () => {
  const { url } = await mock();
  const agent = await open(url);
  const { taskId } = await agent.send("x");
  const authentication = { scheme: "Bearer", credentials: "SECRET" };
  await agent.createTaskPushNotificationConfig({ taskId, url: `${url}/?SECRET`, token: "SECRET", authentication });
  const { stderr } = await cli(["task", "push-config", "list", taskId, "-a", url, "--debug"]);
  expect([stderr.includes('"configs":[{'), stderr.includes("SECRET")]).toEqual([true, false]);
});

const hasScript = /util-linux/.test(spawnSync("script", ["--version"], { encoding: "utf8" }).stdout ?? "");

describe.skipIf(!hasScript)("on a terminal", () => {
  const onTerminal = (...args) =>
    start([`exec ${[process.execPath, BIN, ...args].map(shellWord).join(" ")}`, "/dev/null"], {
      program: ["script", "-qec"],
      env: { TERM: "xterm" },
      input: null,
    });

  it("shows progress, and how to resume after Ctrl-C", async () => {
    const running = onTerminal("send", "slow", "-a", (await mock()).url, "-o", "json");
    await running.shows("s TASK_STATE_WORKING Step");
    running.child.stdin.write("\x03");
    expect(await running.ended).toMatchObject({ status: 130, stdout: expect.stringMatching(/\nResume: .* --wait /) });
  });

  it("chats until Ctrl-D", async () => {
    const running = onTerminal("chat", "-a", (await mock((turn) => (turn.task ? "Done" : { ask: "Which?" }))).url);
    for (const [seen, typed] of Object.entries({ "> ": "hi\r", "Which?": "blue\r", Done: "\x04" })) {
      await running.shows(seen);
      running.child.stdin.write(typed);
    }
    expect(await running.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("--context-id") });
  });
});

it("logs what a 0.3 agent really got and gave under --debug, with a retry and an unreadable body", async () => {
  const task = { kind: "task", id: "t", contextId: "c", status: { state: "completed" } };
  const agent = await faultyAgent(
    "JSONRPC",
    (call, index) => (index ? call.json(task) : call.response.writeHead(503).end("<h1>Busy</h1>")),
    { supportedInterfaces: undefined, protocolVersion: "0.3.0", url: "/a2a" },
  );
  const { status, stderr } = await cli(["task", "get", "t", "-a", agent.url, "--a2a-version", "0.3", "--debug"]);
  expect([status, stderr.includes("GetTask")]).toEqual([0, false]);
  expect(stderr).toMatch(/"tasks\/get".*< 503.*<h1>Busy<\/h1>.*"tasks\/get".*< 200.*"state":"completed"/s);
});
