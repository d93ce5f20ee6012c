import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Issue } from "./errors.js";
import { pointer } from "./json.js";

/** What a Standard Schema found, with each path as a JSON Pointer. */
export function issuesFrom({ issues }: StandardSchemaV1.FailureResult): Issue[] {
  return issues.map(({ message, path = [] }) => ({
    path: path.map((step) => String(typeof step === "object" ? step.key : step)).reduce(pointer, ""),
    message,
  }));
}
