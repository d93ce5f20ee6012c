import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A file's new content; undefined removes it. */
export interface Edit {
  path: string;
  content: string | undefined;
}

/** What it takes for a folder to hold these files, and none of the `earlier` ones but them. */
export function editsFor(folder: string, files: Record<string, string>, earlier: string[]): Edit[] {
  return (
    [...new Set([...earlier, ...Object.keys(files)])]
      .map((name) => ({ path: join(folder, name), content: files[name] }))
      // Git may check a file out with CRLF.
      .filter(({ path, content }) => readText(path)?.replaceAll("\r\n", "\n") !== content)
  );
}

/** Makes all of the edits or, if one fails, none. */
export function applyEdits(edits: Edit[]): void {
  const originals = edits.map(({ path }) => ({ path, content: readText(path) }));
  try {
    edits.forEach(write);
  } catch (error) {
    originals.filter(({ path, content }) => readText(path) !== content).forEach(write);
    throw error;
  }
}

export function readText(path: string): string | undefined {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
}

function write({ path, content }: Edit): void {
  mkdirSync(dirname(path), { recursive: true });
  if (content === undefined) rmSync(path);
  else writeFileSync(path, content);
}
