import type { Types } from "../../generated/types.js";
import type { Revision } from "../core/protocol.js";

interface UpdateBase<R extends Revision> {
  /** The text that is new in this event, without reasoning. It may be a progress line. */
  text: string;
  /** What `textStream` gives at this update. Joined over all the updates, it is the answer's text. */
  answerText: string;
  /** Text of a running task that is not part of the answer, or is not yet known to be. */
  progress: string;
  /** The new text that the agent marked as its reasoning. */
  reasoning: string;
  /** The value of the last new data part that is not a tool's. */
  data: unknown;
  /** The new files and data that are output, and not the agent's working. */
  answerParts: R["Part"][];
  /** The parts that are new, with reasoning and tool calls among them. */
  parts: R["Part"][];
  state: R["TaskState"];
  contextId: string | undefined;
}

interface UpdateOf<R extends Revision, Key extends string> extends UpdateBase<R> {
  /** What the agent sent. Output found in a stored task is given as the event that would have carried it. */
  event: Extract<R["StreamResponse"], Record<Key, object>>;
}

/** One step of a task. */
export type Update<R extends Revision = Types> =
  | (UpdateOf<R, "task"> & { kind: "task"; taskId: string })
  | (UpdateOf<R, "statusUpdate"> & { kind: "status"; taskId: string })
  | (UpdateOf<R, "message"> & { kind: "message"; taskId: string | undefined })
  | (UpdateOf<R, "artifactUpdate"> & {
      kind: "artifact";
      taskId: string;
      artifactId: string;
      /** The artifact starts again: discard its earlier content, since `text` is the whole of the new. */
      replaced: boolean;
    });
