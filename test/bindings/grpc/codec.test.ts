import * as sdk from "@a2a-js/sdk";
import { A2AService } from "@a2a-js/sdk/server/grpc";
import * as wire from "@bufbuild/protobuf/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { protocol } from "../../../generated/protocol.js";
import { A2AError } from "../../../src/index.js";
import { readReply } from "../../../src/payload/read-reply.js";
import { arbitrary } from "../../support/arbitraries.js";
import { task } from "../../support/payloads.js";
import { read, write } from "./codec.js";

const official = { ...sdk };
const sides = Object.values(protocol.methods).flatMap(({ key, request, response }) => [
  [request, A2AService[key].requestSerialize, A2AService[key].requestDeserialize],
  ...(response ? [[response, A2AService[key].responseSerialize, A2AService[key].responseDeserialize]] : []),
]);

/** Through the official model, which leaves out empty values. It cannot hold `data: null`. */
const canonical = (type: string, value) =>
  JSON.parse(JSON.stringify(official[type].toJSON(official[type].fromJSON(value))).replaceAll(".000Z", "Z"));

test.each(sides)("%s agrees with the official codec in both directions", (type, serialize, deserialize) => {
  const property = fc.property(arbitrary(type), (given) => {
    fc.pre(!JSON.stringify(given).includes('"data":null'));
    const expected = canonical(type, given);
    expect(canonical(type, official[type].toJSON(deserialize(write(type, given))))).toEqual(expected);
    expect(canonical(type, read(type, serialize(official[type].fromJSON(given))))).toEqual(expected);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test.each([
  ["Part", { data: null }],
  ["Part", { text: "" }],
  ["Part", { raw: "" }],
  ["Part", { text: "\uFEFFa\u0000" }],
  ["Part", JSON.parse('{"data":{"__proto__":{"a":1},"":""}}')],
  ["GetTaskRequest", { id: "t", historyLength: 0 }],
  ["ListTaskPushNotificationConfigsRequest", { taskId: "t", pageSize: -1 }],
  ...[
    "2024-02-29T12:00:00Z",
    "1969-12-31T23:59:59.500Z",
    "0001-01-01T00:00:00.000001Z",
    "9999-12-31T23:59:59.999999999Z",
  ].map((timestamp) => ["TaskStatus", { state: "TASK_STATE_WORKING", timestamp }]),
])("the %s %j comes back exactly", (type, value) => {
  expect(JSON.stringify(read(type, write(type, value)))).toBe(JSON.stringify(value));
});

test("an id is read as itself, whichever came before it", () => {
  const idOf = (bytes) => read("Task", [18, bytes.length, ...bytes]).contextId;
  const ids = ["ab", "ab", "ac", "bc", "b", "", "é", "Ã©", "é", "x".repeat(127), "x".repeat(126)];
  expect(ids.map((id) => idOf(Buffer.from(id)) ?? "")).toEqual(ids);
  expect([Buffer.from("é"), [0xe9], [0xfd]].map(idOf)).toEqual(["é", "\uFFFD", "\uFFFD"]);
});

test("data is written as JSON.stringify would write it, or refused", () => {
  const part = { data: { at: new Date(0), none: undefined, zero: -0 }, metadata: { toJSON: () => ({ a: 1 }) } };
  expect(read("Part", write("Part", part))).toStrictEqual(JSON.parse(JSON.stringify(part)));
  expect(() => write("Part", { text: "\ud83c" })).toThrow("not well-formed Unicode");
});

test("unknown fields are passed over, a repeated message is merged, and the last of a oneof wins", () => {
  const twice = (type, ...values) => read(type, Buffer.concat(values.map((value) => write(type, value))));
  const unknown = new wire.BinaryWriter().tag(99, 2).string("new").tag(98, 0).int32(5).finish();
  expect(read("Task", Buffer.concat([unknown, write("Task", task("WORKING"))]))).toStrictEqual(task("WORKING"));
  expect(twice("StreamResponse", { task: { id: "t" } }, { task: { contextId: "c" } })).toEqual({
    task: { id: "t", contextId: "c" },
  });
  expect(twice("Part", { text: "a" }, { url: "b" })).toStrictEqual({ url: "b" });
  expect(readReply("TaskStatus", read("TaskStatus", [8, 77]), 256, undefined, protocol)).toEqual({
    state: "TASK_STATE_UNSPECIFIED",
  });
});

test("nesting is refused at the limit, however deep it goes", () => {
  const nested = (levels: number) => {
    const writer = new wire.BinaryWriter().tag(4, 2).fork();
    for (let level = 0; level < levels; level++) writer.tag(6, 2).fork().tag(1, 2).fork();
    writer.tag(1, 0).int32(0);
    for (let level = 0; level <= 2 * levels; level++) writer.join();
    return writer.finish();
  };
  expect(JSON.stringify(read("Part", nested(999), 1000))).toContain("[".repeat(999));
  for (const levels of [1000, 20_000]) expect(() => read("Part", nested(levels), 1000)).toThrow("limits.depth");
});

test("damaged bytes give a value or INVALID_RESPONSE, and nothing else", () => {
  const property = fc.property(arbitrary("Task"), fc.nat(), fc.nat(255), fc.boolean(), (given, at, byte, isCut) => {
    const bytes = write("Task", given);
    bytes[at % bytes.length] = byte;
    try {
      read("Task", isCut ? bytes.subarray(0, at % bytes.length) : bytes);
    } catch (error) {
      expect(error instanceof A2AError && error.code).toBe("INVALID_RESPONSE");
    }
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
  expect(() => read("Task", write("Task", task("WORKING")).subarray(0, -1))).toThrow("ends early");
});
