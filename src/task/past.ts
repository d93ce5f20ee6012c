import type { Artifact, Message, Part, Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import type { Snapshot } from "../answer/assembly.js";
import { remainder } from "../answer/compare.js";
import { fingerprintOf, startMatching } from "../answer/fingerprint.js";
import type { States } from "../answer/states.js";
import { saidIn, statusHash } from "../answer/turn.js";
import type { Position } from "../answer/updates.js";
import type { Checkpoint } from "./checkpoint.js";

/** A stored task, cut back to where a checkpoint was taken. */
export interface Past {
  /** The task before the turn. */
  before: Task | undefined;
  /** What had been given. */
  given: Snapshot[];
  /** An artifact does not begin as it did. The store is behind, or the agent has written it again. */
  hasOtherArtifacts: boolean;
  /** An artifact is shorter than what was given of it. */
  hasLess: boolean;
  lacksArtifact: boolean;
  /** The id of the last message that was given, if the store lacks it, and how many it should hold under that id. */
  lacksMessage: [id: string, count: number] | undefined;
}

/** Stands for content that is no longer there, so that whatever is there now replaces it. */
const GONE: Part[] = [{ data: null }];

export function pastOf(task: Task, { turn, given }: Checkpoint, states: States): Past {
  const stored = new Map(mergedArtifacts(task).map((artifact) => [artifact.artifactId, artifact]));
  const replaced = new Set(given.artifacts.flatMap(([id, , wasReplaced]) => (wasReplaced ? [id] : [])));
  let hasOtherArtifacts = false;
  let hasLess = false;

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
    const own = remainder(artifact?.parts ?? [], oldParts) ?? [];
    const parts = artifact && startMatching(own, content);
    hasLess ||= !parts && fingerprintOf(own)[0] < content[0];
    hasOtherArtifacts ||= !parts;
    return artifact ? [{ ...artifact, parts: parts ? [...oldParts, ...parts] : GONE }] : [];
  });

  const shown = task.status.message;
  const all = [...saidIn(task, turn ?? undefined), ...(shown ? [shown] : [])];
  const upTo = messagesUpTo(all, given.messages);
  const { state = "TASK_STATE_SUBMITTED", timestamp, hash } = given.status ?? {};
  const status = { state: states.isSettled(state) ? "TASK_STATE_WORKING" : state, timestamp } as const;
  const head = { id: task.id, contextId: task.contextId, status };
  const isGiven = hash === statusHash(task.status);
  // The status that settles a task comes after all its messages.
  const said = isGiven && states.isSettled(state) ? all : upTo.said;
  const steps: Snapshot[] = [];
  if (given.status || given.messages || artifacts.length > 0)
    steps.push({ task: head, status, artifacts, said: said.filter((each) => !isGiven || each !== shown) });
  if (isGiven) {
    const wasHeard = !shown || said.includes(shown);
    const before = said.filter((each) => each !== shown);
    steps.push({
      task: { ...head, status: task.status },
      status: task.status,
      artifacts: [],
      said: wasHeard ? before : undefined,
    });
  }
  return {
    before: turn ? { ...head, artifacts: [...old.values()] } : undefined,
    given: steps,
    hasOtherArtifacts,
    hasLess,
    lacksArtifact: artifacts.length < given.artifacts.length,
    lacksMessage: upTo.lacksMessage,
  };
}

function messagesUpTo(all: Message[], last: Position["messages"]): { said: Message[] } & Pick<Past, "lacksMessage"> {
  if (!last) return { said: [], lacksMessage: undefined };
  const { id, count, content } = last;
  // The count is off where the store has joined messages, or left out a progress line.
  const hasId = (message: Message | undefined): boolean => message?.messageId === id;
  const holds = (message: Message | undefined): boolean =>
    hasId(message) && startMatching(message?.parts ?? [], content) !== undefined;
  const isCounted = hasId(all[count - 1]);
  const holder = holds(all[count - 1]) ? count - 1 : all.findIndex(holds);
  const index = holder >= 0 ? holder : isCounted ? count - 1 : all.findLastIndex(hasId);
  const message = all[index];
  if (!message) return { said: all.slice(0, count), lacksMessage: [id, 1] };
  const parts = startMatching(message.parts, content);
  const isAll = !parts || remainder(message.parts, parts)?.length === 0;
  const said = [...all.slice(0, index), isAll ? message : { ...message, parts }];
  const underId = said.filter(hasId);
  const isWhole =
    isCounted ||
    parts ||
    startMatching(
      underId.flatMap((each) => each.parts),
      content,
    );
  return { said, lacksMessage: isWhole ? undefined : [id, underId.length + 1] };
}
