import fc from "fast-check";
import { expect, test } from "vitest";
import { protocol } from "../../generated/protocol.js";
import { parse, validate } from "../../src/validate/index.js";
import { createParse } from "../../src/validate/validator.js";
import { $defs, loosen } from "../payload/loosen.js";
import { arbitrary } from "../support/arbitraries.js";

const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "Hi" }] };
const status = (timestamp) => ({ state: "TASK_STATE_WORKING", timestamp });

test.each([
  ...new Set(Object.values(protocol.methods).flatMap(({ request, response }) => [request, response ?? request])),
])("every form of a %s that protobuf's JSON allows gives the normal one", (type) => {
  let refusedByValidate = 0;
  fc.assert(
    fc.property(arbitrary(type), fc.infiniteStream(fc.boolean()), (clean, coins) => {
      const text = JSON.stringify(loosen($defs[type], clean, () => coins.next().value, "+00:00"));
      const loose = JSON.parse(text);
      if (!validate(type, loose).ok) refusedByValidate++;
      expect(parse(type, loose)).toEqual({ ok: true, value: clean });
      expect(JSON.stringify(loose)).toBe(text);
    }),
    { seed: 5, numRuns: 50 },
  );
  expect(refusedByValidate).toBeGreaterThan(0);
});

test.each([
  ["GetTaskRequest", { id: "t", historyLength: "3", tenant: null }, { id: "t", historyLength: 3 }],
  ["GetTaskRequest", { id: "t", historyLength: null, history_length: "1e1" }, { id: "t", historyLength: 10 }],
  ["Message", { message_id: "m", role: 1, parts: [{ text: "Hi", url: null }] }, message],
  ["Part", { raw: "-_8", media_type: "a/b" }, { raw: "+/8=", mediaType: "a/b" }],
  ["Part", { data: null, metadata: null }, { data: null }],
  ["Part", { data: { snake_case: null }, filename: null }, { data: { snake_case: null } }],
  ["TaskStatus", status("2026-05-01T11:30:00.123456789+02:00"), status("2026-05-01T09:30:00.123456789Z")],
  ["ListTasksResponse", {}, { tasks: [], nextPageToken: "", pageSize: 0, totalSize: 0 }],
  ["Role", 2, "ROLE_AGENT"],
])("a %s of %j is read", (type, given, value) => {
  expect(parse(type, given)).toStrictEqual({ ok: true, value });
});

test.each([
  ["Message", { ...message, role: "user" }, "/role"],
  ["Message", { ...message, role: 9 }, "/role"],
  ["Message", { ...message, role: null }, "/role"],
  ["Message", { ...message, messageId: undefined }, "/messageId"],
  ["Message", { ...message, messageId: "" }, "/messageId"],
  ["Message", { ...message, message_id: "other" }, "/message_id"],
  ["Message", { ...message, parts: null }, "/parts"],
  ["Message", { ...message, parts: [null] }, "/parts/0"],
  ["Message", { ...message, kind: "message" }, "/kind"],
  ["Message", JSON.parse(`{"__proto__":{},${JSON.stringify(message).slice(1)}`), "/__proto__"],
  ["Message", new Map(), ""],
  ["Artifact", { parts: [{ text: "" }] }, "/artifactId"],
  ["Part", { text: "a", data: null }, ""],
  ["Part", { raw: "AAAA\nAAAA" }, "/raw"],
  ["Part", { text: 1 }, "/text"],
  ["TaskStatus", status("2026-05-01T09:30:00"), "/timestamp"],
  ["TaskStatus", status("2026-05-01 09:30:00Z"), "/timestamp"],
  ["TaskStatus", status("2026-05-01T09:30:00+0200"), "/timestamp"],
  ["GetTaskRequest", { id: "t", historyLength: "3.5" }, "/historyLength"],
  ["GetTaskRequest", { id: "t", historyLength: "" }, "/historyLength"],
  ["ListTasksRequest", { pageSize: "101" }, "/pageSize"],
  ["ListTasksRequest", { includeArtifacts: "true" }, "/includeArtifacts"],
  ["SendMessageRequest", message, ""],
])("a %s of %j is refused at %j", (type, given, path) => {
  expect(parse(type, given)).toMatchObject({ ok: false, issues: [{ path }] });
});

test("a normal value is given back itself, and the options are those of validate", () => {
  expect(parse("Message", message).value).toBe(message);
  expect(parse("Message", { ...message, role: 1, later: 1 }, { allowUnknown: true }).value).toEqual({
    ...message,
    later: 1,
  });
  expect(parse("Message", { ...message, role: 1 }, { limits: { depth: 2 } }).ok).toBe(false);
  expect(() => parse("Message", message, { version: "0.3" })).toThrow("version");
  expect(() => parse("message", message)).toThrow('Did you mean "Message"?');
});

test("a revision's own fields are read, and a cycle in a recursive type is an issue", () => {
  const Node = { generation: { type: "int64", number: 1 }, nextNode: { type: "Node", number: 2 } };
  const parseNode = createParse({ messages: { Node }, enums: {}, guards: { Node: () => false } });
  expect(parseNode("Node", { generation: 7, next_node: { generation: "1e2" } }).value).toEqual({
    generation: "7",
    nextNode: { generation: "100" },
  });
  expect(parseNode("Node", { generation: 2 ** 60 }).ok).toBe(false);
  const cycle = {};
  cycle.nextNode = cycle;
  expect(parseNode("Node", cycle).issues[0].message).toContain("limits.depth");
});
