import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { applyEdits, editsFor, readText } from "./files.js";
import { compareSchemas } from "./import/changes.js";
import { report } from "./import/report.js";
import { revise, type Sources } from "./import/revise.js";
import { type Language, languageNamed } from "./languages/languages.js";
import { mapValues, type Schema, schemaText } from "./schema.js";

export interface Job extends Sources {
  out: string;
  /** Write models in this language, instead of a TypeScript client. */
  lang?: string | undefined;
  /** Write nothing. */
  check?: boolean | undefined;
}

export interface Outcome {
  report: string;
  warnings: string[];
  /** The files that were written or removed, or under `check` would be. */
  changed: string[];
}

const MARK = "Written by `typed-a2a generate`.";
const NOTICE = `${MARK} Run that again instead of editing this file.`;
const SCHEMA_FILE = "a2a-schema.json";

/** Generates into a folder of a user's project. The files depend only on the sources and on the installed versions. */
export async function generateInto(job: Job): Promise<Outcome> {
  const { out, lang, check } = job;
  const language = lang === undefined ? undefined : languageNamed(lang);
  const packaged: Schema = createRequire(import.meta.url)("typed-a2a/schema.json");
  const { schema, warnings, hasProto } = await revise(packaged, job, {
    withComments: true,
    peers: [language ? "quicktype-core" : "json-schema-to-typescript"],
  });
  if (!language && compareSchemas(packaged, schema).some(({ breaking }) => breaking)) {
    warnings.push(
      "This revision breaks with the packaged one. send, stream and resume were written for that, so test them against your agent.",
    );
  }

  const sources = await sourcesOf(schema, language);
  const files = { ...sources, [SCHEMA_FILE]: schemaText({ $comment: NOTICE, ...schema }) };
  const edits = editsFor(out, files, earlierFiles(out, files));
  const before = earlierSchema(out) ?? packaged;
  if (!check) applyEdits(edits);
  return { report: report(before, schema, { hasProto }), warnings, changed: edits.map(({ path }) => path) };
}

async function sourcesOf(schema: Schema, language: Language | undefined): Promise<Record<string, string>> {
  const sources = language
    ? await (await import("./languages/models.js")).emitModels(schema, language)
    : await (await import("./emit/client.js")).emitClient(schema);
  return mapValues(sources, (source) => `${language?.comment ?? "//"} ${NOTICE}\n${source}`);
}

/** The files of these kinds that an earlier run wrote. Any other file in the way is the user's, and stops the run. */
function earlierFiles(folder: string, files: Record<string, string>): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. --out takes a folder.`);
  const kinds = Object.keys(files).map((name) => extname(name));
  const isOurs = (name: string): boolean =>
    statSync(join(folder, name)).isFile() && Boolean(readText(join(folder, name))?.slice(0, 200).includes(MARK));
  const foreign = Object.keys(files).find((name) => existsSync(join(folder, name)) && !isOurs(name));
  if (foreign) {
    throw new Error(
      `${join(folder, foreign)} was not written by this command. Move it, or give --out a folder of its own.`,
    );
  }
  return readdirSync(folder).filter((name) => kinds.includes(extname(name)) && isOurs(name));
}

function earlierSchema(folder: string): Schema | undefined {
  const path = join(folder, SCHEMA_FILE);
  const text = readText(path);
  if (text === undefined) return undefined;
  try {
    const { $comment, ...schema } = JSON.parse(text);
    // Reads all that the report will.
    compareSchemas(schema, schema);
    return schema;
  } catch {
    throw new Error(`${path} is damaged, perhaps by a merge. Delete it, and run the command again.`);
  }
}
