import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE, statesAndErrors } from "../../scripts/skill-references.js";
import { COMMANDS } from "../../src/cli/commands.js";
import { ACTION_FLAGS, SHARED_FLAGS } from "../../src/cli/flags.js";
import { BIN, cli, mock } from "./command.js";

const SKILL = new URL("../../skills/typed-a2a/", import.meta.url);
const read = (path) => readFileSync(new URL(path, SKILL), "utf8");
const references = readdirSync(new URL("references", SKILL)).map((name) => `references/${name}`);

it("has the states and errors of today's schema (if not, run `npm run skill`)", () => {
  expect(readFileSync(PAGE, "utf8")).toBe(statesAndErrors());
});

it("links each of its references", () => {
  for (const path of references) expect(read("SKILL.md")).toContain(`(${path})`);
});

it.each(["SKILL.md", ...references, "../../docs/cli.md", "../../docs/reference/cli.md"])(
  "%s names only flags that exist",
  (path) => {
    const tables = [ACTION_FLAGS, SHARED_FLAGS, ...COMMANDS.map(({ flags = {} }) => flags)];
    const known = tables.flatMap(Object.entries).flatMap(([name, { aliases = [] }]) => [name, ...aliases]);
    const named = [...read(path).matchAll(/(?<![\w-])--([a-z][\w-]*)/g)].map(([, name]) => name);
    expect(named.length).toBeGreaterThan(3);
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  },
);

it.skipIf(process.platform === "win32")("has examples that print what they show", async () => {
  const { url } = await mock();
  const ids = {};
  const examples = [...read("references/examples.md").matchAll(/^```console\n\$ (.*)\n([^`]*)```/gm)];
  expect(examples.length).toBeGreaterThan(3);
  for (const [, command, shown] of examples) {
    const line = command.replace("typed-a2a", '"$0" "$1"').replace(/<\w+-id>/g, (name) => ids[name]);
    const program = ["sh", "-c", `${line} 2> err`, process.execPath, BIN];
    const { stdout } = await cli([], { program, env: { A2ACLI_AGENT_CARD: url } });
    const printed = stdout.replace(/^(\w+) ID: (.+)/gm, (_, kind, id) => {
      ids[`<${kind.toLowerCase()}-id>`] = id;
      return `${kind} ID: <${kind.toLowerCase()}-id>`;
    });
    expect(printed.replace(/^Artifact: .+/gm, "Artifact: <artifact-id>").trim()).toBe(shown.trim());
  }
});
