import type { Part, Task } from "../../generated/types.js";
import { answerOf } from "../answer/stored.js";

export type { ResultValues } from "./result-values.js";
export type { Result } from "./run.js";

export function outputOf(task: Task, _: unknown): { groups: Part[][]; fromArtifacts: boolean } {
  const { parts, source } = answerOf(task);
  const fromArtifacts = source === "artifacts" || (!source && Boolean(task.artifacts?.length));
  return { groups: parts.length > 0 ? [parts] : [], fromArtifacts };
}
