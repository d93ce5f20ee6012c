import { expect, test } from "vitest";
import packaged from "../../../schema/a2a-schema.json";
import { card, v1 } from "../../validate/samples.js";
import { json, lines, read, run, sse } from "./support.js";

/** A revision in which a task has a generation, and which has one more method. */
function revision() {
  const schema = structuredClone(packaged);
  const generation = { type: "string", format: "int64", "x-proto-name": "generation", "x-number": 20 };
  schema.$defs.Task.properties.generation = generation;
  schema["x-methods"].PeekTask = {
    ...schema["x-methods"].GetTask,
    http: { verb: "GET", path: "/peek/{id}" },
    v03: undefined,
  };
  schema["x-protocol-version"] = "1.1";
  return json(schema);
}

const check = (input, ...args) =>
  read(run(["-", "-o", "json", "--schema", "schema.json", ...args], { "schema.json": revision() }, input));
const task = (generation) => v1.task("completed", { generation }).task;

test("a revision's fields pass only under its schema, which checks their values", () => {
  expect(read(run(["-", "-o", "json"], {}, json(task("4")))).places).toEqual([expect.stringContaining("/generation")]);
  expect(check(json(task("4")))).toMatchObject({ status: 0, payloads: { Task: 1 }, versions: { 1.1: 1 } });
  expect(check(json(task("soon"))).issues).toMatchObject([{ path: "/generation", version: "1.1" }]);
});

test("its methods, streams and cards are checked, and 0.3 as before", () => {
  const call = lines(
    { jsonrpc: "2.0", id: 1, method: "PeekTask", params: { id: "t" } },
    { jsonrpc: "2.0", id: 1, result: task("4") },
  );
  expect(check(call)).toMatchObject({ status: 0, payloads: { GetTaskRequest: 1, Task: 1 } });
  expect(check(sse({ task: task("4") }, v1.status("working"))).rules).toEqual(["event-after-end"]);
  const supportedInterfaces = [{ ...card.supportedInterfaces[0], protocolVersion: "1.1" }];
  expect(check(json({ ...card, supportedInterfaces }), "--strict").status).toBe(0);
  expect(check(json({ kind: "text", text: "Hi" }))).toMatchObject({ status: 0, versions: { 0.3: 1 } });
});

test.each([
  ["is missing", {}],
  ["is not JSON", { "schema.json": "{" }],
  ["is another schema", { "schema.json": '{"type":"object"}' }],
])("a schema that %s is misuse", (_, files) => {
  const { status, stderr } = run(["-", "--schema", "schema.json"], files, "{}");
  expect([status, stderr]).toEqual([2, expect.stringContaining("schema.json")]);
});
