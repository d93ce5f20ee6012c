import { hashOf } from "../answer/fingerprint.js";
import type { Mark } from "../answer/mark.js";
import type { TurnStart } from "../answer/turn-start.js";
import { A2AError, quote } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { type GivenV1, markFromV1 } from "./checkpoint-v1.js";
import type { Claim } from "./claim.js";

const VERSION = 2;

/**
 * Where a run stood, as plain JSON that holds ids, lengths and hashes but no content. Store it whole, and give it to
 * `resume`. Only `version`, `taskId` and `contextId` are for you to read.
 */
export type Checkpoint = {
  version: 1 | 2;
  taskId: string;
  contextId: string | null;
  tenant: string | null;
  turn: (TurnStart & { isUnderWay: boolean }) | null;
  given: Mark | GivenV1;
  /** Left out unless the run had heard more than it gave. */
  claims?: Claim[];
  checksum: number;
};

/** A checkpoint of any version, in today's form. `stored` is a copy of it as it was given. */
export interface ReadCheckpoint extends Omit<Checkpoint, "given"> {
  given: Mark;
  stored: Checkpoint;
}

export function checkpointOf(facts: Omit<Checkpoint, "version" | "checksum">): Checkpoint {
  const content = { version: VERSION, ...facts } as const;
  return { ...content, checksum: hashOf(content) };
}

/** Reads a stored checkpoint, or says what is wrong with it. Undefined for a task's id. */
export function readCheckpoint(stored: unknown): ReadCheckpoint | undefined {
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
    const message = `The checkpoint has format version ${stored.version}, and this release reads up to version ${VERSION}. Upgrade typed-a2a.`;
    throw new A2AError("INVALID_INPUT", `${message} ${advice}`, facts);
  }
  if ((stored.version !== 1 && stored.version !== VERSION) || checksum !== hashOf(content))
    throw new A2AError("INVALID_INPUT", `The checkpoint is damaged: it does not match its checksum. ${advice}`, facts);
  // The checksum shows that it is as the release of its version wrote it.
  const copy = structuredClone(stored) as Checkpoint;
  return {
    ...copy,
    given: copy.version === 1 ? markFromV1(copy.given as GivenV1) : (copy.given as Mark),
    stored: copy,
  };
}
