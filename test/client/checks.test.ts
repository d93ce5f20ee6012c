import { describe, expect, test } from "vitest";
import { ask, collect, errorLike, failure, task } from "../support/payloads.js";
import { cardFor, faultyAgent, open, sendJson } from "../support/server.js";

describe.each([
  ["no options", {}],
  ["`auth`", { auth: async () => "token" }],
  [
    "an interceptor that waits",
    { interceptors: [(next) => ({ ...next, unary: async (call) => next.unary(await call) })] },
  ],
])("with %s, a request is sent as it was when it was checked", (_, options) => {
  test("though a loop reuses its object, and it is retried", async () => {
    const server = await faultyAgent("JSONRPC", (call, index) =>
      index === 0 ? sendJson(call.response, "", 503) : call.json(task("WORKING", [], { id: call.params.id })),
    );
    const agent = await server.connect(options);
    const request = { id: "" };
    const tasks = ["a", "b", "c"].map((id) => agent.getTask(Object.assign(request, { id })));
    expect((await Promise.all(tasks)).map(({ id }) => id)).toEqual(["a", "b", "c"]);
  });

  test("though its parts change before a stream is read", async () => {
    const server = await faultyAgent("JSONRPC", (call) => call.json({ task: task("COMPLETED") }));
    const agent = await server.connect(options);
    const data = { at: new Date(0), list: [{ n: 1 }], ["__proto__"]: { own: true } };
    const request = ask("", { parts: [{ data }] });
    const written = JSON.stringify(request);
    const [reply, events] = [agent.sendMessage(request), agent.sendStreamingMessage(request)];
    data.at.setTime(1);
    data.list[0].n = Number.NaN;
    request.message.parts.push({ text: "later" });
    await Promise.all([reply, collect(events)]);
    expect(server.calls.map(({ params }) => JSON.stringify(params))).toEqual([written, written]);
  });
});

test.each([
  [{ allowedOrigin: [] }, '"allowedOrigins"'],
  [{ limits: { requestMS: 1 } }, '"limits.requestMs"'],
  [{ tls: { rejectUnauthorised: false } }, '"tls.rejectUnauthorized"'],
  [{ token: "s3cret" }, "auth"],
  [{ streaming: "false" }, "true or false"],
])("connect refuses %j, and names %s", async (options, word) => {
  expect(await failure(open(cardFor("http://127.0.0.1:9"), options))).toMatchObject(errorLike("INVALID_INPUT", word));
});

test("a method refuses an option that it does not know, with the near miss", async () => {
  const server = await faultyAgent("JSONRPC", () => {});
  const agent = await server.connect();
  const options = { timeoutMS: 5 };
  for (const act of [
    agent.getTask({ id: "t1" }, options),
    agent.subscribeToTask({ id: "t1" }, options).next(),
    agent.tasks({}, options).next(),
  ].map(failure))
    expect(await act).toMatchObject(errorLike("INVALID_INPUT", 'Did you mean "timeoutMs"?'));
  expect(server.calls).toEqual([]);
});
