import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clientCredentials } from "../../src/auth/index.js";
import { ALL_CHECKS } from "../../src/conformance/checks/all.js";
import { checkAgent, demoScript } from "../../src/testing/index.js";
import { officialAgent } from "../support/official.js";
import { officialOldAgent } from "../support/official-v03.js";
import { failure } from "../support/payloads.js";
import { cardFor, open, sendJson, serve } from "../support/server.js";
import { FOREVER, startMock } from "../testing/support.js";
import { faultyProxy } from "./faulty-proxy.js";
import { faultsOf, script, TEXTS, withStatus } from "./support.js";

const failures = ({ checks }) =>
  checks
    .filter(({ status }) => status === "failed")
    .map(({ group, id, section }) => `${group.split(" ")[0]} ${id} ${section}`);
/** The failures that `strict` adds, apart from those of recommendations. */
async function strictFailures(url, options) {
  const skip = ALL_CHECKS.filter(({ isAdvice }) => isAdvice).map(({ id }) => id);
  return failures(await checkAgent(url, { ...options, strict: true, skip }));
}
const statesOf = async (url) => (await (await open(url)).listTasks()).tasks.map(({ status }) => status.state);

describe("the mock agent passes", () => {
  const capabilities = { streaming: false, pushNotifications: false, extendedAgentCard: false };

  test.each([
    ["as it comes", demoScript, {}, {}],
    ["with every kind of task", script, {}, TEXTS],
    ["when only 1.0 is asked for", script, {}, { version: "1.0" }],
    ["answering directly", () => ({ message: "hi" }), {}, {}],
    ["always asking", () => ({ ask: "Which?" }), {}, {}],
    ["always failing", () => ({ fail: "No" }), {}, {}],
    ["with no capabilities", script, { card: { capabilities } }, TEXTS],
    [
      "with a token and a tenant",
      script,
      { token: "secret", tenant: "acme" },
      { ...TEXTS, auth: async () => "secret" },
    ],
    ["with its token in a header", script, { token: "secret" }, { headers: { authorization: "Bearer secret" } }],
  ])("%s", async (_, agentScript, mockOptions, options) => {
    const mock = await startMock(agentScript, mockOptions);
    const report = await checkAgent(mock.url, options);
    expect([failures(report), report.ok], faultsOf(report)).toEqual([[], true]);
    expect(withStatus(report, "passed")).toEqual(expect.arrayContaining(["unknown-version", "payload-schema"]));
    expect(new Set(mock.requests.map(({ binding }) => binding)).size).toBe(2);
  });
});

describe("the official servers pass, and under `strict` fail where they depart from the specification", () => {
  test.each([undefined, "1.0"])("1.x, with the version %s", async (version) => {
    const agent = await officialAgent({ grpc: true });
    onTestFinished(() => agent.close());
    const report = await checkAgent(agent.url, { ...TEXTS, version });
    expect([failures(report), report.ok], faultsOf(report)).toEqual([[], true]);
    expect(await strictFailures(agent.url, { version })).toEqual([
      // It answers -32602, where the table of section 9.5 has -32600.
      "JSONRPC invalid-request 9.5",
      // It refuses 1.0.99, though patch numbers must not be considered.
      "JSONRPC patch-version 3.6",
      "HTTP+JSON patch-version 3.6",
      "GRPC patch-version 3.6",
    ]);
    expect(withStatus(report, "passed")).toEqual(
      expect.arrayContaining(["subscribers", "webhook-delete", "same-task"]),
    );
  });

  test("0.3", async () => {
    const agent = await officialOldAgent();
    onTestFinished(() => agent.close());
    const report = await checkAgent(agent.url, TEXTS);
    expect([failures(report), report.ok], faultsOf(report)).toEqual([[], true]);
    // Each is a crash, reported as -32603: with no message, and on a subscription to an unknown task.
    expect(await strictFailures(agent.url)).toEqual(["JSONRPC invalid-params 8.1", "HTTP+JSON unknown-task 8.2"]);
    expect(withStatus(report, "passed")).toEqual(
      expect.arrayContaining(["card-schema", "payload-schema", "subscribe"]),
    );
    expect(report.checks.map(({ id }) => id)).not.toContain("list-tasks");
  });
});

describe("what it leaves behind", () => {
  test("no task runs or waits, and no webhook is left or was ever called", async () => {
    const mock = await startMock(script);
    await checkAgent(mock.url, TEXTS);
    const agent = await open(mock.url);
    const { tasks } = await agent.listTasks();
    expect(new Set(tasks.map(({ status }) => status.state))).toEqual(
      new Set(["TASK_STATE_COMPLETED", "TASK_STATE_CANCELED"]),
    );
    for (const { id } of tasks)
      expect((await agent.listTaskPushNotificationConfigs({ taskId: id })).configs ?? []).toEqual([]);
    const registered = mock.requests.filter(({ method }) => method === "CreateTaskPushNotificationConfig");
    expect(registered.map(({ request }) => new URL(request.url).origin)).toEqual(Array(4).fill(mock.url));
    expect(mock.deliveries).toEqual([]);
  });

  test("a webhook is deleted even where a fault stopped its checks", async () => {
    const mock = await startMock(script);
    const url = await faultyProxy(mock.url, {
      result: (result, { method }) => /^GetTaskPush/.test(method) && Object.assign(result, { url: mock.url }),
    });
    await checkAgent(url, { ...TEXTS, binding: "JSONRPC" });
    expect(mock.methods().filter((method) => method.startsWith("Delete"))).toHaveLength(2);
    expect(mock.deliveries).toEqual([]);
  });

  test("an agent that never finishes is not faulty, and its tasks are canceled", async () => {
    const mock = await startMock(() => FOREVER);
    const report = await checkAgent(mock.url, { timeoutMs: 2000, binding: "HTTP+JSON" });
    expect(failures(report), faultsOf(report)).toEqual([]);
    expect(withStatus(report, "passed")).toEqual(expect.arrayContaining(["cancel", "subscribe"]));
    expect(new Set(await statesOf(mock.url))).toEqual(new Set(["TASK_STATE_CANCELED"]));
  });

  test("an abort cancels the task, and then rejects with its reason", async () => {
    const mock = await startMock(() => FOREVER);
    const controller = new AbortController();
    const checking = failure(checkAgent(mock.url, { signal: controller.signal }));
    await vi.waitUntil(() => mock.methods().lastIndexOf("GetTask") > 1, { timeout: 20_000 });
    controller.abort(new Error("Enough"));
    expect((await checking).message).toBe("Enough");
    expect(await statesOf(mock.url)).toEqual(["TASK_STATE_CANCELED"]);
  });
});

describe("options", () => {
  test("a warning fails only under `strict`, and `skip` leaves a check out", async () => {
    const mock = await startMock(script, { token: "secret" });
    const options = { auth: "secret", binding: "JSONRPC", strict: true };
    expect(failures(await checkAgent(mock.url, options))).toEqual(["JSONRPC unknown-field 5.7"]);
    mock.requests.length = 0;
    const report = await checkAgent(mock.url, { ...options, skip: ["unknown-field", "webhook-create"] });
    expect(report.ok).toBe(true);
    expect(mock.methods()).not.toContain("CreateTaskPushNotificationConfig");
  });

  test.each([
    [{ slowtext: "x" }, 'Did you mean "slowText"?'],
    [{ skip: ["patch-verison"] }, 'Did you mean "patch-version"?'],
    [{ skip: "cancel" }, "skip must be a list"],
    [{ text: "" }, "text must be text"],
    [{ timeoutMs: "5s" }, "timeoutMs must be a number"],
    [{ binding: "rest" }, "binding is"],
  ])("%j is refused before anything is sent", async (options, words) => {
    const server = await serve((_, response) => response.end());
    expect(await failure(checkAgent(server.url, options))).toMatchObject({
      code: "INVALID_INPUT",
      message: expect.stringContaining(words),
    });
    expect(server.connections()).toBe(0);
  });

  test("a card may be given as an object", async () => {
    const report = await checkAgent((await startMock(script)).card, { binding: "JSONRPC" });
    expect(report.ok).toBe(true);
    expect(withStatus(report, "skipped")).toEqual(expect.arrayContaining(["card-address", "card-caching"]));
  });

  test("an OAuth token is fetched once, by a request that no check changes", async () => {
    const bodies = [];
    const issuer = await serve(async (request, response) => {
      bodies.push(await text(request));
      sendJson(response, { access_token: "secret", token_type: "Bearer", expires_in: 3600 });
    });
    const auth = clientCredentials({ clientId: "id", clientSecret: "word", tokenUrl: `${issuer.url}/token` });
    const report = await checkAgent((await startMock(script, { token: "secret" })).url, { auth, binding: "JSONRPC" });
    expect(failures(report), faultsOf(report)).toEqual([]);
    expect(bodies).toEqual([expect.stringContaining("grant_type=client_credentials")]);
  });

  test("`debug` shows the replies, and never the credential", async () => {
    const lines = [];
    const mock = await startMock(script, { token: "a-long-secret" });
    await checkAgent(mock.url, { auth: "a-long-secret", binding: "JSONRPC", debug: (line) => lines.push(line) });
    expect(lines.join("\n")).toContain("-32700");
    expect(lines.join("\n")).not.toContain("a-long-secret");
  });

  test("`fetch` carries every HTTP request", async () => {
    const mock = await startMock(script);
    const signed = (url, init) => fetch(url, { ...init, headers: { ...init.headers, "x-signed": "yes" } });
    expect((await checkAgent(mock.url, { fetch: signed })).ok).toBe(true);
    expect(new Set(mock.requests.map(({ headers }) => headers["x-signed"]))).toEqual(new Set(["yes"]));
  });
});

describe("an agent that cannot be checked", () => {
  test("a missing card or credential is an error, not a report", async () => {
    const empty = await serve((_, response) => sendJson(response, {}, 404));
    expect((await failure(checkAgent(empty.url))).code).toBe("INVALID_CARD");
    expect((await failure(checkAgent((await startMock(script, { token: "secret" })).url))).code).toBe(
      "UNAUTHENTICATED",
    );
  });

  test.each([{ binding: "GRPC" }, { version: "0.3" }])("with %j no interface is left, which fails", async (options) => {
    expect(failures(await checkAgent((await startMock(script)).url, options))).toEqual(["Agent interface 8.3.1"]);
  });

  test("a credential does not go to another origin that the card names", async () => {
    const other = await startMock(script);
    const front = await serve((_, response) => sendJson(response, cardFor(`${other.url}/jsonrpc`)));
    const report = await checkAgent(front.url, { auth: "secret" });
    expect(failures(report)).toEqual(["JSONRPC interface 8.3.1"]);
    expect(faultsOf(report)).toContain("allowedOrigins");
    expect(other.requests).toEqual([]);
  });

  test("an interface at another origin is checked where there is no credential to guard", async () => {
    const other = await startMock(script);
    const front = await serve((_, response) => sendJson(response, other.card));
    expect((await checkAgent(front.url, { binding: "JSONRPC" })).ok).toBe(true);
  });

  test("a stream with no end is cut off at limits.runBytes", async () => {
    const mock = await startMock(function* ({ headers }) {
      while (headers.accept === "text/event-stream") yield "word ".repeat(200);
    });
    const report = await checkAgent(mock.url, { binding: "JSONRPC", limits: { runBytes: 50_000 } });
    expect(faultsOf(report)).toContain("send-stream: The stream exceeds limits.runBytes");
  });
});

test("an agent's words stay on one line, and its faults are counted past fifty", async () => {
  const mock = await startMock(script);
  const url = await faultyProxy(mock.url, {
    card(card) {
      for (let index = 0; index < 60; index++) card[`\u001b[2J\n${index}`] = true;
    },
  });
  const [{ faults }] = (await checkAgent(url, { binding: "GRPC" })).checks;
  expect([faults.length, faults.at(-1)]).toEqual([51, "And 10 more."]);
  expect(faults.join()).not.toMatch(/\p{Cc}/u);
});
