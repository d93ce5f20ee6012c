import { open, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { usageError } from "../failure.js";

export const STDIN = "-";

const CHUNK_BYTES = 2 ** 16;
const IN_A_FOLDER = "**/*.{json,jsonl,ndjson,sse,har}";

export function isUrl(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** The files and URLs that the arguments name, once each. Every argument must name some, or a typo would pass in CI. */
export async function findFiles(inputs: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const input of inputs) {
    const found = await expand(input);
    if (found.length === 0) throw usageError(`no file matches ${JSON.stringify(input)}`);
    for (const file of found.sort()) files.set(file === STDIN || isUrl(file) ? file : resolve(file), file);
  }
  return [...files.values()];
}

async function expand(input: string): Promise<string[]> {
  if (input === STDIN || isUrl(input)) return [input];
  if (input === "") return [];
  const entry = await stat(input).catch(() => undefined);
  if (entry && !entry.isDirectory()) return [input];
  const { glob, isDynamicPattern } = await import("tinyglobby");
  const ignore = input.includes("node_modules") ? [] : ["**/node_modules/**"];
  if (!entry) return isDynamicPattern(input) ? glob(input, { ignore, expandDirectories: false }) : [];
  const found = await glob(IN_A_FOLDER, { cwd: input, ignore, caseSensitiveMatch: false });
  return found.map((file) => join(input, file));
}

/** A file's bytes, each chunk in the same buffer. A read stream would add a tenth to a short run by loading its classes. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  if (path === STDIN) return yield* process.stdin;
  const file = await open(path);
  try {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let read = await file.read({ buffer }); read.bytesRead > 0; read = await file.read({ buffer })) {
      yield buffer.subarray(0, read.bytesRead);
    }
  } finally {
    await file.close();
  }
}
