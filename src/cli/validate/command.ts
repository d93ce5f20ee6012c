import type { LocalCommand } from "../command.js";
import { formats } from "../flags.js";

export const validateCommand: LocalCommand = {
  name: "validate",
  operands: "<inputs...>",
  summary: "check payloads against the A2A schema and rules",
  details:
    "Inputs are files, folders, globs, or - for standard input: JSON, JSON Lines, event streams and HAR.\n" +
    "An http(s) URL stands for the card of that agent.\n" +
    "Exit status: 0 valid, 1 invalid, 2 misuse (such as no file matching, or --type needed).",
  flags: {
    type: { short: "t", value: "type", help: "the type of every payload, such as Task (default: inferred)" },
    "a2a-version": {
      value: "version",
      help: "the version of every payload (default: the one that each plainly is)",
      choices: ["1.0", "0.3"],
    },
    schema: { value: "file", help: "check against the a2a-schema.json that generate wrote, in place of 1.0" },
    strict: { help: "fail on warnings too" },
    "skip-rule": { value: "rule", help: "do not report this rule", repeats: true },
    "allow-unknown": { help: "pass fields that the schema does not have" },
    "max-issues": { value: "count", help: "the most errors, and warnings, to list for a file", default: "1000" },
    output: formats("text", "json", "junit", "github"),
  },
  local: true,
  load: async () => (await import("./run.js")).validateFiles,
};
