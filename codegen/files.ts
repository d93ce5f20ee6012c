import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SCHEMA_PATH = join(ROOT, "schema", "a2a-schema.json");
export const OLDER_SCHEMA_PATH = join(ROOT, "schema", "a2a-0.3-schema.json");
const GENERATED = join(ROOT, "generated");

/** A file's new content; undefined removes it. */
export interface Edit {
  path: string;
  content: string | undefined;
}

/** What it takes for generated/ to hold exactly these files. */
export function generatedEdits(files: Record<string, string>): Edit[] {
  const present = readdirSync(GENERATED, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(GENERATED, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"));
  return [...new Set([...present, ...Object.keys(files)])]
    .map((name) => ({ path: join(GENERATED, name), content: files[name] }))
    .filter(({ path, content }) => read(path) !== content);
}

/** Makes all of the edits or, if one fails, none. */
export function applyEdits(edits: Edit[]): void {
  const originals = edits.map(({ path }) => ({ path, content: read(path) }));
  try {
    edits.forEach(write);
  } catch (error) {
    originals.filter(({ path, content }) => read(path) !== content).forEach(write);
    throw error;
  }
}

function read(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

function write({ path, content }: Edit): void {
  mkdirSync(dirname(path), { recursive: true });
  if (content === undefined) rmSync(path);
  else writeFileSync(path, content);
}
