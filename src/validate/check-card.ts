import type { Version } from "../card/interfaces.js";
import { checkPayload, oncePerMistake, type PayloadIssue } from "./check-payload.js";
import { versionShown } from "./version.js";

export interface CardVerdict {
  /** What the card was checked as. One that serves both versions is 1.0. */
  version: Version;
  issues: PayloadIssue[];
}

/** Checks a card as `typed-a2a validate` does: against the schema of the version that it plainly is, and the rules. */
export function checkCard(document: unknown, options: { version?: Version | undefined } = {}): CardVerdict {
  const version = options.version ?? versionShown(document) ?? "1.0";
  const issues: PayloadIssue[] = [];
  checkPayload(
    "AgentCard",
    document,
    { version },
    oncePerMistake((issue) => issues.push(issue)),
  );
  return { version, issues };
}
