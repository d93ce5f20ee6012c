import { hashOf } from "../answer/fingerprint.js";
import type { Turn } from "../answer/turn.js";
import type { Position } from "../answer/updates.js";
import { A2AError, quote } from "../core/errors.js";
import { isObject } from "../core/json.js";

const VERSION = 1;

/**
 * Where a run stood, as plain JSON that holds ids, lengths and hashes but no content. Store it whole, and give it to
 * `resume`. Only `version`, `taskId` and `contextId` are for you to read.
 */
export type Checkpoint = {
  version: typeof VERSION;
  taskId: string;
  contextId: string | null;
  tenant: string | null;
  turn: (Turn & { isUnderWay: boolean }) | null;
  given: Position;
  checksum: number;
};

export function checkpointOf(facts: Omit<Checkpoint, "version" | "checksum">): Checkpoint {
  const content = { version: VERSION, ...facts } as const;
  return { ...content, checksum: hashOf(content) };
}

/** A private copy of a stored checkpoint, or an error that says what is wrong with it. Undefined for a task's id. */
export function readCheckpoint(stored: unknown): Checkpoint | undefined {
  if (typeof stored === "string") {
    if (!/^\s*\{\s*"/.test(stored)) return undefined;
    throw new A2AError("INVALID_INPUT", "resume was given JSON text. Parse a stored checkpoint before you pass it.");
  }
  if (!isObject(stored) || (stored.version === undefined && stored.checksum === undefined)) {
    throw new A2AError(
      "INVALID_INPUT",
      `resume takes a task's id, or a checkpoint from run.checkpoint(), and was given ${quote(stored)}.`,
    );
  }
  const { checksum, ...content } = stored;
  const facts = { taskId: typeof stored.taskId === "string" ? stored.taskId : undefined };
  const advice = "To read the task from its start, resume it by its id.";
  if (typeof stored.version === "number" && stored.version > VERSION) {
    const message = `The checkpoint has format version ${stored.version}, and this release reads version ${VERSION}. Upgrade typed-a2a.`;
    throw new A2AError("INVALID_INPUT", `${message} ${advice}`, facts);
  }
  if (stored.version !== VERSION || checksum !== hashOf(content))
    throw new A2AError("INVALID_INPUT", `The checkpoint is damaged: it does not match its checksum. ${advice}`, facts);
  // The checksum shows that it is as `checkpointOf` wrote it.
  return structuredClone(stored) as Checkpoint;
}
