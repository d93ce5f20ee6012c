import type { Artifact, Message, Part, Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import type { Snapshot } from "../answer/assembly.js";
import { remainder } from "../answer/compare.js";
import { startMatching } from "../answer/fingerprint.js";
import { saidIn, statusHash } from "../answer/turn.js";
import type { Position } from "../answer/updates.js";
import type { Checkpoint } from "./checkpoint.js";

/** A stored task, cut back to where a checkpoint was taken. */
export interface Past {
  /** The task before the turn. */
  before: Task | undefined;
  /** What had been given. Undefined if that was nothing. */
  given: Snapshot | undefined;
  /** An artifact does not begin as it did. The store is behind, or the agent has written it again. */
  hasOtherArtifacts: boolean;
  lacksArtifact: boolean;
  /** The id of the last message that was given, if the store lacks it, and how many it should hold under that id. */
  lacksMessage: [id: string, count: number] | undefined;
}

/** Stands for content that is no longer there, so that whatever is there now replaces it. */
const GONE: Part[] = [{ data: null }];

export function pastOf(task: Task, { turn, given }: Checkpoint): Past {
  const stored = new Map(mergedArtifacts(task).map((artifact) => [artifact.artifactId, artifact]));
  const replaced = new Set(given.artifacts.flatMap(([id, , wasReplaced]) => (wasReplaced ? [id] : [])));
  let hasOtherArtifacts = false;

  const old = new Map<string, Artifact>();
  for (const [id, content] of turn?.before?.artifacts ?? []) {
    if (replaced.has(id)) continue;
    const artifact = stored.get(id);
    const parts = artifact && startMatching(artifact.parts, content);
    if (parts) old.set(id, { ...artifact, parts });
    else hasOtherArtifacts = true;
  }

  const artifacts = given.artifacts.flatMap(([id, content]) => {
    const artifact = stored.get(id);
    const oldParts = old.get(id)?.parts ?? [];
    const parts = artifact && startMatching(remainder(artifact.parts, oldParts) ?? [], content);
    hasOtherArtifacts ||= !parts;
    return artifact ? [{ ...artifact, parts: parts ? [...oldParts, ...parts] : GONE }] : [];
  });

  const isGiven = given.status?.hash === statusHash(task.status);
  const status = isGiven ? task.status : { state: "TASK_STATE_UNSPECIFIED" as const };
  const shown = task.status.message;
  const { said, lacksMessage } = messagesUpTo(
    [...saidIn(task, turn ?? undefined), ...(shown ? [shown] : [])],
    given.messages,
  );
  const head = { id: task.id, contextId: task.contextId, status };
  const hasGiven = given.status !== null || given.messages !== null || artifacts.length > 0;
  return {
    before: turn ? { ...head, artifacts: [...old.values()] } : undefined,
    given: hasGiven
      ? { task: head, status, artifacts, said: said.filter((each) => !isGiven || each !== shown) }
      : undefined,
    hasOtherArtifacts,
    lacksArtifact: artifacts.length < given.artifacts.length,
    lacksMessage,
  };
}

function messagesUpTo(all: Message[], last: Position["messages"]): { said: Message[] } & Pick<Past, "lacksMessage"> {
  if (!last) return { said: [], lacksMessage: undefined };
  const { id, count, content } = last;
  // The count is off where the store has joined messages, or left out a progress line.
  const isCounted = all[count - 1]?.messageId === id;
  const index = isCounted ? count - 1 : all.findLastIndex(({ messageId }) => messageId === id);
  const message = all[index];
  if (!message) return { said: all.slice(0, count), lacksMessage: [id, 1] };
  const parts = startMatching(message.parts, content);
  const isAll = !parts || remainder(message.parts, parts)?.length === 0;
  const said = [...all.slice(0, index), isAll ? message : { ...message, parts }];
  const underId = said.filter(({ messageId }) => messageId === id);
  const isWhole =
    isCounted ||
    parts ||
    startMatching(
      underId.flatMap((each) => each.parts),
      content,
    );
  return { said, lacksMessage: isWhole ? undefined : [id, underId.length + 1] };
}
