#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { Arguments } from "./arguments.js";
import { asFailure, EXIT, usageError } from "./failure.js";
import { helpFor } from "./help.js";
import { type Invocation, parseCommandLine } from "./parse.js";
import { note, print, printNote } from "./terminal.js";

async function main(invocation: Invocation): Promise<void> {
  const { command, group, given, wantsHelp, problem } = invocation;
  const args = new Arguments(given, command?.flags);
  if (args.isOn("version")) return print(`${manifest.version}\n`);
  if (wantsHelp) return print(helpFor(command, group));
  if (!command && !problem && args.flag("output") !== "json") {
    process.exitCode = EXIT.misuse;
    return printNote(helpFor(command, group));
  }
  // Loading code is most of a short run, so the client is imported only for a command that uses it.
  if (!command?.local) return (await import("./run.js")).run(invocation);
  if (problem) throw usageError(problem);
  return (await command.load())(args);
}

main(parseCommandLine(process.argv.slice(2))).catch(async (error: unknown) => {
  const { message, hint, exitCode } = asFailure(error);
  process.exitCode = exitCode;
  await note(`error: ${message}`);
  if (hint) await note(hint);
});
