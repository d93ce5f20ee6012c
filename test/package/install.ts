import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
export const ENTRIES = Object.keys(MANIFEST.exports)
  .filter((entry) => !entry.endsWith(".json"))
  .map((entry) => entry.replace(".", "typed-a2a"));
/** Tracing cannot do without its peer; every other entry must. */
export const PEERLESS_ENTRIES = ENTRIES.filter((entry) => entry !== "typed-a2a/otel");

export async function run(cwd: string, command: string, ...args: string[]) {
  const finished = promisify(execFile)(command, args, { cwd, timeout: 280_000 });
  return (await finished.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))).stdout;
}

/** A new project outside the checkout that depends on `source`, with the programs of fixtures/. */
export async function installInto(folder: string, ...sources: string[]) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  cpSync(join(ROOT, "test/package/fixtures"), folder, { recursive: true });
  await run(folder, "npm", "install", "--prefer-offline", ...sources);
  return folder;
}

/** Packs and installs once for all of the package's checks. */
export async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "typed-a2a-"));
  const name = (await run(ROOT, "npm", "pack", "--silent", "--pack-destination", scratch)).trim().split("\n").at(-1);
  const tarball = join(scratch, name);
  provide("scratch", scratch);
  provide("tarball", tarball);
  provide("project", await installInto(join(scratch, "from-tarball"), tarball));
  return () => rmSync(scratch, { recursive: true });
}
