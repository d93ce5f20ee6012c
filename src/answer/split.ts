import type { Artifact, Message, Task } from "../../generated/types.js";
import { type GrowingArtifact, mergedArtifacts } from "./artifacts.js";
import { beginsWith, elapsed, isSameMessage, isSameStatus, lacksChunks } from "./compare.js";
import { isScratch } from "./markers.js";
import { byId, type Coverage, type Remark, remarkOf, type Transcript } from "./transcript.js";
import { isUsers } from "./turn-start.js";

/** What we have of a task. */
export interface Known {
  status: Task["status"] | undefined;
  transcript: Transcript;
}

type Artifacts = ReadonlyMap<string, GrowingArtifact>;

/** What is new in a whole task. */
export interface News {
  /** The history's messages that are new or have grown. */
  messages: [Message, Remark][];
  coverage: Coverage;
  /** False if the status is the one that we have, or an earlier one. */
  hasNewStatus: boolean;
  /** The message of a status that settles the task, or what is new in the message of another. */
  shown: Remark | undefined;
  /** False where tokens between the history's last message and the status's may not have been stored. */
  isShownSure: boolean;
}

/** `said` is the agent's messages of this turn. `isInOrder` is false for a task from the store, which may be behind. */
export function split(task: Task, said: Message[], known: Known, hasSettled: boolean, isInOrder: boolean): News {
  const { status, history = [] } = task;
  const { transcript } = known;
  const groups = byId(said);
  const counts = new Map<string, number>();
  const messages = said.flatMap((message): News["messages"] => {
    const number = (counts.get(message.messageId) ?? 0) + 1;
    counts.set(message.messageId, number);
    const remark = transcript.newIn(message, number, groups.get(message.messageId)?.length ?? 0);
    return remark ? [[message, remark]] : [];
  });

  const differs = !known.status || !isSameStatus(known.status, status);
  const message = differs && status.message && !isUsers(status.message) ? status.message : undefined;
  const isShownStored = message !== undefined && isSameMessage(said.at(-1), message);
  let shown: Remark | undefined;
  if (message && hasSettled) shown = remarkOf(message, undefined, true);
  else if (isShownStored) shown = messages.at(-1)?.[0] === said.at(-1) ? messages.pop()?.[1] : undefined;
  else if (message) {
    const number = (counts.get(message.messageId) ?? 0) + 1;
    shown = transcript.newIn(message, number, number) ?? (isInOrder ? remarkOf(message) : undefined);
  }
  const goesBack = status.message ? !shown : [known.status?.state, "TASK_STATE_SUBMITTED"].includes(status.state);
  const isCurrent = isInOrder || hasSettled || !known.status || elapsed(known.status.timestamp, status.timestamp) > 0;
  return {
    messages,
    coverage: transcript.coverageBy(said, history.some(isUsers)),
    hasNewStatus: differs && (isCurrent || !goesBack),
    shown,
    isShownSure: isInOrder || isShownStored || !shown || shown.isEnding,
  };
}

/** A task's artifacts by our ids, since some agents store one under another id than they streamed it under. */
export function artifactsIn(task: Task, known: Artifacts): Artifact[] {
  const artifacts = mergedArtifacts(task);
  const [missing, ...more] = unlisted(artifacts, known);
  if (!missing || more.length > 0) return artifacts;
  const same = artifacts.find(({ artifactId, parts }) => !known.has(artifactId) && beginsWith(parts, missing.parts));
  return artifacts.map((artifact) => (artifact === same ? { ...artifact, artifactId: missing.id } : artifact));
}

/** This turn's artifacts that the stored ones leave out. */
function unlisted(stored: readonly Artifact[], known: Artifacts): GrowingArtifact[] {
  const ids = new Set(stored.map(({ artifactId }) => artifactId));
  return [...known.values()].filter(
    ({ id, parts, oldParts }) => !ids.has(id) && parts.length > oldParts && !isScratch(parts),
  );
}

/** True for a stored artifact that is ours as it stood some chunks ago, or the one chunk left by a store that never appends. */
export function isBehind({ parts }: Artifact, known: GrowingArtifact): boolean {
  if (beginsWith(parts, known.parts)) return false;
  const isOneOfOurs = parts.length === 1 && known.parts.some((part) => part.text && part.text === parts[0]?.text);
  return known.storedFrom > 0 || isOneOfOurs || lacksChunks(parts, known.parts);
}

/** The ways in which a stored task differs from what a reader has had, other than by having more. */
export interface Conflicts {
  /** It lacks content whose end we have not seen, or else only content that we have whole. */
  lacks: "open" | "closed" | undefined;
  /** It has another version of an artifact, which may be newer or older than ours. */
  hasOtherVersion: boolean;
  lacksWords: boolean;
}

export function conflictsIn(task: Task, said: Message[], known: Artifacts, transcript: Transcript): Conflicts {
  const stored = artifactsIn(task, known);
  const lacking = unlisted(stored, known);
  let hasOtherVersion = false;
  for (const artifact of stored) {
    const ours = known.get(artifact.artifactId);
    if (!ours || isScratch(ours.parts)) continue;
    const hasOurs = beginsWith(artifact.parts, ours.parts);
    if (isBehind(artifact, ours)) lacking.push(ours);
    // Once an artifact has been written over, a longer one may be the version before.
    else hasOtherVersion ||= !hasOurs || (ours.wasReplaced && !beginsWith(ours.parts, artifact.parts));
  }
  const coverage = transcript.coverageBy(said, (task.history ?? []).some(isUsers));
  // A store that has no artifacts cannot say what came after the ones that we have.
  const isOpen = stored.length === 0 || lacking.some(({ isClosed }) => !isClosed);
  return {
    lacks: lacking.length === 0 ? undefined : isOpen ? "open" : "closed",
    hasOtherVersion,
    lacksWords: coverage === "less" || coverage === "other",
  };
}
