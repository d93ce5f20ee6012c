#!/usr/bin/env node
import { Arguments } from "./arguments.js";
import { toFailure, usageError } from "./failure.js";
import { parseCommandLine } from "./parse.js";
import { EXIT, inert } from "./terminal.js";

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const invocation = parseCommandLine(process.argv.slice(2));
const { command, group, given, wantsHelp, problem } = invocation;
const args = new Arguments(given, command?.flags);

// Each branch imports only what it needs, since loading code is most of a short run.
if (args.flag("version")) {
  const { createRequire } = await import("node:module");
  console.log(createRequire(import.meta.url)("typed-a2a/package.json").version);
} else if (wantsHelp || (!command && !problem && args.flag("output") !== "json")) {
  const { helpFor } = await import("./help.js");
  (wantsHelp ? process.stdout : process.stderr).write(helpFor(command, group));
  if (!wantsHelp) process.exitCode = EXIT.misuse;
} else if (command?.local) {
  try {
    if (problem) throw usageError(problem);
    await (await command.load())(args);
  } catch (error) {
    const { message, hint, exitCode } = toFailure(error, false);
    process.stderr.write(`error: ${inert(message)}\n${hint ? `${inert(hint)}\n` : ""}`);
    process.exitCode = exitCode;
  }
} else {
  const { run } = await import("./run.js");
  await run(invocation);
}
