import { parseArgs } from "node:util";
import { generatedEdits, runScript, SCHEMA_PATH } from "./checkout.js";
import { applyEdits } from "./files.js";
import { report } from "./import/report.js";
import { revise } from "./import/revise.js";
import { readSchema, schemaText } from "./schema.js";

const USAGE = "Usage: npm run spec:update -- [--check] [--facts <file>] <a2a.proto> [<a2a.json>]   (files or URLs)";

await runScript("spec:update", async () => {
  const { values, positionals: inputs } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" }, facts: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (inputs.length === 0) throw new Error(USAGE);

  const before = readSchema(SCHEMA_PATH);
  const { schema, warnings, hasProto } = await revise(before, { inputs, facts: values.facts });
  const isChanged = schemaText(schema) !== schemaText(before);
  if (!values.check) {
    const { emitPackage } = await import("./emit/package.js");
    applyEdits([...generatedEdits(await emitPackage(schema)), { path: SCHEMA_PATH, content: schemaText(schema) }]);
  }
  for (const warning of warnings) console.error(`warning: ${warning}`);
  console.log(report(before, schema, { hasProto, wantsDescriptions: true }));
  if (isChanged && values.check) process.exitCode = 1;
  else if (isChanged) console.log("\nWrote schema/a2a-schema.json and generated/. Next: npm run typecheck");
});
