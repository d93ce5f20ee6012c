import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { generatedEdits, ROOT } from "../../codegen/checkout.js";
import { emitPackage } from "../../codegen/emit/package.js";
import { applyEdits } from "../../codegen/files.js";
import { protocol } from "../../generated/protocol.js";
import * as validators from "../../generated/validators.js";
import { connect } from "../../src/index.js";
import { copyProject, schema, scratch } from "./project.js";

const parse = (name) =>
  ts.createSourceFile(name, readFileSync(join(ROOT, "generated", name), "utf8"), ts.ScriptTarget.Latest);
const names = Object.keys(schema.$defs);

test("every run writes the committed files, byte for byte", async () => {
  const first = await emitPackage(schema);
  expect(generatedEdits(first).map(({ path }) => path)).toEqual([]);
  expect(await emitPackage(schema)).toEqual(first);
});

test("--check names stale files, and a run restores them", async () => {
  const project = copyProject();
  const clean = project.snapshot();
  project.write("generated/types.ts", "");
  project.write("generated/stray.ts", "");
  expect(await project.script("codegen", "--check")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/stray.ts, generated.types.ts/),
  });
  expect(project.read("generated/types.ts")).toBe("");
  expect(await project.script("codegen")).toMatchObject({ code: 0 });
  expect(project.snapshot()).toEqual(clean);
}, 120_000);

test("a write that fails undoes those before it", () => {
  const path = join(scratch(), "file");
  writeFileSync(path, "old");
  expect(() =>
    applyEdits([
      { path, content: "new" },
      { path: join(path, "inside"), content: "" },
    ]),
  ).toThrow();
  expect(readFileSync(path, "utf8")).toBe("old");
});

test.each(["types", "validators", "formats", "methods", "model", "protocol", "openapi-paths"])(
  "%s.ts has no `any`",
  (name) => {
    const hasAny = (node) => node.kind === ts.SyntaxKind.AnyKeyword || ts.forEachChild(node, hasAny);
    expect(hasAny(parse(`${name}.ts`))).toBeFalsy();
  },
);

test("each definition has one named type and one guard", () => {
  const declared = parse("types.ts").statements.map(({ name }) => name.text);
  expect(declared.sort()).toEqual([...names, "Types", "TypeName"].sort());
  expect(Object.keys(validators).sort()).toEqual(names.map((name) => `is${name}`).sort());
});

test.each([1900, 2000, 2026, 2028])("a timestamp in %i is valid on just the days that the calendar has", (year) => {
  const pad = (number) => String(number).padStart(2, "0");
  for (let month = 0; month <= 13; month++) {
    for (let day = 0; day <= 32; day++) {
      const text = `${year}-${pad(month)}-${pad(day)}T00:00:00.000Z`;
      expect(validators.isTimestamp(text), text).toBe(new Date(Date.UTC(year, month - 1, day)).toISOString() === text);
    }
  }
});

test.each([{ maxLength: 9 }, { minLength: 2 }, { pattern: "^a" }, { minimum: 1 }])(
  "a constraint that would not be enforced is refused: %j",
  async (constraint) => {
    const edited = structuredClone(schema);
    Object.assign(edited.$defs.Task.properties.id, constraint);
    await expect(emitPackage(edited)).rejects.toThrow(`Task.id has a value for ${Object.keys(constraint)}`);
  },
);

test("no method can take the name of another member of the client", async () => {
  const endpoint = { url: "http://127.0.0.1/never-called", protocolBinding: "JSONRPC", protocolVersion: "1.0" };
  const agent = await connect({ supportedInterfaces: [endpoint] });
  await agent.close();
  const members = Object.keys(agent).filter(
    (key) => !Object.values(protocol.methods).some((method) => method.key === key),
  );
  expect(members).toContain("close");
  for (const member of members) {
    const name = member[0].toUpperCase() + member.slice(1);
    const edited = { ...schema, "x-methods": { [name]: schema["x-methods"].GetTask } };
    await expect(emitPackage(edited)).rejects.toThrow(`${name} cannot be called ${member} on the client`);
  }
});
