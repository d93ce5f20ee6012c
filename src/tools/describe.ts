import type { Part } from "../../generated/types.js";
import { type Approval, isApprovalRequest } from "../core/approvals.js";
import { quote } from "../core/errors.js";

interface Answer {
  text: string;
  parts: readonly Part[];
  approvals?: readonly Approval[];
}

/** An answer for a reader of text: its text, then a line for each approval, each piece of data and each file. */
export function describeAnswer({ text, parts, approvals = [] }: Answer): string[] {
  const requests = approvals.map(({ tool, input }) => `[Needs approval] ${JSON.stringify({ tool, input })}`);
  const others = parts.filter((part) => part.text === undefined && !isApprovalRequest(part));
  return [text, ...requests, ...others.map(describePart)].filter(Boolean);
}

const LONGEST_URL = 4096;

function describePart({ data, raw, url = "", filename, mediaType }: Part): string {
  if (data !== undefined) return JSON.stringify(data);
  const facts = [filename && quote(filename), mediaType && `type ${quote(mediaType)}`];
  if (raw !== undefined) facts.push(`${(raw.length / 4) * 3 - (raw.slice(-2).split("=").length - 1)} bytes, not shown`);
  // A data URL is the file itself.
  else if (url.length > LONGEST_URL || /^\s*data:/i.test(url)) facts.push("not shown");
  else facts.push(`at ${JSON.stringify(url)}`);
  return `[file: ${facts.filter(Boolean).join(", ")}]`;
}
