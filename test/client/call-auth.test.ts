import { expect, test } from "vitest";
import { ask, collect, errorLike, failure, task } from "../support/payloads.js";
import { faultyAgent } from "../support/server.js";

async function setUp(options) {
  const server = await faultyAgent("JSONRPC", (call) => call.json({ task: task("COMPLETED") }));
  const seen = () => server.calls.map(({ headers }) => headers.authorization);
  return { agent: await server.connect({ ...options, streaming: false }), seen };
}

test.each([{ auth: "service" }, { headers: { Authorization: "Bearer service" } }])(
  "with %j, a credential that is undefined is refused on every way to call",
  async (options) => {
    const { agent, seen } = await setUp(options);
    const first = await agent.send("hi", { auth: "ann" });
    for (const missed of [{ auth: undefined }, { headers: { Authorization: undefined } }]) {
      for (const call of [
        () => agent.send("hi", missed),
        () => agent.send("hi", { taskId: "t1", ...missed }),
        () => agent.stream("hi", missed).result(),
        () => agent.resume("t1", missed).result(),
        () => agent.resume("t1", missed).cancel(),
        () => agent.getTask({ id: "t1" }, missed),
        () => collect(agent.sendStreamingMessage(ask(), missed)),
        () => collect(agent.tasks({}, missed)),
        () => first.reply("more", { auth: undefined }),
        () => first.streamReply("more", { auth: undefined }).result(),
      ])
        expect(await failure(call())).toMatchObject(errorLike("INVALID_INPUT", "is undefined"));
    }
    expect(seen()).toEqual(["Bearer ann"]);
  },
);

test("without the key, a call has the connection's credential and a reply has the earlier turn's", async () => {
  const { agent, seen } = await setUp({ auth: "service" });
  await (await agent.send("hi", { headers: { "idempotency-key": undefined } })).reply("more");
  await (await agent.send("hi", { auth: "ann" })).reply("more");
  expect(seen()).toEqual(["Bearer service", "Bearer service", "Bearer ann", "Bearer ann"]);
});

test("where the connection has no credential, an undefined one sends none, even after a turn that had one", async () => {
  const { agent, seen } = await setUp({ auth: undefined, headers: { "x-env": "prod" } });
  await agent.send("hi", { auth: undefined });
  await (await agent.send("hi", { auth: "ann" })).reply("more", { auth: undefined });
  expect(seen()).toEqual([undefined, "Bearer ann", undefined]);
});

test("a call's own Authorization header is not replaced by the connection's `auth`", async () => {
  const { agent, seen } = await setUp({ auth: "service" });
  await agent.send("hi", { headers: { Authorization: "Bearer ann" } });
  await agent.send("hi", { headers: { "x-env": "prod" } });
  expect(seen()).toEqual(["Bearer ann", "Bearer service"]);
});
