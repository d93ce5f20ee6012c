import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Edit, editsFor } from "./files.js";

// What only this repository's own scripts need. Nothing here is in the package.

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SCHEMA_PATH = join(ROOT, "schema", "a2a-schema.json");
export const OLDER_SCHEMA_PATH = join(ROOT, "schema", "a2a-0.3-schema.json");
const GENERATED = join(ROOT, "generated");

/** What it takes for generated/ to hold exactly these files. */
export function generatedEdits(files: Record<string, string>): Edit[] {
  const present = readdirSync(GENERATED, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(GENERATED, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"));
  return editsFor(GENERATED, files, present);
}

/** Runs a script's body. A failure is one message and exit code 2, since 1 is how `--check` reports a change. */
export async function runScript(name: string, body: () => Promise<void>): Promise<void> {
  try {
    // npm runs scripts in the project's root, but a path means what it meant where it was typed.
    process.chdir(process.env.INIT_CWD ?? ".");
    await body();
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : error}\nNothing was changed.`);
    process.exitCode = 2;
  }
}
