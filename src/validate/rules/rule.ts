import type { Issue } from "../../core/errors.js";

/** An error fails `typed-a2a validate`. A warning fails it only under `--strict`. */
export type Severity = "error" | "warning";

/** One place where a rule is broken. */
export interface LintIssue extends Issue {
  /** The rule's name, as docs/reference/rules.md lists it. */
  rule: string;
  severity: Severity;
}

export interface RuleFacts {
  readonly name: string;
  readonly severity: Severity;
  /** Of the 1.0 specification, as in "3.1.2", or of an older one, as in "0.3 5.6.1". */
  readonly section: string;
  /** What the rule asks for and why, as Markdown for docs/reference/rules.md. */
  readonly reason: string;
}

export interface Rule<Subject> extends RuleFacts {
  /** A case that the specification allows, in that version, is reported with `isAllowed`, and is only a warning. */
  check(subject: Subject, report: (path: string, message: string, isAllowed?: boolean) => void): void;
}

/** Takes issues one at a time, so that a caller may count them without keeping them. */
export type IssueSink = (issue: LintIssue) => void;

export function applyRules<Subject>(rules: readonly Rule<Subject>[], subject: Subject, sink: IssueSink): void {
  for (const { name, severity, check } of rules) {
    check(subject, (path, message, isAllowed) =>
      sink({ rule: name, severity: isAllowed ? "warning" : severity, path, message }),
    );
  }
}
