import type { Message, Task, TaskStatus } from "../../generated/types.js";
import { mergedArtifacts } from "./artifacts.js";
import { beginsWith, remainder } from "./compare.js";
import { contentOf } from "./content.js";
import { type Fingerprint, fingerprintOf, hashOf } from "./fingerprint.js";
import { isPhrase } from "./tokens.js";

/** Where a turn begins in a task that already existed. It holds no content, so that a checkpoint can keep it. */
export interface Turn {
  /** The caller's message. */
  messageId: string;
  /** What the task held before that message. Left out where it could not be read. */
  before?: {
    artifacts: [id: string, content: Fingerprint][];
    state: string;
    status: number;
    timestamp: string;
    /** The statuses on which the last few turns before that one ended. */
    earlierStatuses: number[];
    /** The messages that came last: the status's, and the history's. */
    lastMessages: number[];
    userMessages: number;
  };
}

export function turnAfter(task: Task | undefined, messageId: string, previous?: Turn): Turn {
  if (!task) return { messageId };
  const { status, history = [] } = task;
  const before: Turn["before"] = {
    artifacts: mergedArtifacts(task).map(({ artifactId, parts }) => [artifactId, fingerprintOf(parts)]),
    state: status.state,
    status: statusHash(status),
    timestamp: status.timestamp ?? "",
    earlierStatuses: previous?.before ? [...previous.before.earlierStatuses.slice(-7), previous.before.status] : [],
    lastMessages: [status.message, history.at(-1)].flatMap((message) => (message ? [messageHash(message)] : [])),
    userMessages: history.filter(isUsers).length,
  };
  return { messageId, before };
}

export function isUsers({ role }: Message): boolean {
  return role === "ROLE_USER";
}

export function statusHash({ state, message }: TaskStatus): number {
  return hashOf([state, message && messageHash(message)]);
}

// Some agents give every message the same id, so the content counts too.
function messageHash({ messageId, parts }: Message): number {
  return hashOf([messageId, fingerprintOf(parts)]);
}

/** The agent's messages of this turn in a task's history, without the one that its status shows. */
export function saidIn({ history = [], status }: Task, turn: Turn | undefined): Message[] {
  let start = history.findLastIndex(isUsers) + 1;
  const old = turn?.before?.lastMessages;
  // An agent that does not store the caller's follow-up leaves no sign of where the turn begins.
  if (old && history[start - 1]?.messageId !== turn.messageId)
    start = Math.max(start, history.findLastIndex((message) => old.includes(messageHash(message))) + 1);
  const said = latestVersions(history.slice(start));
  const last = said.at(-1);
  const shown = status.message;
  const isShown = last && last.messageId === shown?.messageId && beginsWith(shown.parts, last.parts);
  // A short token may begin with the one before it by chance.
  if (isShown && (beginsWith(last.parts, shown.parts) || isPhrase(contentOf(shown.parts).text))) said.pop();
  return said;
}

/** Where each message under an id gives the text so far, only the last of them. */
function latestVersions(messages: readonly Message[]): Message[] {
  const kept: Message[] = [];
  let first = 0;
  let isGrowing = true;
  for (const [index, message] of messages.entries()) {
    const next = messages[index + 1];
    if (next?.messageId === message.messageId) {
      isGrowing &&= Boolean(remainder(next.parts, message.parts)?.length);
      continue;
    }
    const isVersion = index > first && isGrowing && (index > first + 1 || isPhrase(contentOf(message.parts).text));
    for (const each of messages.slice(isVersion ? index : first, index + 1)) kept.push(each);
    [first, isGrowing] = [index + 1, true];
  }
  return kept;
}
