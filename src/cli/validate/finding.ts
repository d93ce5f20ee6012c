import type { PayloadIssue } from "../../validate/check-payload.js";

/** An issue with what the command knows of its payload. */
export interface Problem extends PayloadIssue {
  /** What the payload was checked as. */
  type?: string | undefined;
  version?: string | undefined;
  /** In a HAR file, the JSON Pointer of the body that `path` starts from. */
  body?: string | undefined;
  /** The payload could not be judged, so the command must be run differently. */
  misuse?: boolean | undefined;
}

/** Takes the problems of one JSON value, with paths that start there. */
export type Report = (problem: Problem) => void;

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Finding extends Problem, Position {}

export function mistake(path: string, message: string): Problem {
  return { path, message, severity: "error" };
}

export function under(prefix: string, report: Report): Report {
  return (problem) => report({ ...problem, path: prefix + problem.path });
}
