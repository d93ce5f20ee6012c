import { execFile } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, SCHEMA_PATH } from "../../codegen/checkout.js";
import { readSchema } from "../../codegen/schema.js";

export const schema = readSchema(SCHEMA_PATH);
export const shared = (path = "") => join(ROOT, "..", "shared", path);

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "typed-a2a-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A copy of the project that a test may regenerate. */
export function copyProject() {
  const root = scratch();
  const folders = ["codegen", "generated", "schema", "src"];
  for (const name of [...folders, "package.json", "tsconfig.json"]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const read = (name) => readFileSync(join(root, name), "utf8");
  const node = (...args) =>
    new Promise((resolve) => {
      const options = { cwd: root, env: { ...process.env, INIT_CWD: root } };
      execFile(process.execPath, args, options, (error, stdout, stderr) =>
        resolve({ code: error ? error.code : 0, stdout, stderr }),
      );
    });
  return {
    root,
    read,
    node,
    write: (name, content) => writeFileSync(join(root, name), content),
    /** Runs one of package.json's scripts, each of which is a `node` command. */
    script: (name, ...args) => node(...JSON.parse(read("package.json")).scripts[name].split(" ").slice(1), ...args),
    snapshot: () =>
      Object.fromEntries(
        folders
          .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
          .filter((entry) => entry.isFile())
          .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
          .map((name) => [name, read(name)]),
      ),
  };
}
