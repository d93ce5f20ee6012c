import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SCHEMA_PATH } from "../../codegen/checkout.js";
import { emitModel } from "../../codegen/emit/model.js";
import { compareSchemas } from "../../codegen/import/changes.js";
import { report } from "../../codegen/import/report.js";
import { revise } from "../../codegen/import/revise.js";
import { schemaText } from "../../codegen/schema.js";
import { schema, scratch, shared } from "./project.js";
import { revisedJson, revisedProto } from "./revision.js";
import { inOlderLayout, into, message, publishedJson, publishedProto, ref, rpc, SHAPES } from "./upstream.js";

async function importing(json, proto, before = schema) {
  const folder = scratch();
  const files = Object.entries({ "a2a.json": json, "a2a.proto": proto }).filter(([, text]) => text !== undefined);
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const inputs = files.map(([name]) => join(folder, name));
  const { schema: after, warnings, hasProto } = await revise(before, { inputs });
  return {
    after,
    warnings,
    changes: compareSchemas(before, after),
    text: schemaText(after),
    report: report(before, after, { hasProto, wantsDescriptions: true }),
  };
}

const committed = readFileSync(SCHEMA_PATH, "utf8");
const [json, proto] = [publishedJson(), publishedProto()];
const onWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const withField = (type, name, shape) =>
  publishedJson(($defs) => Object.assign($defs[type].properties, { [name]: shape }));

describe("the revision that we have", () => {
  test.each([
    ["with its proto", json, proto],
    ["from its proto alone", undefined, proto],
    ["without its proto", json, undefined],
    ["in the older layout", inOlderLayout(json), proto],
    ["in the older layout, without its proto", inOlderLayout(json), undefined],
    ["saved on Windows", onWindows(json), onWindows(proto)],
    ["with CR alone for line ends", json.replaceAll("\n", "\r"), `// A2A\n${proto}`.replaceAll("\n", "\r")],
  ])("changes no byte %s", async (_, json, proto) => {
    expect(await importing(json, proto)).toMatchObject({ text: committed, changes: [] });
  });

  test.skipIf(!existsSync(shared())).each(["v1.0.0", "v1.0.1"])("the published %s changes no byte", async (version) => {
    const published = readFileSync(shared(`spec/a2a-${version}.json`));
    expect((await importing(published)).text).toBe(committed);
    expect((await importing(published, proto)).text).toBe(committed);
  });
});

describe("a revision that adds", () => {
  test("is listed, breaks nobody, and keeps our words and bounds", async () => {
    const { after, changes, text, report } = await importing(revisedJson, revisedProto);
    expect(changes.map(({ text }) => text)).toEqual([
      "added method DozeTask: DozeTaskRequest -> Task, POST /tasks/{taskId}:doze",
      "added method GetNap: GetNapRequest -> Nap, GET /tasks/{taskId}/nap",
      "added DozeTaskRequest: message { tenant, taskId, nap }",
      "added GetNapRequest: message { tenant, taskId, afterTick, like }",
      "added Nap: message { depth, hours, alarms }",
      "added NapDepth: enum { NAP_DEPTH_UNSPECIFIED, NAP_DEPTH_LIGHT }",
      "added Task.tickCount: int64",
      "added Task.nap: Nap",
      "added TaskState.TASK_STATE_DOZING: enum value",
    ]);
    expect(report).toContain("9 changes, 0 breaking");
    expect(report).toMatch(/No description yet.*\n {2}DozeTask\n.*\n {2}Task\.tickCount\n/s);
    expect(report).toContain("TASK_STATE_DOZING counts as still running");
    expect(after.$defs.Task).toMatchObject(schema.$defs.Task);
    expect(after.$defs.TaskState["x-terminal"]).toEqual(schema.$defs.TaskState["x-terminal"]);
    expect(after["x-methods"]).toMatchObject(schema["x-methods"]);
    expect(text).not.toContain("Upstream's words");
    expect((await importing(inOlderLayout(revisedJson), revisedProto)).text).toBe(text);
    expect((await importing(json, proto, after)).text).toBe(committed);
  });

  test("without a proto, says what it could not learn, and learns it later", async () => {
    const { after, report } = await importing(revisedJson);
    expect(after["x-methods"]).toEqual(schema["x-methods"]);
    expect(after.$defs.Task).toMatchObject(schema.$defs.Task);
    expect(after.$defs.Task.properties.tickCount).toMatchObject({
      format: "int64",
      "x-proto-name": "tick_count",
      "x-presence": "implicit",
    });
    expect(after.$defs.GetNapRequest.properties.afterTick["x-presence"]).toBe("optional");
    expect(report).toContain("Task.tickCount: its number, and whether it is required or in a oneof");
    expect(report).toContain("TaskState.TASK_STATE_DOZING: its number");
    expect(emitModel(after)).toContain('tickCount: {"type":"int64","number":NaN}');
    expect(emitModel(after)).toContain('"TASK_STATE_DOZING":NaN');
    const later = await importing(revisedJson, revisedProto, after);
    expect(later.text).toBe((await importing(revisedJson, revisedProto)).text);
  });
});

const REQUIRED = "(google.api.field_behavior) = REQUIRED";

test.each([
  ["removed Part.filename", true, withField("Part", "filename", undefined), ["string filename = 6;", ""]],
  [
    "added Task.owner: string, required",
    true,
    withField("Task", "owner", SHAPES.string),
    into("Task", `string owner = 90 [${REQUIRED}, (google.api.field_behavior) = IMMUTABLE];`),
  ],
  [
    "added Part.html: string, oneof content",
    false,
    withField("Part", "html", SHAPES.string),
    ["oneof content {", "$& string html = 90;"],
  ],
  [
    "added Task.html: string, optional oneof view",
    false,
    withField("Task", "html", SHAPES.string),
    into("Task", "oneof view { string html = 90; }"),
  ],
  [
    "changed Part.filename: type string -> string[]",
    true,
    withField("Part", "filename", { type: "array", items: SHAPES.string }),
    ["string filename", "repeated $&"],
  ],
  ["changed Part.filename: number 6 -> 60", true, json, ["filename = 6", "filename = 60"]],
  ["changed Part.filename: presence implicit -> required", true, json, ["filename = 6", `$& [${REQUIRED}]`]],
  ["changed Message.role: presence required -> implicit", true, json, [`role = 4 [${REQUIRED}]`, "role = 4"]],
  ["changed Part.filename: presence implicit -> optional", false, json, ["string filename", "optional $&"]],
  ["changed Part.filename: deprecated false -> true", false, json, ["filename = 6", "$& [deprecated = true]"]],
  ["changed Role.ROLE_AGENT: number 2 -> 20", true, json, ["ROLE_AGENT = 2", "ROLE_AGENT = 20"]],
  ["removed method CancelTask", true, json, [/rpc CancelTask.*/, ""]],
  ["changed method SendMessage: route POST /message:send -> POST /messages", true, json, [/message:send/g, "messages"]],
  ["changed service: name lf.a2a.v1.A2AService -> lf.a2a.v2.A2AService", true, json, ["a2a.v1", "a2a.v2"]],
  [
    "changed only descriptions, or the order of declarations",
    false,
    json,
    [/(string filename = 6;) (string media_type = 7;)/, "$2 $1"],
  ],
])("%s (breaking: %s)", async (text, breaking, json, edit) => {
  const result = await importing(json, publishedProto(edit));
  expect(result.changes).toEqual([{ text, breaking }]);
  expect(result.report.includes(`BREAKING ${text}`)).toBe(breaking);
});

test("a bound goes with the type that it was for, and the description stays", async () => {
  const { after, report } = await importing(withField("Task", "id", SHAPES.int32));
  expect(after.$defs.Task.properties.id.minLength).toBeUndefined();
  expect(after.$defs.Task.properties.id.description).toBe(schema.$defs.Task.properties.id.description);
  expect(report).toContain("Task.id: bounds minLength:1 -> none");
});

const withMethod = (name, facts) =>
  publishedProto(
    into(
      "A2AService",
      rpc(name, { request: "GetTaskRequest", response: "Task", http: { verb: "GET", path: "/x" }, ...facts }),
    ),
  );
const withProtoField = (text) => publishedProto(into("Task", text));

test.each(
  [
    ["a2a.json: not JSON", json.slice(0, 900)],
    ["a2a.json: this is empty", ""],
    ["a2a.json: this is a web page", "<!doctype html>"],
    ['no "definitions" or "$defs"', "{}"],
    ["not a JSON Schema bundle: Task is not a schema", '{"$defs":{"Task":3}}'],
    ["protocol 0.x", '{"definitions":{"Task":{"properties":{"kind":{"const":"task"}}}}}'],
    ["Task.status has the type TaskStatus, which is not defined", publishedJson(($defs) => delete $defs.TaskStatus)],
    ["GetTask takes GetTaskRequest, which is not a message", publishedJson(($defs) => delete $defs.GetTaskRequest)],
    ["Task is not a plain message", publishedJson(($defs) => Object.assign($defs.Task, { allOf: [ref("Part")] }))],
    ['"Types" cannot be the name of a type', publishedJson(($defs) => Object.assign($defs, { Types: message({}) }))],
    ['"constructor" cannot be the name of a field', withField("Task", "constructor", SHAPES.string)],
    ['"a-b" cannot be the name of a field', withField("Task", "a-b", SHAPES.string)],
    ["Task.x has the shape", withField("Task", "x", { type: "string", maxLength: 3 })],
    ["Task.x has the shape", withField("Task", "x", { anyOf: [{ type: "integer", minimum: 0 }, SHAPES.string] })],
    ["Task.x has the shape", withField("Task", "x", { type: "array", items: { type: "array", items: SHAPES.string } })],
    ["needs the capability streaming, which is gone", withField("AgentCapabilities", "streaming", undefined)],
    ["GetTask would send x.data (Value) in a query string", withField("GetTaskRequest", "x", ref("Part"))],
    ["a2a.proto: illegal", json, proto.slice(0, -9)],
    ["a2a.proto: the proto declares no service", json, 'syntax = "proto3";'],
    ["Task.tickCount is only in the proto", json, revisedProto],
    ["Task.tickCount is only in the JSON", revisedJson, proto],
    [
      "Part.filename is string in the JSON and bytes in the proto",
      json,
      publishedProto(["string filename", "bytes filename"]),
    ],
    ["is not proto3", json, 'syntax = "proto2"; service S {} message A { optional string a = 1; }'],
    ["Task.x has int32 keys", json, withProtoField("map<int32, string> x = 90;")],
    ["a2a.proto: this is not UTF-8", undefined, Buffer.from(proto, "utf16le")],
    ["Give one proto, not both", proto, proto],
    ["Task.x has the type Tsak, which the proto does not declare", undefined, withProtoField("Tsak x = 90;")],
    ["google.protobuf.Any, which is not supported", undefined, withProtoField("google.protobuf.Any x = 90;")],
    ["X uses Tsak, which the proto does not declare", undefined, withMethod("X", { response: "Tsak" })],
    ["the same JSON name as another field", undefined, withProtoField("string contextId = 90;")],
    ["duplicate id 1", json, withProtoField("string x = 1;")],
    ['SendMessage must have body: "*"', json, publishedProto(['body: "*"', 'body: "message"'])],
    [
      "SendMessage has no additional binding POST /{tenant}/message:send",
      json,
      publishedProto(["/{tenant}", "/t/{tenant}"]),
    ],
  ].map(([cause, json, proto]) => ({ cause, json, proto })),
)("refuses: $cause", async ({ cause, json, proto }) => {
  await expect(importing(json, proto)).rejects.toThrow(cause);
});

test.each([
  ["has no google.api.http route", publishedProto(into("A2AService", "rpc X(Task) returns (Task);"))],
  ["streams its requests", withMethod("X", { request: "stream GetTaskRequest" })],
  ["has the route /{id=**}", withMethod("X", { http: { verb: "GET", path: "/{id=**}" } })],
  ["needs a string field name", withMethod("X", { http: { verb: "GET", path: "/{name}" } })],
  ["returns google.longrunning.Operation", withMethod("X", { response: "google.longrunning.Operation" })],
  ["cannot be called close", withMethod("Close")],
  ["the service Other", publishedProto(["service A2A", "service Other {} $&"])],
])("skips with a warning: %s", async (reason, proto) => {
  expect(await importing(undefined, proto)).toMatchObject({
    text: committed,
    warnings: [expect.stringContaining(reason)],
  });
});

test("a name means the nearest declaration, as in protobuf", async () => {
  const nested = "message Part { int32 a = 1; } Part near = 90; .lf.a2a.v1.Part far = 91; v1.Task.Part dotted = 92;";
  const { $defs } = (await importing(undefined, withProtoField(nested))).after;
  const { near, far, dotted } = $defs.Task.properties;
  expect([near, far, dotted, $defs.Message.properties.parts.items].map(({ $ref }) => $ref.slice(8))).toEqual([
    "Task_Part",
    "Part",
    "Task_Part",
    "Part",
  ]);
});

test("a json_name is the field's name, and Empty can be a request", async () => {
  const ping = rpc("Ping", { request: "google.protobuf.Empty", http: { verb: "GET", path: "/ping" } });
  const proto = publishedProto(into("Task", 'string x = 90 [json_name = "y"];'), into("A2AService", ping));
  expect((await importing(undefined, proto)).changes.map(({ text }) => text)).toEqual([
    "added method Ping: Empty -> nothing, GET /ping",
    "added Empty: message {  }",
    "added Task.y: string",
  ]);
});
