import type { Message, Part, StreamResponse, Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import { beginsWith, holdsPieces, isSameMessage, textIn } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isScratch } from "../answer/markers.js";
import { byId } from "../answer/transcript.js";
import { isUsers } from "../answer/turn.js";
import { endsRun } from "./plan.js";
import type { Following } from "./task-calls.js";

/**
 * Somewhere that the store lacked text which was heard, with the length of the text that it did have there.
 * A message's id is null for all the turn's messages.
 */
export type Debt = [kind: "artifact" | "message", id: string | null, length: number];

export interface Lacking {
  chunks: boolean;
  words: boolean;
}

/** What was heard of one artifact. */
interface Chunks {
  /** How its version began, if we know. */
  opening: Part[];
  appended: Part[];
}

/** What a run has heard of a task without giving it to the reader. The store must come to hold it. */
export class Evidence {
  #following: Following;
  #artifacts = new Map<string, Chunks>();
  /** The messages that the latest subscription has heard, in a row. */
  #messages: Message[] = [];
  /** By id, the latest message that was seen on its own, as a Task's status shows one. */
  #glimpsed = new Map<string, Message>();
  /** The latest subscription began before the turn's first message. */
  #hasFirstMessage = false;
  #hasSettled = false;
  /** The latest read that had the history. */
  #read: Task | undefined;

  constructor(following: Following) {
    this.#following = following;
  }

  /** `isFirst` is true for the first event of a subscription. */
  hear({ task, statusUpdate, artifactUpdate, message }: StreamResponse, isFirst: boolean): void {
    const { plan, fold } = this.#following;
    // What follows a question belongs to the next turn.
    if (this.#hasSettled && fold.phase === "waiting") return;
    if (isFirst) {
      for (const each of this.#messages.splice(0)) this.#glimpsed.set(each.messageId, each);
      this.#hasFirstMessage =
        task !== undefined && fold.turnIn(task, "stored").said.length === 0 && !this.#glimpse(task);
      for (const { artifactId, parts } of mergedArtifacts(task ?? {}))
        this.#artifacts.set(artifactId, { opening: parts.slice(0, 1), appended: [] });
    }
    if (task) this.#glimpse(task);
    this.#hasSettled ||= endsRun(plan, statusUpdate?.status.state);
    const said = message ?? (this.#hasSettled ? undefined : statusUpdate?.status.message);
    if (said && !isUsers(said)) this.#messages.push(said);
    if (!artifactUpdate || isScratch(artifactUpdate.artifact.parts)) return;
    const { artifactId, parts } = artifactUpdate.artifact;
    const known = artifactUpdate.append ? this.#artifacts.get(artifactId) : undefined;
    if (known) for (const part of parts) known.appended.push(part);
    else if (parts.length > 0)
      this.#artifacts.set(artifactId, {
        opening: artifactUpdate.append ? [] : parts.slice(0, 1),
        appended: [...parts],
      });
  }

  /** Takes a read of the task. For one that has settled, it says what that lacks. */
  lackingIn(task: Task, hasSettled: boolean): Lacking {
    this.#read = task.history || !this.#read ? task : { ...task, history: this.#read.history };
    this.#glimpse(task);
    const kinds = hasSettled ? this.debts().map(([kind]) => kind) : [];
    return { chunks: kinds.includes("artifact"), words: kinds.includes("message") };
  }

  /** What the latest read lacks of all that was heard, in this process or before the checkpoint. */
  debts(): Debt[] {
    const { plan, fold } = this.#following;
    const inherited = plan.checkpoint?.debts ?? [];
    if (!this.#read) return inherited;
    const { said } = fold.turnIn(this.#read, "stored");
    const artifacts = new Map(mergedArtifacts(this.#read).map(({ artifactId, parts }) => [artifactId, parts]));
    const messages = byId(said);
    const textAt = (kind: Debt[0], id: string | null): string =>
      textIn(
        kind === "artifact" ? (artifacts.get(id ?? "") ?? []) : partsOf(id === null ? said : (messages.get(id) ?? [])),
      );
    const debts = inherited.filter(([kind, id, length]) => textAt(kind, id).length === length);
    const owe = (kind: Debt[0], id: string | null): unknown => debts.push([kind, id, textAt(kind, id).length]);

    for (const [id, chunks] of this.#artifacts) if (lacksChunks(artifacts, id, chunks)) owe("artifact", id);
    const heard = [...byId(this.#messages.filter(({ parts }) => contentOf(parts).text))];
    const glimpsed = [...this.#glimpsed].map(([id, message]): [string, Message[]] => [id, [message]]);
    for (const entry of [...glimpsed, ...heard]) {
      // A store may leave out whole messages, such as progress lines, but not the last that was heard.
      const id = messages.has(entry[0]) ? entry[0] : entry === heard.at(-1) ? null : undefined;
      if (id !== undefined && !holdsPieces(textAt("message", id), partsOf(entry[1]))) owe("message", id);
    }
    return [...new Map(debts.map((debt) => [`${debt[0]} ${debt[1]}`, debt])).values()];
  }

  /** Every message of the turn, where one subscription certainly heard them all. `said` is those that were stored. */
  allMessages(said: readonly Message[]): Message[] | undefined {
    const isWhole = this.#hasFirstMessage && this.#hasSettled && isSameMessage(said[0], this.#messages[0]);
    return isWhole ? this.#messages : undefined;
  }

  /** Notes the message of a running task's status. False if it has none of this turn's. */
  #glimpse(task: Task): boolean {
    const { message } = task.status;
    const { isOld, isEarlier, phase } = this.#following.fold.turnIn(task, "stored");
    if (!message || isUsers(message) || isOld || isEarlier || phase !== "running") return false;
    this.#glimpsed.set(message.messageId, message);
    return true;
  }
}

function lacksChunks(stored: ReadonlyMap<string, Part[]>, id: string, { opening, appended }: Chunks): boolean {
  const parts = stored.get(id);
  const heard = textIn(appended);
  // Some agents store an artifact under another id.
  if (!parts) return heard !== "" && ![...stored.values()].some((other) => textIn(other).includes(heard));
  const text = textIn(parts);
  // An artifact that begins otherwise has been written again since, unless it is only the last chunk.
  if (beginsWith(parts, opening) || beginsWith(opening, parts)) return !text.includes(heard);
  return text !== "" && text === appended.at(-1)?.text;
}

function partsOf(messages: readonly Message[]): Part[] {
  return messages.flatMap(({ parts }) => parts);
}
