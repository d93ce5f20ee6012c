import { inspect } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { demoScript } from "../../src/testing/index.js";
import { RemoteAgentError, remoteAgent } from "../../src/tools/index.js";
import { flows, guardedAgent, identityServer, SERVICE } from "../auth/identity.js";
import { failure } from "../support/payloads.js";
import { open, sendJson, serve } from "../support/server.js";
import { FOREVER, startMock } from "../testing/support.js";

function nodeFor(url, options = {}) {
  const node = remoteAgent({ name: "demo", url, ...options });
  onTestFinished(() => node.close());
  return node;
}

test("text, values and bytes go in, and the output comes out", async () => {
  const node = nodeFor((await startMock(demoScript)).url);
  expect(node.name).toBe("demo");
  for (const value of ["two words", { text: "a field" }, [1, 2], 0, false, null])
    expect((await node(value)).output).toEqual(value);
  expect((await node(Buffer.from("abc"))).parts).toEqual([{ raw: "YWJj" }]);
  expect((await failure(node(undefined))).message).toContain("nothing to send");
});

test("an answer's ids carry the conversation on, through a checkpoint", async () => {
  const mock = await startMock(demoScript);
  const node = nodeFor(mock.url);
  const question = await node("ask");
  expect(question).toMatchObject({ done: false, state: "TASK_STATE_INPUT_REQUIRED", output: "What should I echo?" });
  const answer = await node("blue", JSON.parse(JSON.stringify(question)));
  expect(answer).toMatchObject({ done: true, output: "blue", contextId: question.contextId, taskId: undefined });
  expect(mock.requests.at(-1).request.message.taskId).toBe(question.taskId);
  expect(await node("more", answer)).toMatchObject({ output: "more", contextId: question.contextId });
});

test("a failed task throws RemoteAgentError, and a wrong output an A2AError", async () => {
  const node = nodeFor((await startMock(demoScript)).url, { output: z.object({ n: z.coerce.number() }) });
  const error = await failure(node("fail"));
  expect(error).toBeInstanceOf(RemoteAgentError);
  expect(error).toMatchObject({ agent: "demo", state: "TASK_STATE_FAILED", taskId: expect.any(String) });
  expect(error.message).toContain("Failed, as you asked.");
  expect((await node({ n: "3" })).output).toEqual({ n: 3 });
  expect((await failure(node("words"))).code).toBe("NO_DATA_PART");
});

test("it connects on first use, once for all callers, and forgets a failure", async () => {
  const mock = await startMock(demoScript);
  let fetches = 0;
  const front = await serve((_, response) => sendJson(response, mock.card, ++fetches <= 2 ? 503 : 200));
  const node = nodeFor(front.url, { description: "Echoes.", limits: { retries: 0 } });
  const tool = node.asTool();
  expect([tool.name, tool.description, fetches]).toEqual(["a2a__demo", "Echoes.", 0]);
  expect((await failure(node("a"))).code).toBe("UNAVAILABLE");
  expect(await tool.execute({ message: "a" })).toContain("Nothing was sent. It is safe to repeat");
  const [first, second] = await Promise.all([node("a"), tool.execute({ message: "b" })]);
  expect([first.output, second, fetches]).toEqual(["a", expect.stringContaining("\nb\n"), 3]);
  await node.close();
  expect([(await node("c")).output, fetches]).toEqual(["c", 4]);
});

test("one caller's abort while connecting spares the others", async () => {
  const mock = await startMock(demoScript);
  const controller = new AbortController();
  const front = await serve((_, response) => {
    controller.abort(new Error("stop"));
    sendJson(response, mock.card);
  });
  const node = nodeFor(front.url);
  const [aborted, spared] = await Promise.all([failure(node("a", { signal: controller.signal })), node("b")]);
  expect([aborted.message, spared.output, mock.requests.length]).toEqual(["stop", "b", 1]);
});

test("close ends a connection that is still being made", async () => {
  const silent = await serve(() => node.close());
  const node = nodeFor(silent.url);
  expect((await failure(node("a"))).code).toBe("CLOSED");
  await vi.waitFor(() => expect(silent.sockets.size).toBe(0));
});

test("an abort cancels the task", async () => {
  const mock = await startMock(() => FOREVER);
  const controller = new AbortController();
  const call = failure(nodeFor(mock.url)("go", { signal: controller.signal }));
  await vi.waitFor(() => expect(mock.requests).toHaveLength(1));
  controller.abort();
  expect(await call).toBe(controller.signal.reason);
  expect((await (await open(mock.url)).listTasks()).tasks[0].status.state).toBe("TASK_STATE_CANCELED");
});

test("audience and scopes reach a real authorisation server", async () => {
  const identity = await identityServer();
  const { tokenUrl } = identity;
  const agent = await guardedAgent(identity, flows("clientCredentials", { tokenUrl }));
  const node = nodeFor(agent.url, { ...SERVICE, tokenUrl, audience: "travel", scopes: ["read", "write"] });
  expect([(await node("a")).output, (await node("b")).output]).toEqual(["a", "b"]);
  expect(identity.grants).toMatchObject([{ audience: "travel", scope: "read write", status: 200 }]);
});

test.each([
  [{ audience: "travel" }, /`audience`.*needs `clientId` and `clientSecret`/],
  [{ scopes: ["read"], clientId: "id" }, /needs `clientId` and `clientSecret`/],
  [{ scopes: ["read"], auth: "token" }, /`scopes` cannot apply to the credential in `auth`/],
  [{ clientId: "id", clientSecret: "secret" }, /tokenUrl/],
  [{ timeoutMS: 5 }, /Did you mean "timeoutMs"/],
  [{ url: undefined }, /has no `url`/],
  [{ name: "a__b" }, /holds __/],
])("%j is refused at once", (options, message) => {
  expect(() => remoteAgent({ name: "demo", url: "localhost", ...options })).toThrow(message);
});

test("says what is missing when given a bare URL, nothing, or no name", () => {
  for (const given of ["localhost:1", undefined]) expect(() => remoteAgent(given)).toThrow("{ name, url }");
  expect(() => remoteAgent({ url: "localhost:1" })).toThrow("needs a `name`");
});

test("a call takes its own credential and headers, and refuses an option that it would ignore", async () => {
  const mock = await startMock(({ headers }) => `${headers.authorization} ${headers["x-user"]}`);
  const remote = nodeFor(mock.url, { auth: "service" });
  expect((await remote("who", { auth: "ann", headers: { "x-user": "1" } })).text).toBe("Bearer ann 1");
  expect((await failure(remote("who", { contextID: "c" }))).message).toContain('Did you mean "contextId"?');
  expect(() => remote.asTool({ wait: 1 })).toThrow('"wait" is not an option');
  expect(() => remote.asNode({ inputs: String })).toThrow('Did you mean "input"?');
  expect(mock.methods().filter((name) => name.startsWith("Send"))).toHaveLength(1);
});

test("a credential that was not found is refused, by the function and by the node", async () => {
  const mock = await startMock(demoScript);
  const remote = nodeFor(mock.url, { auth: "service" });
  const calls = [remote("go", { auth: undefined }), remote.asNode()({ messages: ["go"] }, { auth: undefined })];
  expect(await Promise.all(calls.map(failure))).toMatchObject([{ code: "INVALID_INPUT" }, { code: "INVALID_INPUT" }]);
  expect(mock.methods()).toEqual(["GetExtendedAgentCard"]);
  expect((await remote.asNode()({ messages: ["go"] }, {})).messages[0].content).toBe("go");
});

test.each([
  ["the connection's", { auth: "s3cret~/token" }, {}],
  ["a provider's", { auth: async () => "s3cret~/token" }, {}],
  ["the call's", {}, { auth: "s3cret~/token" }],
])("%s token, echoed by a failed task, is not in the error as it is logged", async (_, options, call) => {
  const mock = await startMock(({ headers: { authorization } }) => ({
    fail: `Refused ${authorization}, ${encodeURIComponent(authorization)}`,
  }));
  const error = await failure(nodeFor(mock.url, options)("go", call));
  expect(error.message).toContain("Refused");
  expect(inspect(error, { depth: null }) + JSON.stringify(error)).not.toContain("s3cret");
  expect(error.result.text).toContain("s3cret");
});

describe("asNode", () => {
  const user = (content) => ({ role: "user", content });

  test("goes on from its own latest message, and from no other agent's", async () => {
    const mock = await startMock(demoScript);
    const node = nodeFor(mock.url).asNode();
    const [question] = (await node({ messages: [user("ask")] })).messages;
    const [other] = (await nodeFor(mock.url, { name: "other" }).asNode()({ messages: [question, user("hi")] }))
      .messages;
    const [answer] = (await node({ messages: [user("ask"), question, other, user("blue")] })).messages;
    const { a2a_context_id, a2a_task_id } = question.response_metadata;
    expect(other.response_metadata.a2a_context_id).not.toBe(a2a_context_id);
    expect(mock.requests.at(-1).request.message).toMatchObject({ contextId: a2a_context_id, taskId: a2a_task_id });
    expect(answer).toMatchObject({ role: "assistant", content: "blue", response_metadata: { a2a_task_id: undefined } });
    expect((await failure(node({ messages: [question] }))).message).toContain("its own answer");
  });

  test.each([
    ["https://files.example/a.png", { url: "https://files.example/a.png" }],
    ["data:image/png;base64,YWJj", { raw: "YWJj", mediaType: "image/png" }],
    [{ url: "data:image/svg+xml;charset=utf-8;base64,YWJj" }, { raw: "YWJj", mediaType: "image/svg+xml" }],
  ])("sends the image_url %j as a file", async (image_url, part) => {
    const mock = await startMock(() => "seen");
    await nodeFor(mock.url).asNode()({ messages: [user([{ type: "image_url", image_url }])] });
    expect(mock.requests[0].request.message.parts).toEqual([part]);
  });

  test("shows data and files in the message, and keeps them whole beside it", async () => {
    const parts = [{ data: { total: 3 } }, { raw: "YWJj", filename: "a.txt" }];
    const node = nodeFor((await startMock(() => ["Here", ...parts])).url).asNode();
    expect((await node({ messages: ["go"] })).messages).toMatchObject([
      { content: 'Here\n{"total":3}\n[file: "a.txt", 3 bytes, not shown]', response_metadata: { a2a_parts: parts } },
    ]);
  });

  test.each([
    [{ city: "Lisbon" }, "no `messages`"],
    [{ messages: [user("")] }, "no text or file"],
    [{ messages: [user([{ type: "file", fileId: "f1" }])] }, 'a block of type "file"'],
  ])("sends nothing for the state %j", async (state, reason) => {
    const mock = await startMock(demoScript);
    expect((await failure(nodeFor(mock.url).asNode()(state))).message).toContain(reason);
    expect(mock.requests).toEqual([]);
  });
});
