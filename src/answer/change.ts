import type { Part, StreamResponse, TaskState } from "../../generated/types.js";
import type { GrowingArtifact } from "./artifacts.js";
import type { Phase } from "./phase.js";
import type { Remark } from "./transcript.js";

/** One step of a task, with only what is new in it. Later steps do not change it. */
export interface Change {
  kind: "task" | "status" | "message" | "artifact";
  event: StreamResponse;
  parts: Part[];
  state: TaskState;
  phase: Phase;
  taskId: string | undefined;
  contextId: string | undefined;
  /** The artifact that the parts belong to. */
  artifact: ArtifactChange | undefined;
  /** What the agent said outside its artifacts. */
  remark: Remark | undefined;
  /** The remark settles the task, and so is not one of the words on the way. */
  isClosing: boolean;
  words: WordsStanding;
}

export interface ArtifactChange extends Pick<GrowingArtifact, "id" | "name" | "role" | "isClosed" | "isPartial"> {
  /** The artifact starts again. */
  replaced: boolean;
}

/** How the words on the way stand after a step. */
export type WordsStanding =
  | "unbroken"
  /** Some that came before may be missing. */
  | "in doubt"
  /** They were found in a task that had already settled, so its answer is known and they need not be given. */
  | "late";
