import type { StreamResponse, Types } from "../../generated/types.js";
import { contentOf } from "../answer/content.js";
import { roleIn } from "../answer/markers.js";
import { answerOf } from "../answer/stored.js";
import type { Revision } from "../core/protocol.js";

/** One notification. Each stands alone, and any may come twice. */
export interface PushUpdate<R extends Revision = Types> {
  kind: "task" | "message" | "status" | "artifact";
  /** What the agent sent, in the 1.0 shape. */
  event: R["StreamResponse"];
  /** Undefined only for a message that belongs to no task. */
  taskId: string | undefined;
  contextId: string | undefined;
  /** Undefined for an artifact or a message, which do not say. */
  state: R["TaskState"] | undefined;
  /** The text of the chunk or message; for a whole task, of its output so far. */
  text: string;
  /** What the agent marked as its reasoning, among the same parts. */
  reasoning: string;
  /** The value of the last data part among the same parts. */
  data: unknown;
}

export function updateOf(event: StreamResponse): PushUpdate {
  const { task, message, statusUpdate, artifactUpdate } = event;
  const about = statusUpdate ?? artifactUpdate ?? message;
  const holder = artifactUpdate?.artifact ?? statusUpdate?.status.message ?? message;
  const { text, reasoning, data } = task
    ? answerOf(task)
    : contentOf(holder?.parts ?? [], roleIn(holder?.metadata) ?? roleIn(statusUpdate?.metadata));
  return {
    kind: task ? "task" : message ? "message" : statusUpdate ? "status" : "artifact",
    event,
    taskId: task?.id ?? (about?.taskId || undefined),
    contextId: (task ?? about)?.contextId || undefined,
    state: (task ?? statusUpdate)?.status.state,
    text,
    reasoning,
    data,
  };
}
