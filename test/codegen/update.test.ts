import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { copyProject } from "./project.js";
import { revisedJson, revisedProto } from "./revision.js";
import { publishedJson, publishedProto } from "./upstream.js";

async function serve(files) {
  const server = createServer(({ url }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("--check reads URLs, exits 1 only on a change, and writes nothing", async () => {
  const project = copyProject();
  const before = project.snapshot();
  const url = await serve({
    "/old.json": publishedJson(),
    "/old.proto": publishedProto(),
    "/new.json": revisedJson,
    "/new.proto": revisedProto,
  });
  const check = (name) => project.script("spec:update", "--check", `${url}/${name}.json`, `${url}/${name}.proto`);
  expect(await check("old")).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No changes/) });
  expect(await check("new")).toMatchObject({ code: 1, stdout: expect.stringContaining("added method DozeTask") });
  expect(project.snapshot()).toEqual(before);
});

test("input that cannot be had exits 2, names the cause and shows no secret", async () => {
  const project = copyProject();
  const before = project.snapshot();
  const url = await serve({});
  for (const [args, cause] of [
    [[], "Usage:"],
    [["missing.json"], "missing.json: ENOENT"],
    [[`${url}/a2a.json?token=hunter2`], `${url}/a2a.json: the server answered 404`],
    [[`${url.replace("//", "//me:hunter2@")}/a2a.json`], "cannot hold credentials"],
  ]) {
    const { code, stderr } = await project.script("spec:update", ...args);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toContain("hunter2");
  }
  expect(project.snapshot()).toEqual(before);
});

test("when a generator fails, the schema stays as it was", async () => {
  const project = copyProject();
  project.write("a2a.json", revisedJson);
  project.write("codegen/emit/package.ts", 'export function emitPackage() { throw new Error("out of order"); }');
  const before = project.snapshot();
  expect(await project.script("spec:update", "a2a.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("out of order"),
  });
  expect(project.snapshot()).toEqual(before);
});
