import { runChecks } from "../../conformance/check-agent.js";
import type { CheckOptions } from "../../conformance/options.js";
import type { CheckResult } from "../../conformance/report.js";
import { preferredBindings } from "../connection.js";
import { EXIT } from "../failure.js";
import { json } from "../output/format.js";
import { junitReport, type TestCase } from "../output/junit.js";
import type { Session } from "../session.js";
import { counted, escapeControls } from "../terminal.js";

const LABELS = { passed: "pass", failed: "FAIL", warned: "WARN", skipped: "skip" };

export function conformance(session: Session): Promise<void> {
  // Even after Ctrl-C it has tasks to cancel.
  session.mustFinish = checkAndReport(session);
  return session.mustFinish;
}

async function checkAndReport(session: Session): Promise<void> {
  const { screen, settings } = session;
  const format = settings.get("output");
  const checks: CheckResult[] = [];
  const { target, options } = await targetOf(session);
  const endProgress = screen.progress(() => `${counted(checks.length, "check")} done`);
  try {
    for await (const result of runChecks(target, options)) {
      const check = { ...result, group: screen.redact(result.group), faults: result.faults.map(screen.redact) };
      if (format === "text") await screen.print(checkText(check, checks.at(-1)));
      checks.push(check);
    }
  } finally {
    endProgress();
  }
  const count = (wanted: CheckResult["status"]): number => checks.filter(({ status }) => status === wanted).length;
  const totals = {
    passed: count("passed"),
    failed: count("failed"),
    warned: count("warned"),
    skipped: count("skipped"),
  };
  if (totals.failed > 0) process.exitCode = EXIT.failed;
  if (format === "json")
    return screen.print(json({ ok: totals.failed === 0, ...totals, checks }, session.isOn("stream")));
  if (format === "junit") return screen.print(junitReport("typed-a2a conformance", checks.map(testCase)));
  const summary = Object.entries(totals).map(([status, total]) => `${total} ${status}`);
  await screen.print(`\n${summary.join(", ")}.\n`);
}

async function targetOf(session: Session): Promise<{ target: URL | object; options: CheckOptions }> {
  const { target, options } = await session.target();
  const { streaming: _, ...reach } = options;
  const only = preferredBindings(session.settings);
  return {
    target,
    options: {
      ...reach,
      // For other commands --transport is a preference, which a card without that binding overrides.
      binding: only.length > 0 ? only : reach.binding,
      text: session.flag("text"),
      slowText: session.flag("slow-text"),
      questionText: session.flag("question-text"),
      timeoutMs: session.settings.ms("timeout"),
      skip: session.all("skip"),
      strict: session.isOn("strict"),
    },
  };
}

function checkText(
  { group, id, name, section, status, faults, skipped }: CheckResult,
  before: CheckResult | undefined,
): string {
  const lines = [
    ...(group === before?.group ? [] : [group]),
    `  ${LABELS[status]} ${name} [${id}, §${section}]${skipped ? ` (${skipped})` : ""}`,
    ...faults.map((fault) => `       ${fault}`),
  ];
  return `${lines.map(escapeControls).join("\n")}\n`;
}

function testCase({ group, name, section, status, faults, skipped }: CheckResult): TestCase {
  const [message = ""] = faults;
  if (status === "failed") return { group, name, failure: { message, lines: [...faults, `See section ${section}.`] } };
  // JUnit has no warnings.
  return { group, name, skipped: status === "warned" ? `Warning: ${faults.join(" ")}` : skipped };
}
