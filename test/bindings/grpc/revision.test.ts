import { Server, ServerCredentials } from "@grpc/grpc-js";
import fc from "fast-check";
import protobuf from "protobufjs";
import { expect, onTestFinished, test } from "vitest";
import { protocol } from "../../../generated/protocol.js";
import { openGrpc } from "../../../src/bindings/grpc/index.js";
import { itemsOf } from "../../../src/core/iterables.js";
import { DEFAULT_LIMITS } from "../../../src/core/limits.js";
import { read, write } from "./codec.js";

// What a later revision may use and the packaged one does not, checked against protobufjs.

const integers = (min: bigint, max: bigint) => fc.bigInt({ min, max });
const signed32 = fc.integer();
const unsigned32 = integers(0n, 2n ** 32n - 1n).map(Number);
const signed64 = integers(-(2n ** 63n), 2n ** 63n - 1n).map(String);
const unsigned64 = integers(0n, 2n ** 64n - 1n).map(String);
const VALUES = {
  string: fc.string(),
  bytes: fc.uint8Array().map((bytes) => Buffer.from(bytes).toString("base64")),
  bool: fc.boolean(),
  double: fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  float: fc.integer({ min: -(2 ** 16), max: 2 ** 16 }).map((value) => value / 4),
  ...{ int32: signed32, sint32: signed32, sfixed32: signed32, uint32: unsigned32, fixed32: unsigned32 },
  ...{ int64: signed64, sint64: signed64, sfixed64: signed64, uint64: unsigned64, fixed64: unsigned64 },
  Colour: fc.constantFrom("NONE", "RED", "DARK"),
};
const enums = { Colour: { NONE: 0, RED: 1, DARK: -2 } };
const LAST_NUMBER = 2 ** 29 - 1;

function both(type: string, packed = true) {
  const { root } = protobuf.parse(`syntax = "proto3";
    enum Colour { NONE = 0; RED = 1; DARK = -2; }
    message M { optional ${type} one = 1; repeated ${type} list = 2 [packed = ${packed}]; map<string, ${type}> map = 3; }`);
  const M = {
    one: { type, number: 1, presence: "optional" },
    list: { type, number: 2, container: "list" },
    map: { type, number: 3, container: "map" },
  };
  const theirs = root.lookupType("M");
  return {
    model: { enums, messages: { M } },
    theirs,
    bytesOf: (value) => theirs.encode(theirs.fromObject(value)).finish(),
  };
}

test.each(Object.entries(VALUES))("%s agrees with protobufjs alone, in a list and in a map", (type, values) => {
  const [packed, unpacked] = [both(type), both(type, false)];
  const { model, theirs } = packed;
  const messages = fc.record({ one: values, list: fc.array(values, { minLength: 1 }), map: fc.record({ k: values }) });
  const property = fc.property(messages, (given) => {
    const ours = write("M", given, model);
    expect(theirs.toObject(theirs.decode(ours), { longs: String, enums: String, bytes: String })).toEqual(given);
    expect(write("M", { list: given.list }, model)).toEqual(Buffer.from(packed.bytesOf({ list: given.list })));
    for (const { bytesOf } of [packed, unpacked]) expect(read("M", bytesOf(given), 9, model)).toEqual(given);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

const model = {
  enums,
  messages: {
    M: {
      wait: { type: "Duration", number: 1 },
      ratio: { type: "float", number: 2 },
      a: { type: "string", number: 3, presence: "oneof", oneof: "first" },
      b: { type: "int32", number: 4, presence: "oneof", oneof: "first" },
      c: { type: "string", number: 5, presence: "optional", oneof: "second" },
      d: { type: "bool", number: 6, presence: "optional", oneof: "second" },
      counts: { type: "sint32", number: 7, container: "list" },
      child: { type: "M", number: 8 },
      sizes: { type: "int64", number: 9, container: "map" },
      waits: { type: "Duration", number: 10, container: "map" },
      last: { type: "string", number: LAST_NUMBER },
      unnumbered: { type: "string", number: Number.NaN },
    },
  },
};
const roundTrip = (...values) => read("M", Buffer.concat(values.map((value) => write("M", value, model))), 9, model);

test.each([
  ...["0s", "3s", "-1.500s", "-0.000001s", "315576000000.000000001s"].map((wait) => ({ wait })),
  ...[0.1, 3.4028235e38, 16777216].map((ratio) => ({ ratio })),
  { b: 0, d: false },
  { child: { child: { last: "x" } } },
])("%j comes back exactly", (value) => {
  expect(roundTrip(value)).toStrictEqual(value);
});

test("a Duration has the same sign in both of its parts", () => {
  const { root } = protobuf.parse(
    `syntax = "proto3"; message D { int64 seconds = 1; int32 nanos = 2; } message M { D wait = 1; }`,
  );
  const M = root.lookupType("M");
  expect(M.toObject(M.decode(write("M", { wait: "-1.5s" }, model)), { longs: Number })).toEqual({
    wait: { seconds: -1, nanos: -500_000_000 },
  });
});

test("a member of a oneof replaces only its own rivals, and packed lists add up", () => {
  expect(roundTrip({ a: "x", c: "y", counts: [1] }, { b: 1, counts: [-2] })).toStrictEqual({
    b: 1,
    c: "y",
    counts: [1, -2],
  });
  expect(roundTrip({ child: { a: "x" } }, { child: { b: 1 } })).toStrictEqual({ child: { b: 1 } });
});

test("a map entry without a value has its type's default", () => {
  const keyOnly = (number: number) => [number * 8 + 2, 3, 10, 1, 107];
  expect(read("M", [...keyOnly(9), ...keyOnly(10)], 9, model)).toEqual({ sizes: { k: "0" }, waits: { k: "0s" } });
});

test("what protobuf cannot carry is refused by name, and a message that holds itself meets limits.depth", () => {
  expect(() => write("M", { unnumbered: "x" }, model)).toThrow("unnumbered has no number");
  expect(() => write("M", { ratio: 1e300 }, model)).toThrow("ratio is too large");
  expect(() => roundTrip(Array.from({ length: 9 }).reduce((child) => ({ child }), {}))).toThrow("limits.depth");
});

test("new unary and streaming methods of another service are called on a real server", async () => {
  const { model, theirs, bytesOf } = both("sint64");
  const codec = {
    requestDeserialize: (bytes) => theirs.decode(bytes),
    responseSerialize: (value) => Buffer.from(bytesOf(value)),
  };
  const server = new Server({ "grpc.default_compression_algorithm": 2 });
  server.addService(
    {
      Count: { ...codec, path: "/next.Service/Count" },
      Each: { ...codec, path: "/next.Service/Each", responseStream: true },
    },
    {
      Count: ({ request }, reply) => reply(null, { one: request.list.length }),
      Each(call) {
        for (const one of call.request.list) call.write({ one });
        call.end();
      },
    },
  );
  const port = await new Promise((resolve) =>
    server.bindAsync("127.0.0.1:0", ServerCredentials.createInsecure(), (_, bound) => resolve(bound)),
  );
  const channel = await openGrpc({
    url: new URL(`http://127.0.0.1:${port}`),
    limits: DEFAULT_LIMITS,
    protocol: { ...protocol, ...model, grpcService: "next.Service" },
  });
  onTestFinished(() => [channel.close(), server.forceShutdown()]);
  const list = ["-9007199254740993", "7"];
  const call = (name: string) => ({ method: { name, request: "M", response: "M" }, request: { list }, headers: {} });

  expect(await channel.unary(call("Count"))).toEqual({ one: "2" });
  const stream = await channel.stream(call("Each"));
  const seen = [];
  for await (const message of itemsOf(() => stream)) seen.push(message);
  expect(seen).toEqual(list.map((one) => ({ one })));
});
