import { expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/commands.js";
import { SHARED_FLAGS } from "../../src/cli/flags.js";
import { helpFor } from "../../src/cli/help.js";

function flagsListedFor(name) {
  const help = helpFor(
    COMMANDS.find((command) => command.name === name),
    "",
  );
  return [...help.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag);
}

it.each([
  [
    "conformance",
    ["bearer", "timeout", "transport"],
    ["async", "wait", "task-id", "metadata", "no-streaming", "stream"],
  ],
  ["task cancel", ["task-id", "verbose"], ["async", "wait", "context-id", "poll-interval"]],
  ["chat", ["context-id", "status-tokens"], ["async", "wait"]],
  ["mcp", ["agent-card", "status-tokens"], ["output", "task-id", "verbose"]],
  ["demo-server", ["port", "output"], ["agent-card", "bearer", "timeout"]],
  ["validate", ["strict"], ["bearer"]],
])("help %s lists only the flags that it uses", (name, used, unused) => {
  expect(
    flagsListedFor(name)
      .filter((flag) => [...used, ...unused].includes(flag))
      .sort(),
  ).toEqual(used.sort());
});

it("lists every shared flag for send and in the general help, and names only real commands", () => {
  for (const name of ["send", undefined])
    expect(flagsListedFor(name)).toEqual(expect.arrayContaining(Object.keys(SHARED_FLAGS)));
  const named = new Set(Object.values(SHARED_FLAGS).flatMap(({ usedBy = [] }) => usedBy));
  expect(COMMANDS.map(({ name }) => name)).toEqual(expect.arrayContaining([...named]));
});
