import { escapeControls } from "../terminal.js";

/** Like `escapeControls`, for text that keeps its line breaks and tabs. */
export function inertLines(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t -~]+/g, escapeControls);
}

/** Nothing, for a value that is absent. */
export function field(label: string, value: string | number | boolean | undefined): string {
  return value === undefined || value === "" ? "" : `${label}: ${escapeControls(String(value))}\n`;
}

/** Content is indented, so that it can neither close its block with a blank line nor pass for a field. */
export function indent(text: string): string {
  return inertLines(text).replaceAll("\n", "\n  ");
}

export function block(label: string, content: string): string {
  return `${label}:\n  ${indent(content.replace(/\r?\n$/, ""))}\n\n`;
}

export function json(value: unknown, isOneLine: boolean): string {
  return `${inertLines(JSON.stringify(value, null, isOneLine ? undefined : 2))}\n`;
}

/** One word for a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
