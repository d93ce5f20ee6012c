import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, filePart, partBytes } from "../../src/index.js";
import { CHUNKS } from "../support/official.js";
import { officialOldAgent, oldCardFor } from "../support/official-v03.js";
import { ask, failure, textOf } from "../support/payloads.js";
import { cardFor, HTTP_BINDINGS, open, sendJson, serve } from "../support/server.js";

async function live(binding, options = {}, onFirst = (_request) => {}) {
  const requests = [];
  const server = await officialOldAgent((request, _, next) => {
    if (!request.url.includes("well-known") && requests.push(request) === 1) onFirst(request);
    next();
  });
  onTestFinished(() => server.close());
  return { server, requests, agent: await open(server.url, { binding, ...options }) };
}

describe.each(HTTP_BINDINGS)("0.3 over %s", (binding) => {
  const sending = (changes) => (agent) => agent.sendMessage(ask("", changes));
  const unsayable = [
    ["ListTasks", (agent) => agent.listTasks({})],
    ["tenant", (agent) => agent.getTask({ id: "t", tenant: "acme" })],
    ["mediaType", sending({ parts: [{ text: "# a", mediaType: "text/markdown" }] })],
    ["filename", sending({ parts: [{ data: {}, filename: "a.json" }] })],
    ["object", sending({ parts: [{ data: [1] }] })],
    ["object", sending({ parts: [{ data: null }] })],
    ["object", sending({ parts: [{ data: new Date() }] })],
    ["role", sending({ role: "ROLE_UNSPECIFIED" })],
    ["mediaType", (agent) => agent.send({ text: "a", mediaType: "text/html" })],
    ...(binding === "JSONRPC"
      ? [["pages", (agent) => agent.listTaskPushNotificationConfigs({ taskId: "t", pageSize: 1 })]]
      : [
          ["referenceTaskIds", sending({ referenceTaskIds: ["r"] })],
          ["metadata", sending({ parts: [{ text: "a", metadata: { a: 1 } }] })],
          ["filename", sending({ parts: [{ url: "https://files.example/a", filename: "a" }] })],
          ["metadata", (agent) => agent.cancelTask({ id: "t", metadata: { a: 1 } })],
        ]),
  ];

  test.each(unsayable)("what it cannot say is refused unsent: %s", async (word, call) => {
    const { agent, requests } = await live(binding);
    const error = await failure(call(agent));
    expect(error.code).toBe("UNSUPPORTED_OPERATION");
    expect(error.message).toMatch(new RegExp(`0\\.3.*${word}`));
    expect(requests.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("a media type that the kind of part implies is accepted", async () => {
    const { agent } = await live(binding);
    const parts = [
      { text: "a", mediaType: "text/plain" },
      { data: {}, mediaType: "application/json" },
    ];
    expect((await agent.send(parts)).parts).toStrictEqual([{ text: "a" }, { data: {} }]);
  });

  test("a send blocks unless asked not to, and keeps to historyLength", async () => {
    const { agent } = await live(binding);
    expect((await agent.sendMessage(ask("drip"))).task.status.state).toBe("TASK_STATE_COMPLETED");
    const { task } = await agent.sendMessage({
      ...ask("drip"),
      configuration: { returnImmediately: true, historyLength: 0 },
    });
    expect([task.status.state === "TASK_STATE_COMPLETED", task.history]).toEqual([false, undefined]);
  });

  test("extensions, credentials and the version travel under 0.3's names", async () => {
    const { agent, requests } = await live(binding, { extensions: ["urn:a"], auth: "secret" });
    await agent.send("echo", { extensions: ["urn:b"] });
    expect(requests.at(-1).headers).toMatchObject({
      "x-a2a-extensions": "urn:a,urn:b",
      "a2a-version": "0.3",
      authorization: "Bearer secret",
    });
    expect(agent.card.name).toBe("Test (extended)");
  });

  test("a run that is cut gives each piece of text once", async () => {
    const { agent, requests } = await live(binding, {}, (request) => setTimeout(() => request.socket.destroy(), 150));
    expect(await textOf(agent.stream("drip"))).toBe(CHUNKS.join(""));
    expect(requests.length).toBeGreaterThan(1);
  });

  test("a file that holds base64 text comes back as it was", async () => {
    const { agent } = await live(binding);
    const bytes = new TextEncoder().encode("APv//g==");
    expect(partBytes((await agent.send(filePart(bytes))).parts[0])).toEqual(bytes);
  });
});

test("`version` refuses to fall back, and JSON-RPC is preferred", async () => {
  const { server, agent } = await live(undefined);
  expect([agent.binding, agent.version]).toEqual(["JSONRPC", "0.3"]);
  expect((await failure(connect(server.url, { version: "1.0" }))).code).toBe("VERSION_NOT_SUPPORTED");
});

test.each(HTTP_BINDINGS)(
  "a card in doubt is tried in both versions on %s, unless `version` decides",
  async (binding) => {
    const { agent: old } = await live(binding);
    const card = cardFor("", "", { supportedInterfaces: [{ url: old.url, protocolBinding: binding }] });
    const agent = await open(card);
    expect([agent.version, (await agent.send("echo")).text, agent.version]).toEqual(["1.0", "echo", "0.3"]);
    expect((await failure((await open(card, { version: "1.0" })).send("echo"))).code).toBe("METHOD_NOT_FOUND");
    expect((await (await open(card, { version: "0.3" })).send("echo")).text).toBe("echo");
  },
);

describe("files from an HTTP+JSON server of unknown make", () => {
  async function answering(
    fileWithBytes: string,
    answerQuestion = (response) => sendJson(response, { message: "Task not found" }, 404),
  ) {
    const posts = [];
    const server = await serve(async (request, response) => {
      if (request.method === "GET") return answerQuestion(response);
      posts.push(JSON.parse(await text(request)));
      sendJson(response, { message: { messageId: "m", role: "ROLE_AGENT", content: [{ file: { fileWithBytes } }] } });
    });
    return { posts, agent: await open(oldCardFor(server.url, "HTTP+JSON")) };
  }

  test("are read and sent as the specification says", async () => {
    const { agent, posts } = await answering("APv//g==");
    const { message } = await agent.sendMessage(ask("", { parts: [{ raw: "AP8=" }] }));
    expect([message.parts, posts[0].message.content]).toEqual([
      [{ raw: "APv//g==" }],
      [{ file: { fileWithBytes: "AP8=" } }],
    ]);
  });

  test("are refused where they could be encoded twice", async () => {
    const error = await failure((await answering("QVB2Ly9nPT0=")).agent.sendMessage(ask()));
    expect(error.code).toBe("INVALID_RESPONSE");
    expect(error.message).toContain("encoded twice");
  });

  test("are encoded twice both ways once its error shows it to be Python 1.x", async () => {
    const details = [{ reason: "TASK_NOT_FOUND", domain: "a2a-protocol.org", metadata: {} }];
    const error = { code: 404, status: "NOT_FOUND", message: "Task not found", details };
    const { agent, posts } = await answering("QVB2Ly9nPT0=", (response) => sendJson(response, { error }, 404));
    const { message } = await agent.sendMessage(ask("", { parts: [{ raw: "AP8=", filename: "a.bin" }] }));
    expect([message.parts, posts[0].message.content]).toEqual([
      [{ raw: "APv//g==" }],
      [{ file: { fileWithBytes: btoa("AP8="), name: "a.bin" } }],
    ]);
  });

  test("a failed question does not hide whether the message left", async () => {
    const { agent, posts } = await answering("QVB2Ly9nPT0=", (response) => response.destroy());
    expect(await failure(agent.sendMessage(ask("", { parts: [{ raw: "AP8=" }] })))).toMatchObject({
      code: "UNREACHABLE",
      sent: false,
    });
    expect(posts).toEqual([]);
    expect((await failure(agent.sendMessage(ask()))).code).toBe("SEND_INDETERMINATE");
    expect(posts).toHaveLength(1);
  });
});

test("a subscription on HTTP+JSON has no query", async () => {
  const { agent, requests } = await live("HTTP+JSON");
  await failure(agent.subscribeToTask({ id: "none" }).next());
  expect(requests[0].originalUrl).toMatch(/\/v1\/tasks\/none:subscribe$/);
});
