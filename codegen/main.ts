import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { generatedEdits, ROOT, runScript, SCHEMA_PATH } from "./checkout.js";
import { applyEdits } from "./files.js";
import { languageNamed } from "./languages/languages.js";
import { generateInto } from "./project.js";
import { readSchema } from "./schema.js";

await runScript("codegen", async () => {
  const { check, lang, out } = parseArgs({
    options: { check: { type: "boolean" }, lang: { type: "string" }, out: { type: "string" } },
  }).values;
  if (lang === undefined && out !== undefined)
    throw new Error("--out needs --lang; the SDK's code goes in generated/.");
  const changed = lang === undefined ? await writePackage(check) : await writeModels(lang, out, check);
  if (!check || changed.length === 0) return;
  console.error(`Out of date: ${changed.map((path) => relative(".", path)).join(", ")}. Run this without --check.`);
  process.exitCode = 1;
});

async function writePackage(check = false): Promise<string[]> {
  // The OpenAPI tools take longer to load than all the rest takes to run.
  const { emitPackage } = await import("./emit/package.js");
  const edits = generatedEdits(await emitPackage(readSchema(SCHEMA_PATH)));
  if (!check) applyEdits(edits);
  return edits.map(({ path }) => path);
}

async function writeModels(
  lang: string,
  out = join(ROOT, "models", languageNamed(lang).name),
  check = false,
): Promise<string[]> {
  const { changed } = await generateInto({ inputs: [], lang, out, check });
  if (!check) console.log(`The models are in ${out}.`);
  return changed;
}
