import type { Artifact, Message, Part, StreamResponse, Task } from "../../generated/types.js";
import { mergedArtifacts } from "./artifacts.js";
import { isSameMessage, remainder } from "./compare.js";
import { fingerprintOf, startMatching } from "./fingerprint.js";
import type { Mark } from "./mark.js";
import type { Conflicts } from "./split.js";
import { isUsers, statusHash, type TurnStart } from "./turn-start.js";

/** A stored task, cut back to a mark. */
export interface Past extends Conflicts {
  /** The task before the turn. */
  before: Task;
  /** Events that bring a fold from there to the mark. */
  events: StreamResponse[];
}

/** Stands for content that is no longer there, so that whatever is there now replaces it. */
const GONE: Part[] = [{ data: null }];

/** `said` is the agent's messages of this turn. `wasRunning` is false if the mark's status had settled the task. */
export function pastOf(
  task: Task,
  said: Message[],
  turn: TurnStart | undefined,
  mark: Mark,
  wasRunning: boolean,
): Past {
  const stored = new Map(mergedArtifacts(task).map((artifact) => [artifact.artifactId, artifact]));
  const replaced = new Set(mark.artifacts.flatMap(({ id, wasReplaced }) => (wasReplaced ? [id] : [])));
  let hasOtherVersion = false;
  let lacks: Conflicts["lacks"];

  const old = new Map<string, Artifact>();
  for (const [id, content] of turn?.before?.artifacts ?? []) {
    const artifact = replaced.has(id) ? undefined : stored.get(id);
    const parts = artifact && startMatching(artifact.parts, content);
    if (parts) old.set(id, { ...artifact, parts });
    else hasOtherVersion ||= !replaced.has(id);
  }

  const ids = { taskId: task.id, contextId: task.contextId ?? "" };
  const chunks = mark.artifacts.map(({ id, content, opening, isClosed }): StreamResponse => {
    const artifact = stored.get(id);
    const own = remainder(artifact?.parts ?? [], old.get(id)?.parts ?? []) ?? [];
    const parts = startMatching(own, content);
    const isShorter = !parts && fingerprintOf(own)[0] < content[0] && (own.length === 0 || startMatching(own, opening));
    // What was closed is whole, but it is not in this process.
    if (isShorter) lacks = "open";
    else hasOtherVersion ||= !parts;
    const chunk = { ...artifact, artifactId: id, parts: parts ?? GONE };
    return { artifactUpdate: { ...ids, artifact: chunk, append: true, lastChunk: isClosed && parts !== undefined } };
  });

  const isGiven = mark.status?.hash === statusHash(task.status);
  const shown = isGiven && wasRunning ? task.status.message : undefined;
  const all = shown && !isSameMessage(said.at(-1), shown) ? [...said, shown] : said;
  const { messages: upTo, lacksWords } = messagesUpTo(all, mark);
  // The status that settles a task comes after all its messages.
  const messages = isGiven && !wasRunning ? said : upTo;
  const { state = "TASK_STATE_SUBMITTED", timestamp } = mark.status ?? {};
  // A later token may equal the one in the status that was given.
  const isLater = shown !== undefined && messages.length < all.length;
  const status =
    isGiven && !isLater ? task.status : ({ state: wasRunning ? state : "TASK_STATE_WORKING", timestamp } as const);
  const head = { id: task.id, contextId: task.contextId, status };
  const start = (task.history ?? []).findLast(isUsers);
  const history = [...(start ? [start] : []), ...messages.filter((each) => each !== shown || all === said)];
  const hasBegun = mark.status !== null || mark.messages !== null || chunks.length > 0;
  const events = hasBegun ? [{ task: { ...head, history } }, ...chunks] : [];
  return { before: { ...head, artifacts: [...old.values()] }, events, lacks, hasOtherVersion, lacksWords };
}

function messagesUpTo(all: Message[], { messages: last, text }: Mark): { messages: Message[]; lacksWords: boolean } {
  if (!last) return { messages: [], lacksWords: false };
  const { id, count, content } = last;
  const hasId = (message: Message | undefined): boolean => message?.messageId === id;
  // The count is off where the store has joined messages, or left out a progress line.
  const index = hasId(all[count - 1]) ? count - 1 : all.findLastIndex(hasId);
  const message = all[index];
  if (!message) {
    // Some agents store the whole answer as a new message, and none of its tokens.
    const hasWhole = "line" in text && text.line[0] > 0 && all.some(({ parts }) => startMatching(parts, text.line));
    return { messages: hasWhole ? [] : all.slice(0, count - 1), lacksWords: !hasWhole };
  }
  const messages = all.slice(0, index + 1);
  const underId = messages.slice(messages.findLastIndex((each) => !hasId(each)) + 1);
  const start = startMatching(message.parts, content);
  if (start && underId.length === 1) messages[index] = { ...message, parts: start };
  const joined = underId.flatMap(({ parts }) => parts);
  return { messages, lacksWords: !start && !startMatching(joined, content) };
}
