import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDER_SCHEMA_PATH, SCHEMA_PATH } from "../../codegen/checkout.js";
import { loadSchema } from "../../codegen/load.js";
import { protocol } from "../../generated/protocol.js";
import { schema, scratch } from "./project.js";

function saved(text) {
  const path = join(scratch(), "a2a-schema.json");
  writeFileSync(path, text);
  return path;
}

test("a schema that is loaded says what its generated code says", () => {
  const { messages, enums, version, guards } = protocol;
  const { methods, ...rest } = loadSchema(SCHEMA_PATH);
  const typeNames = Object.keys(guards);
  expect(rest).toEqual({ messages, enums, version, typeNames });
  expect(Object.keys(methods)).toEqual(Object.keys(protocol.methods));
});

test("a byte order mark and CRLF change nothing", () => {
  const text = `\uFEFF${JSON.stringify(schema, null, 2).replaceAll("\n", "\r\n")}`;
  expect(loadSchema(saved(text))).toEqual(loadSchema(SCHEMA_PATH));
});

test("a file that cannot serve is named, with the cause", () => {
  const edited = structuredClone(schema);
  edited.$defs.Task.properties.id.maxLength = 9;
  expect(() => loadSchema(saved(JSON.stringify(edited)))).toThrow("Task.id has a value for maxLength");
  expect(() => loadSchema(saved("syntax"))).toThrow(/a2a-schema.json as a schema: .*JSON/);
  expect(() => loadSchema(join(scratch(), "absent.json"))).toThrow("no such file");
  for (const path of [saved("null"), saved('{"$defs":{}}'), OLDER_SCHEMA_PATH])
    expect(() => loadSchema(path)).toThrow("not an a2a-schema.json that `typed-a2a generate` wrote");
});
