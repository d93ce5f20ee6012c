import type { LocalCommand } from "../command.js";

export const generateCommand: LocalCommand = {
  name: "generate",
  operands: "[a2a.proto] [a2a.json]",
  summary: "generate a client for another revision of the protocol, or models in another language",
  details:
    "Each input is a file or a URL, and the proto is enough. With no input, it generates the packaged revision. It prints what changed since the last run, or else since the packaged revision.",
  local: true,
  flags: {
    out: { value: "folder", help: "where to write; required" },
    check: { help: "write nothing, and exit 1 if a file would change" },
    facts: {
      value: "path|url",
      help: "the revision's version, error codes and so on (default: a2a.facts.json beside a2a.proto)",
    },
    lang: { value: "language", help: "write models in python, go, rust or java instead" },
  },
  load: async () => (await import("./run.js")).runGenerate,
};
