import type { Severity } from "../../validate/rules/rule.js";
import type { Finding, Problem, Report } from "./finding.js";
import { locate } from "./locate.js";
import type { Piece } from "./piece.js";
import type { Settings } from "./settings.js";

/** Counts all of one file's issues, and keeps those that will be listed until they are taken. */
export class FileIssues {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0 };
  isMisuse = false;
  readonly #listed: Record<Severity, number> = { error: 0, warning: 0 };
  readonly #waiting = new Map<Piece, Problem[]>();

  constructor(private readonly settings: Settings) {}

  get fails(): boolean {
    return this.counts.error > 0 || (this.settings.strict && this.counts.warning > 0);
  }

  get unlisted(): number {
    return this.counts.error + this.counts.warning - this.#listed.error - this.#listed.warning;
  }

  /** Takes the problems of the value in a piece of the file. */
  reportFor(piece: Piece): Report {
    return (problem) => {
      if (!this.#admit(problem)) return;
      const problems = this.#waiting.get(piece) ?? [];
      this.#waiting.set(piece, problems);
      problems.push(problem);
    };
  }

  /** The findings to list since the last call, in the order of the file. */
  take(): Finding[] {
    const findings = [...this.#waiting].flatMap(([piece, problems]) => locate(piece, problems));
    this.#waiting.clear();
    return findings.sort((a, b) => a.line - b.line || a.column - b.column);
  }

  #admit({ severity, rule, omitted = 0, misuse = false }: Problem): boolean {
    if (rule && this.settings.skippedRules.has(rule)) return false;
    this.counts[severity] += 1 + omitted;
    this.isMisuse ||= misuse;
    if (this.#listed[severity] >= this.settings.maxIssues) return false;
    this.#listed[severity]++;
    return true;
  }
}
