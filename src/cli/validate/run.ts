import { showAddress } from "../../core/origins.js";
import type { Arguments } from "../arguments.js";
import { EXIT } from "../failure.js";
import { print } from "../terminal.js";
import { checkFile } from "./check-file.js";
import { FileIssues } from "./file-issues.js";
import { findFiles, isUrl, STDIN } from "./files.js";
import type { Finding } from "./finding.js";
import { type FileSummary, reporterFor } from "./report.js";
import { readSettings, type Settings } from "./settings.js";
import { Tally } from "./tally.js";

export async function validateFiles(args: Arguments): Promise<void> {
  const settings = await readSettings(args);
  const paths = await findFiles(args.operands);
  const reporter = reporterFor(args.flag("output"));
  const tally = new Tally();
  const files: FileSummary[] = [];
  let status: number = EXIT.ok;

  for (const path of paths) {
    const file = nameOf(path);
    const issues = new FileIssues(settings);
    for await (const findings of (isUrl(path) ? checkUrl : checkFile)(path, settings, tally, issues)) {
      // The status is set before printing, since a reader such as `head` may end the process.
      status = Math.max(status, issues.isMisuse ? EXIT.misuse : issues.fails ? EXIT.failed : EXIT.ok);
      process.exitCode = status;
      if (findings.length > 0) await print(findings.map((finding) => reporter.issue(file, finding)).join(""));
    }
    const summary = { file, counts: issues.counts, unlisted: issues.unlisted, fails: issues.fails };
    files.push(summary);
    await print(reporter.endFile(summary));
  }
  await print(reporter.end(files, tally));
}

function nameOf(path: string): string {
  if (path === STDIN) return "<stdin>";
  return isUrl(path) ? showAddress(path) : path;
}

async function* checkUrl(url: string, settings: Settings, tally: Tally, issues: FileIssues): AsyncGenerator<Finding[]> {
  // Checking files needs no HTTP client.
  const { checkLiveCard } = await import("./live-card.js");
  await checkLiveCard(url, settings, tally, issues.reportFor({ text: "", line: 1 }));
  yield issues.take();
}
