import { generateInto } from "../../../codegen/project.js";
import type { Arguments } from "../arguments.js";
import { EXIT, usageError } from "../failure.js";
import { counted, escapeControls, note, print } from "../terminal.js";

export async function runGenerate(args: Arguments): Promise<void> {
  const out = args.flag("out");
  if (!out) throw usageError("--out is required.", "Name the folder to write, such as --out src/a2a.");
  const check = args.isOn("check");
  const job = { inputs: args.operands, facts: args.flag("facts"), lang: args.flag("lang"), out, check };
  const { report, warnings, changed } = await generateInto(job).catch((error: unknown) => {
    throw error instanceof Error
      ? usageError(error.message.replace(/:\n +/, ": ").replace(/\n +/g, "; "), "Nothing was changed.")
      : error;
  });
  for (const warning of warnings) await note(`warning: ${warning}`);
  const ending = check
    ? `Out of date: ${changed.join(", ")}. Run this command without --check.`
    : `Updated ${counted(changed.length, "file")} in ${out}.`;
  const lines = [...report.split("\n"), "", changed.length === 0 ? `${out} is up to date.` : ending];
  await print(`${lines.map(escapeControls).join("\n")}\n`);
  if (check && changed.length > 0) process.exitCode = EXIT.failed;
}
