import type { Version } from "../card/interfaces.js";
import type { Issue } from "../core/errors.js";
import { applyCardRules } from "./rules/card.js";
import type { RuleFacts, Severity } from "./rules/rule.js";
import { VALIDATORS, type Validation, type Validators } from "./validate.js";

/** An issue from the schema, or from the rule that it names. */
export interface PayloadIssue extends Issue {
  severity: Severity;
  rule?: string | undefined;
  /** How many more of this severity were only counted. */
  omitted?: number | undefined;
}

export interface PayloadOptions {
  version: Version;
  validators?: Validators;
  allowUnknown?: boolean | undefined;
  /** The most issues to take from the schema. */
  maxIssues?: number | undefined;
}

/** The schema itself finds these, when it is asked to. */
export const unknownField: RuleFacts = {
  name: "unknown-field",
  severity: "warning",
  section: "5.7",
  reason:
    "The 0.3 schema passes any field, so clients silently ignore a misspelt one. Your own data belongs in `metadata`. `--allow-unknown` turns this rule off.",
};

/** Checks a payload against its version's schema and, if it is a card, against the rules. */
export function checkPayload(
  type: string,
  value: unknown,
  { version, validators = VALIDATORS, allowUnknown, maxIssues }: PayloadOptions,
  sink: (issue: PayloadIssue) => void,
): void {
  const check = (passesUnknown: boolean | undefined): Validation<unknown> =>
    validators[version].check(type, value, { allowUnknown: passesUnknown, maxIssues });
  function report(result: Validation<unknown>, severity: Severity, rule?: string): void {
    if (result.ok) return;
    for (const [index, { path, message }] of result.issues.entries()) {
      sink({ path, message, severity, rule, omitted: index === 0 ? result.omitted : undefined });
    }
  }

  const result = check(allowUnknown || undefined);
  report(result, "error");
  if (type === "AgentCard") applyCardRules(value, sink);
  if (result.ok && version === "0.3" && !allowUnknown) report(check(false), unknownField.severity, unknownField.name);
}

/** Only the first issues of a payload are remembered, since only they are listed. */
const REMEMBERED_PATHS = 1000;

/** A path holds keys from the payload. One longer than this is left out, so that no issue holds much memory. */
const LONGEST_PATH = 2000;

/** Passes on one payload's issues, but not a rule's where the schema has spoken, nor `unknown-field` where a rule has. */
export function oncePerMistake<Found extends PayloadIssue>(sink: (issue: Found) => void): (issue: Found) => void {
  let fromSchema: Map<string, boolean> | undefined;
  return (issue) => {
    if (issue.path.length > LONGEST_PATH) return sink({ ...issue, path: "" });
    fromSchema ??= new Map();
    const { path, rule } = issue;
    if (rule && (fromSchema.get(path) || (rule === unknownField.name && fromSchema.has(path)))) return;
    if (fromSchema.size < REMEMBERED_PATHS) fromSchema.set(path, !rule);
    sink(issue);
  };
}
