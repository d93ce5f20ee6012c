import type { Severity } from "../../validate/rules/rule.js";
import { junitReport, type TestCase } from "../output/junit.js";
import { counted, escapeControls } from "../terminal.js";
import { isUrl } from "./files.js";
import type { Finding } from "./finding.js";
import type { Tally } from "./tally.js";

export interface FileSummary {
  file: string;
  counts: Record<Severity, number>;
  /** How many of those were only counted. */
  unlisted: number;
  fails: boolean;
}

/** Each gives text to print, so that issues leave memory as they are found. */
interface Reporter {
  issue(file: string, finding: Finding): string;
  endFile(summary: FileSummary): string;
  end(files: readonly FileSummary[], tally: Tally): string;
}

export function reporterFor(format = "text"): Reporter {
  const reporters: Record<string, () => Reporter> = { json, junit, github };
  return (reporters[format] ?? text)();
}

function text(): Reporter {
  return {
    issue: (file, finding) => `${escapeControls(placed(file, finding))}\n`,
    endFile: unlistedLine,
    end: verdict,
  };
}

function json(): Reporter {
  let count = 0;
  return {
    issue(file, { line, column, severity, rule, version, type, body, path, message }) {
      const issue = escapeControls(
        JSON.stringify({ file, line, column, severity, rule, version, type, body, path, message }),
      );
      return `${count++ === 0 ? '{"issues":[' : ","}\n${issue}`;
    },
    endFile: () => "",
    end(files, tally) {
      const payloads: Record<string, number> = {};
      const versions: Record<string, number> = {};
      for (const [version, types] of tally.payloads) {
        for (const [type, times] of Object.entries(types)) payloads[type] = (payloads[type] ?? 0) + times;
        if (version) versions[version] = sum(Object.values(types));
      }
      const rest = JSON.stringify({
        ok: !files.some(({ fails }) => fails),
        errors: total(files, "error"),
        warnings: total(files, "warning"),
        omitted: sum(files.map(({ unlisted }) => unlisted)),
        files: files.length,
        payloads,
        versions,
        skipped: tally.skipped,
      });
      return `${count === 0 ? '{"issues":[' : "\n"}],${rest.slice(1)}\n`;
    },
  };
}

function github(): Reporter {
  const data = (value: string): string => escapeControls(value).replaceAll("%", "%25");
  const property = (value: string): string => data(value).replace(/[:,]/g, encodeURIComponent);
  return {
    issue(file, finding) {
      const { line, column, severity, rule, type = "payload" } = finding;
      const where = `file=${property(file)},line=${line},col=${column}`;
      const title = rule ? `A2A rule ${rule}` : `Invalid A2A ${type}`;
      return `::${severity} ${where},title=${title}::${data(described(finding))}\n`;
    },
    endFile: ({ file, unlisted }) => (unlisted ? `::notice file=${property(file)}::${notListed(unlisted)}\n` : ""),
    end: verdict,
  };
}

/** JUnit's totals come first, so the listed issues of each file that fails wait in memory. */
function junit(): Reporter {
  const cases: TestCase[] = [];
  let lines: string[] = [];
  return {
    issue(file, finding) {
      lines.push(placed(file, finding));
      return "";
    },
    endFile({ file, counts, unlisted, fails }) {
      if (unlisted) lines.push(notListed(unlisted));
      const failure = fails ? { message: issueCounts(counts.error, counts.warning), lines } : undefined;
      cases.push({ group: "typed-a2a validate", name: file, file, failure });
      lines = [];
      return "";
    },
    end: () => junitReport("typed-a2a validate", cases),
  };
}

function placed(file: string, finding: Finding): string {
  const { line, column, severity } = finding;
  const place = isUrl(file) ? file : `${file}:${line}:${column}`;
  return `${place}: ${severity === "warning" ? "warning: " : ""}${described(finding)}`;
}

function described({ version, type, path, message, rule }: Finding): string {
  const subject = [version === "0.3" && version, type, path].filter(Boolean).join(" ");
  return `${subject ? `${subject}: ` : ""}${message}${rule ? ` [${rule}]` : ""}`;
}

function notListed(count: number): string {
  return `${counted(count, "more issue")} not listed. See --max-issues.`;
}

function unlistedLine({ file, unlisted }: FileSummary): string {
  return unlisted ? `${escapeControls(file)}: ${notListed(unlisted)}\n` : "";
}

function issueCounts(errors: number, warnings: number): string {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return counts.filter(Boolean).join(" and ") || "No issues";
}

function verdict(files: readonly FileSummary[], { payloads, skipped }: Tally): string {
  const groups = [...payloads.keys()]
    .sort()
    .reverse()
    .map((version) => {
      const types = Object.entries(payloads.get(version) ?? {}).map(([type, count]) => `${count} ${type}`);
      return types.join(", ") + (version && ` as ${version}`);
    });
  const checked = groups.length > 0 ? ` Checked ${groups.join("; ")}.` : "";
  const passedOver = skipped > 0 ? ` Skipped ${counted(skipped, "HAR exchange")} with no A2A body.` : "";
  const issues = issueCounts(total(files, "error"), total(files, "warning"));
  return `${issues} in ${counted(files.length, "file")}.${checked}${passedOver}\n`;
}

function total(files: readonly FileSummary[], severity: Severity): number {
  return sum(files.map(({ counts }) => counts[severity]));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, each) => all + each, 0);
}
