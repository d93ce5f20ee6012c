import { escapeControls } from "../terminal.js";

export interface TestCase {
  group: string;
  name: string;
  file?: string | undefined;
  failure?: { message: string; lines: readonly string[] } | undefined;
  /** Why it was not run. */
  skipped?: string | undefined;
}

export function junitReport(name: string, cases: readonly TestCase[]): string {
  const totals = `name="${xml(name)}" tests="${cases.length}" failures="${cases.filter(({ failure }) => failure).length}"`;
  const suite = `  <testsuite ${totals}>\n${cases.map(testCase).join("\n")}\n  </testsuite>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n${suite}\n</testsuites>\n`;
}

function testCase({ group, name, file, failure, skipped }: TestCase): string {
  const start = `    <testcase classname="${xml(group)}" name="${xml(name)}"${file ? ` file="${xml(file)}"` : ""}`;
  const inner = failure
    ? `<failure message="${xml(failure.message)}">${failure.lines.map(xml).join("\n")}</failure>`
    : skipped && `<skipped message="${xml(skipped)}"/>`;
  return inner ? `${start}>\n      ${inner}\n    </testcase>` : `${start}/>`;
}

function xml(value: string): string {
  return escapeControls(value).replace(/[<>&"]/g, (markup) => `&#${markup.charCodeAt(0)};`);
}
