import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ruleGroups } from "../src/validate/rules/groups.js";
import type { RuleFacts } from "../src/validate/rules/rule.js";

export const PAGE = new URL("../docs/reference/rules.md", import.meta.url);

const INTRODUCTION = `# Rules

A payload can fit the schema and still break clients. These rules find what clients will trip on, in protocol 1.0 and
0.3. [Validating payloads](../validating.md) shows how to run them, and how to turn one off.

An error breaks the specification, and fails \`typed-a2a validate\`. A warning fails it only under \`--strict\`. Each
section number refers to the A2A specification, version 1.0 unless it says 0.3. Mistakes of shape,
such as a missing field or a number for an enum, are reported by the schema and have no rule.

This page is written from the rules by \`npm run docs:rules\`.`;

const SECTIONS: Record<keyof typeof ruleGroups, string> = {
  card: "## Agent Cards\n\n`lintCard` and the command run these on a card.",
  served: "## Where a card is served\n\nThe command runs these on a card that it fetches, or finds in a HAR file.",
  stream: "## Streams\n\n`lintStream` and the command run these on the events of one stream.",
  file: "## Files\n\nOnly the command runs these.",
  exchange: "## HTTP exchanges\n\nThe command runs these on each request and response in a HAR file.",
};

function row({ name, severity, section, reason }: RuleFacts): string {
  return `| \`${name}\` | ${severity} | ${section.replace(/^(\S+) (\S+)$/, "$2 of $1")} | ${reason} |`;
}

export function rulesPage(): string {
  const groups: Record<string, readonly RuleFacts[]> = ruleGroups;
  const sections = Object.entries(SECTIONS).map(([group, heading]) =>
    [`${heading}\n`, "| Rule | Severity | Section | What it asks, and why |", "|---|---|---|---|"]
      .concat(groups[group]?.map(row) ?? [])
      .join("\n"),
  );
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) writeFileSync(PAGE, rulesPage());
