import { A2AError } from "../core/errors.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { applyCardRules } from "./rules/card.js";
import type { LintIssue } from "./rules/rule.js";
import { StreamLinter } from "./rules/stream.js";
import { readEvent } from "./rules/stream-event.js";
import type { StreamOptions } from "./rules/stream-state.js";

export type { LintIssue, StreamOptions };

const OPTIONS: OptionNames<StreamOptions> = { call: true, version: true, taskId: true, contextId: true, partial: true };

/** What clients will trip on in an Agent Card of either version, beyond the shape that `validate` checks. */
export function lintCard(card: unknown): LintIssue[] {
  const issues: LintIssue[] = [];
  applyCardRules(card, (issue) => issues.push(issue));
  return issues;
}

/**
 * What clients will trip on in the events of one stream, beyond the shape that `validate` checks. The events may be of
 * either version, bare or in their JSON-RPC responses. Each issue's path starts with its event's index.
 */
export function lintStream(events: Iterable<unknown>, options: StreamOptions = {}): LintIssue[] {
  checkOptionNames(options, OPTIONS);
  if (typeof events !== "object" || !(Symbol.iterator in Object(events))) {
    throw new A2AError("INVALID_INPUT", "lintStream takes a list of parsed events. Collect the stream's events first.");
  }
  const issues: LintIssue[] = [];
  const linter = new StreamLinter(options, (issue) => issues.push(issue));
  for (const event of events) {
    const index = linter.state.count;
    linter.add(readEvent(event), (issue) => issues.push({ ...issue, path: `/${index}${issue.path}` }));
  }
  linter.end();
  return issues;
}
