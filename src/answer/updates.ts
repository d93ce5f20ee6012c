import type { TaskStatus } from "../../generated/types.js";
import { type Answer, pieceOf } from "./answer.js";
import type { Change } from "./change.js";
import { type Content, contentOf } from "./content.js";
import { type Fingerprint, GrowingFingerprint } from "./fingerprint.js";
import { LiveText, type TextPosition } from "./live-text.js";
import { roleOf } from "./markers.js";
import { isLine } from "./tokens.js";
import type { Remark } from "./transcript.js";
import { statusHash } from "./turn.js";
import type { Update } from "./update.js";
import { Words } from "./words.js";

/** How much of a turn has been given as updates. It holds no content. */
export interface Position {
  /** What was given of each artifact, and whether it had been written over. */
  artifacts: [id: string, content: Fingerprint, wasReplaced: boolean][];
  /** The agent's messages: how many, the last id with what was given under it, and whether any may be a token. */
  messages: { count: number; id: string; content: Fingerprint; hasTokens: boolean } | null;
  status: { hash: number; timestamp: string; state: TaskStatus["state"] } | null;
  text: TextPosition;
  /** The last of the answer's text has been given. */
  isFinished: boolean;
}

type Said = Pick<Update, "text" | "progress" | "reasoning" | "data" | "answerParts">;

interface Given {
  content: GrowingFingerprint;
  wasReplaced: boolean;
}

/** Turns a task's changes into updates, at the pace of whoever reads them. */
export class Updates {
  #text = new LiveText();
  #words: Words | undefined;
  #reasoning = new Words("give");
  #artifacts = new Map<string, Given>();
  #messages: { count: number; id: string; content: GrowingFingerprint } | undefined;
  #status: TaskStatus | undefined;
  /** A checkpoint's last message that the store lacked. It stays the last until another comes. */
  #unstored: Position["messages"] = null;
  #hasTokens = false;
  #isFinished = false;

  get position(): Position {
    const [messages, status] = [this.#messages, this.#status];
    return {
      artifacts: Array.from(this.#artifacts, ([id, { content, wasReplaced }]) => [id, content.value, wasReplaced]),
      messages:
        this.#unstored ??
        (messages ? { ...messages, content: messages.content.value, hasTokens: this.#hasTokens } : null),
      status: status ? { hash: statusHash(status), timestamp: status.timestamp ?? "", state: status.state } : null,
      text: this.#text.position,
      isFinished: this.#isFinished,
    };
  }

  /** Goes on from a position. `past` is what had been given up to it. */
  moveTo({ text, messages, isFinished }: Position, past: readonly Change[]): void {
    for (const change of past) this.#take(change, false);
    this.#text.moveTo(text);
    if (messages && messages.id !== this.#messages?.id) this.#unstored = messages;
    this.#isFinished = isFinished;
  }

  next(change: Change): Update {
    this.#isFinished = false;
    return this.#take(change, true);
  }

  /** The text that only the settled task shows to be the answer. */
  finish(answer: () => Answer): string {
    const rest = this.#isFinished ? "" : this.#text.finish(answer());
    this.#isFinished = true;
    return rest;
  }

  #take(change: Change, isNew: boolean): Update {
    const { kind, event, parts, state, taskId, contextId, artifact, remark } = change;
    const content = contentOf(parts, remark?.role ?? artifact?.role);
    const update = {
      kind,
      event,
      text: content.text,
      answerText: "",
      progress: "",
      reasoning: "",
      data: content.data,
      answerParts: content.others,
      parts,
      state,
      taskId,
      contextId,
    };
    if (kind === "status" || kind === "task") this.#status = (event.statusUpdate ?? event.task)?.status;
    if (remark) this.#hear(change, remark, content, update);
    else if (artifact) update.reasoning = this.#grow(change, content);
    else update.progress = content.text;
    const changed = remark ? undefined : this.#text.addChunk(change, content);
    // In a task that has already settled, the answer is known and its drafts need not be given.
    const isLive = !change.isLate || (remark !== undefined && this.#text.isAmongWords);
    if (isNew && isLive) update.answerText = this.#text.give(changed);
    // The assembly gives each kind of change its own kind of event.
    return (
      artifact ? Object.assign(update, { artifactId: artifact.id, replaced: change.replaced }) : update
    ) as Update;
  }

  #hear({ kind, isSettled, isWaiting, parts }: Change, remark: Remark, content: Content, update: Said): void {
    const isClosing = isSettled && (kind === "status" || kind === "task");
    const { text, reasoning } = remark.parts === parts ? content : contentOf(remark.parts, remark.role);
    if (reasoning)
      update.reasoning = this.#reasoning.add({ ...pieceOf(remark, reasoning), isWhole: remark.isWhole || isClosing });
    if (isClosing && isWaiting) {
      update.answerParts.push(...parts.filter((part) => roleOf(part, remark.role) === "toolCall"));
      update.data = update.answerParts.findLast(({ data }) => data !== undefined)?.data;
    }
    // A direct message has no task whose progress it could be.
    this.#words ??= new Words(kind === "message" && isSettled ? "keep" : "drop");
    const piece = pieceOf(remark, text);
    const news = text && (!isClosing || this.#words.text) ? this.#words.newIn(piece) : text;
    if (content.text.length > news.length) update.text = news;
    if (isClosing) return;
    if (kind !== "artifact") this.#count(remark, remark.isWhole || news !== text);
    if (!text) return;
    const next = this.#words.add(piece);
    this.#hasTokens ||= this.#words.isLive || !isLine(text);
    const isAnswer = this.#text.addWords(next, remark.isPartial) && this.#words.isLive;
    if (!isAnswer && !isSettled) update.progress = update.text;
  }

  #count({ id, parts, isWhole }: Remark, isRepeat: boolean): void {
    const last = this.#messages;
    const content = last?.id === id && !isRepeat ? last.content : new GrowingFingerprint();
    this.#messages = { count: (last?.count ?? 0) + (isWhole ? 0 : 1), id, content: content.addAll(parts) };
    this.#unstored = null;
  }

  /** Gives the chunk's new reasoning. */
  #grow({ artifact, parts, replaced }: Change, { reasoning }: Content): string {
    const id = artifact?.id ?? "";
    let given = this.#artifacts.get(id);
    const isWhole = !given || replaced;
    if (!given || replaced) {
      given = { content: new GrowingFingerprint(), wasReplaced: replaced };
      this.#artifacts.set(id, given);
    }
    given.content.addAll(parts);
    return reasoning && this.#reasoning.add({ text: reasoning, id, isPartial: false, isWhole });
  }
}
