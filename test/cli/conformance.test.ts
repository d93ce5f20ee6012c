import { expect, it, onTestFinished, vi } from "vitest";
import { demoScript } from "../../src/testing/index.js";
import { officialOldAgent } from "../support/official-v03.js";
import { open } from "../support/server.js";
import { cli, cliJson, mock, official, start } from "./command.js";

const withStatus = ({ checks }, wanted) => checks.filter(({ status }) => status === wanted).map(({ id }) => id);

it.each([[[]], [["--a2a-version", "1.0"]]])("passes the mock agent, with a token and %j", async (args) => {
  const agent = await mock(demoScript, { token: "secret", tenant: "acme" });
  const texts = ["--slow-text", "slow", "--question-text", "ask"];
  const { status, json } = await cliJson(["conformance", "-a", agent.url, "--bearer", "secret", ...texts, ...args]);
  expect([status, withStatus(json, "failed")]).toEqual([0, []]);
  expect(json).toMatchObject({ ok: true, failed: 0, warned: 2, passed: withStatus(json, "passed").length });
  expect(withStatus(json, "passed")).toEqual(
    expect.arrayContaining(["unknown-version", "no-credential", "cancel", "follow-up"]),
  );
});

it("prints each check with its id and section, and fails on a warning only under --strict", async () => {
  const args = ["conformance", "-a", (await mock()).url, "--transport", "rest", "--skip", "card-advice"];
  const [plain, strict] = [await cli(args), await cli([...args, "--strict"])];
  expect([plain.status, strict.status]).toEqual([0, 1]);
  expect(plain.stdout).toContain("  pass GetTask gives that task [get-task, §3.1.3]\n");
  expect(plain.stdout).toContain("[card-advice, §8.3] (it was left out)\n");
  expect(plain.stdout).toMatch(
    /WARN An unknown field.*\n {7}SendMessage failed.*\d+ passed, 0 failed, 1 warned, \d+ skipped\.\n$/s,
  );
  expect(strict.stdout).toContain("FAIL An unknown field");
});

it("finds the official server's malformed securitySchemes, and reports them as JUnit", async () => {
  const securitySchemes = { "<token>": { httpAuthSecurityScheme: { scheme: "Bearer" } } };
  const { url } = await official({ card: () => ({ securitySchemes }) });
  const { status, stdout } = await cli(["conformance", "-a", url, "-o", "junit"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /name="The card fits the schema">\s+<failure message="AgentCard \/securitySchemes\/&#60;token/,
  );
  expect(stdout).toMatch(/classname="HTTP\+JSON 1.0 at [^>]+name="SendMessage gives a task or a message"\/>/);
});

it("passes the official 1.x server, with warnings", async () => {
  const { status, json } = await cliJson(["conformance", "-a", (await official({ grpc: true })).url]);
  expect(status).toBe(0);
  expect(withStatus(json, "warned")).toEqual(expect.arrayContaining(["invalid-request", "patch-version"]));
});

it("passes the official 0.3 server, without being told its version", async () => {
  const old = await officialOldAgent();
  onTestFinished(() => old.close());
  const { status, json } = await cliJson(["conformance", "-a", old.url]);
  expect(status).toBe(0);
  expect(json.checks).toContainEqual(expect.objectContaining({ id: "payload-schema", section: "6", status: "passed" }));
});

it("fails when nothing could be checked, and tells misuse and a missing credential apart", async () => {
  const { url } = await mock(demoScript, { token: "secret" });
  expect((await cli(["conformance", "-a", url])).status).toBe(4);
  expect(await cli(["conformance", "-a", url, "--skip", "cancle"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"cancel"'),
  });
  expect(await cli(["conformance", "-a", url, "--transport", "grpc"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("There is no interface to check."),
  });
});

it.skipIf(process.platform === "win32")("cancels its task on Ctrl-C", async () => {
  const agent = await mock();
  const running = start(["conformance", "-a", agent.url, "--text", "slow"]);
  await vi.waitUntil(() => agent.requests.findLastIndex(({ method }) => method === "GetTask") > 1, { timeout: 20_000 });
  running.child.kill("SIGINT");
  expect((await running.ended).status).toBe(130);
  expect((await (await open(agent.url)).listTasks()).tasks).toMatchObject([
    { status: { state: "TASK_STATE_CANCELED" } },
  ]);
});
