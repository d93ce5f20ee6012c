import type { Part, StreamResponse, TaskState } from "../../generated/types.js";
import type { GrowingArtifact } from "./artifacts.js";
import type { Remark } from "./transcript.js";

/** One step of a task, with only what is new in it. */
export interface Change {
  kind: "task" | "status" | "message" | "artifact";
  event: StreamResponse;
  parts: Part[];
  state: TaskState;
  isSettled: boolean;
  /** The task waits for the caller. */
  isWaiting: boolean;
  taskId: string | undefined;
  contextId: string | undefined;
  /** The artifact that the parts belong to. */
  artifact: Pick<GrowingArtifact, "id" | "name" | "role" | "isClosed" | "isPartial"> | undefined;
  /** The artifact starts again. */
  replaced: boolean;
  /** What the agent said, where that counts towards its answer. */
  remark: Remark | undefined;
  /** It was found in a task that had already settled, so its words are not live. */
  isLate: boolean;
}
