import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineExtension } from "../../src/index.js";
import { ask, collect, errorLike, failure, said, task } from "../support/payloads.js";
import { cardFor, faultyAgent, HTTP_BINDINGS } from "../support/server.js";

const uri = "https://example.com/ext/budget/v1";
const budget = defineExtension({
  uri,
  metadata: z.object({ cents: z.number() }),
  params: z.object({ most: z.number() }),
});
const slow = defineExtension({
  uri: "urn:slow",
  metadata: v.objectAsync({
    code: v.pipeAsync(
      v.string(),
      v.checkAsync(async (code) => code === "ok"),
    ),
  }),
});
const answer = (call) => call.json(call.method === "GetTask" ? task("COMPLETED") : { task: task("COMPLETED") });

describe.each(HTTP_BINDINGS)("on %s", (binding) => {
  const acts = [
    (agent, options) => agent.send("hi", { ...options, metadata: { own: 1 } }),
    (agent, options) => agent.sendMessage(ask("hi", { metadata: { own: 1 } }), options),
    (agent, options) => collect(agent.sendStreamingMessage(ask("hi", { metadata: { own: 1 } }), options)),
  ];

  test("an extension goes in the header and on the message, and its value in the metadata", async () => {
    const server = await faultyAgent(binding, answer);
    const agent = await server.connect({
      extensions: [budget.with({ cents: 1 }), defineExtension({ uri: "urn:bare" })],
    });
    for (const act of acts) await act(agent, { extensions: ["urn:text", budget.with({ cents: 2 })] });
    await agent.sendMessage(ask());
    await agent.getTask({ id: "t1" });
    const sent = server.calls.map(({ headers, params: { message } }) => [
      headers["a2a-extensions"],
      message?.extensions,
      message?.metadata,
    ]);
    expect(sent).toEqual([
      ...acts.map(() => [`${uri},urn:bare,urn:text`, [uri, "urn:bare"], { own: 1, [uri]: { cents: 2 } }]),
      [`${uri},urn:bare`, [uri, "urn:bare"], { [uri]: { cents: 1 } }],
      [`${uri},urn:bare`, undefined, undefined],
    ]);
  });

  test.each([
    [budget.with({ cents: "2" }), "/cents"],
    [budget.with(undefined), uri],
    [slow.with({ code: "no" }), "/code"],
    [defineExtension({ uri: "urn:any" }).with({ count: 1n }), "JSON"],
    [{ url: uri }, "URI"],
  ])("a wrong value is refused before anything is sent (%#)", async (extension, word) => {
    const server = await faultyAgent(binding, answer);
    const agent = await server.connect();
    for (const act of acts) {
      const error = await failure(act(agent, { extensions: [extension] }));
      expect(error).toMatchObject({ ...errorLike("INVALID_INPUT", word), safeToResend: true });
    }
    expect(server.calls).toEqual([]);
    await agent.send("hi", { extensions: [slow.with({ code: "ok" })] });
    expect(server.calls[0].params.message.metadata).toEqual({ "urn:slow": { code: "ok" } });
  });
});

test("`read` gives the checked metadata of whatever holds it", async () => {
  const metadata = { [uri]: { cents: 5 } };
  const replies = [
    { message: { ...said("hi"), metadata } },
    { task: task("COMPLETED", [], { metadata }) },
    {
      task: task("COMPLETED", [], { status: { state: "TASK_STATE_COMPLETED", message: { ...said("hi"), metadata } } }),
    },
  ];
  const agent = await (
    await faultyAgent("JSONRPC", (call, index) => call.json(replies[index]), { capabilities: {} })
  ).connect();
  for (const _ of replies) expect(await budget.read(await agent.send("hi"))).toEqual({ cents: 5 });
  expect(await budget.read({ text: "a part", metadata })).toEqual({ cents: 5 });
  for (const holder of [undefined, said("hi"), { metadata: {} }]) expect(await budget.read(holder)).toBeUndefined();
  expect(await failure(budget.read({ metadata: { [uri]: { cents: "5" } } }))).toMatchObject({
    ...errorLike("INVALID_RESPONSE", uri),
    issues: [{ path: "/cents" }],
  });
});

test("`params` gives what the card declares", async () => {
  const declaring = (...extensions) => cardFor("/", "JSONRPC", { capabilities: { extensions } });
  expect(await budget.params(declaring({ uri: "urn:other" }, { uri, params: { most: 9 } }))).toEqual({ most: 9 });
  for (const card of [cardFor("/"), declaring({ uri })]) expect(await budget.params(card)).toBeUndefined();
  expect(await failure(budget.params(declaring({ uri, params: {} })))).toMatchObject(
    errorLike("INVALID_CARD", "/most"),
  );
});

test.each([
  [{ uri: "a b" }, "URI"],
  [{ uri, metdata: z.string() }, '"metadata"'],
  [{ uri, params: { type: "object" } }, "Standard Schema"],
])("a definition is checked (%#)", (definition, word) => {
  expect(() => defineExtension(definition)).toThrow(word);
});
