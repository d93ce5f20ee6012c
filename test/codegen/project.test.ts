import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateInto } from "../../codegen/project.js";
import { scratch } from "./project.js";
import { ambitiousProto, facts, revisedProto } from "./revision.js";

function project(files = { "a2a.proto": ambitiousProto, "a2a.facts.json": JSON.stringify(facts) }) {
  const root = scratch();
  const out = join(root, "a2a");
  const write = (name, text) => writeFileSync(join(root, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    root,
    out,
    write,
    generate: (job = {}) => generateInto({ inputs: [join(root, "a2a.proto")], out, ...job }),
    files: () => Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "utf8")])),
  };
}

test("the report is against the packaged revision, and then against what was written", async () => {
  const { generate, write } = project();
  const first = await generate();
  expect(first.warnings).toEqual(["Skipped the method Converse, since it streams its requests."]);
  for (const line of ["0 breaking", "version 1.0 -> 1.1", "added error TICK_MISMATCH", "added method WatchDreams"])
    expect(first.report).toContain(line);
  expect(await generate()).toMatchObject({ report: "No changes.", changed: [] });
  write("a2a.proto", ambitiousProto.replace("Numbers numbers = 3;", ""));
  expect((await generate()).report).toMatch(/^1 change, 1 breaking:\n {2}BREAKING removed Dream.numbers/);
});

test("the files depend only on the sources, and not on what was there", async () => {
  const [fresh, used] = [project(), project({ "a2a.proto": revisedProto })];
  await used.generate();
  used.write("a2a.proto", `\uFEFF${ambitiousProto.replaceAll("\n", "\r\n")}`);
  await Promise.all([fresh.generate(), used.generate({ facts: join(fresh.root, "a2a.facts.json") })]);
  expect(used.files()).toEqual(fresh.files());
  expect(fresh.files()["types.ts"]).toMatch(/\* How long it went on.\s+\*\/\s+length\?: Duration;/);
});

test("check writes nothing, and names an edited file but not one checked out with CRLF", async () => {
  const { generate, write, files, out } = project();
  expect((await generate({ check: true })).changed).toHaveLength(3);
  expect(existsSync(out)).toBe(false);
  await generate();
  write("a2a/index.ts", files()["index.ts"].replaceAll("\n", "\r\n"));
  write("a2a/types.ts", `${files()["types.ts"]}// mine\n`);
  const before = files();
  expect((await generate({ check: true })).changed).toEqual([join(out, "types.ts")]);
  expect(files()).toEqual(before);
});

test("a file of the user's is neither overwritten nor removed", async () => {
  const { generate, write, files } = project();
  await generate();
  write("a2a/helpers.ts", "mine");
  await generate({ inputs: [] });
  write("a2a/index.ts", "mine");
  const before = files();
  await expect(generate()).rejects.toThrow("index.ts was not written by this command");
  expect(files()).toEqual({ ...before, "helpers.ts": "mine" });
});

test("a damaged record of the last run is named", async () => {
  const { generate, write, files } = project();
  await generate();
  write("a2a/a2a-schema.json", `${files()["a2a-schema.json"]}>>>>>>> main`);
  await expect(generate()).rejects.toThrow("a2a-schema.json is damaged");
});

test("models of a type that is gone are removed", async () => {
  const { generate, files } = project();
  await generate({ lang: "java" });
  expect(files()).toHaveProperty(["Dream.java"]);
  await generate({ lang: "java", inputs: [] });
  expect(Object.keys(files())).toContain("Part.java");
  expect(Object.keys(files())).not.toContain("Dream.java");
}, 30_000);

test("a language whose models could write invalid parts is not offered", async () => {
  await expect(project().generate({ lang: "swift" })).rejects.toThrow("Choose from python, go, rust, java.");
});

test.each([
  ["{", "not JSON"],
  [[], "must be a JSON object"],
  [{ verison: "1.1" }, "verison is not one of version, errors"],
  [{ version: 1.1 }, 'version must be a string such as "1.1"'],
  [{ errors: { A: -32010 } }, "errors has A, which must be like"],
  [{ errors: { A: { jsonRpc: -32001, grpc: "ABORTED", http: 409 } } }, "same jsonRpc number as TASK_NOT_FOUND"],
  [{ terminalStates: ["DOZING"] }, '"DOZING", which is not a TaskState'],
  [{ terminalStates: ["TASK_STATE_INPUT_REQUIRED"] }, "both terminal and interrupted"],
  [{ capabilities: { Doze: "streaming" } }, "has Doze, which is not a method"],
  [{ capabilities: { DozeTask: "dozing" } }, "must name a bool field of AgentCapabilities"],
])("broken facts change nothing: %j", async (broken, cause) => {
  const { generate, write, files } = project();
  await generate();
  const before = files();
  write("a2a.facts.json", typeof broken === "string" ? broken : JSON.stringify(broken));
  await expect(generate()).rejects.toThrow(new RegExp(`a2a.facts.json: .*${cause}`, "s"));
  expect(files()).toEqual(before);
});
