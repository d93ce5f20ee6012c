import type { Message, Part, Struct } from "../../generated/types.js";
import { joinPieces, remainder, textIn } from "./compare.js";
import { type Content, contentOf } from "./content.js";
import { isPartial, isScratch, type Role, roleIn, roleInData } from "./markers.js";
import { type Piece, Words } from "./words.js";

/** Something that the agent said outside its artifacts. Its text may be empty. */
export interface Remark extends Piece, Content {
  parts: Part[];
  role: Role | undefined;
}

/** The messages that have come under one id. */
interface Thread {
  count: number;
  parts: Part[];
  hasText: boolean;
}

/** How much of the text that was heard a task's history has. */
export type Coverage =
  | "all"
  /** It leaves out whole messages, as a store does that keeps no progress lines, but it is not behind. */
  | "chosen"
  /** It has other words in their place. */
  | "other"
  | "less";

/** `around` is the metadata of the event that brought the message. `isClosing` is for a status that settles its task. */
export function remarkOf({ messageId: id, parts, metadata }: Message, around?: Struct, isClosing = false): Remark {
  const role = roleIn(metadata) ?? roleIn(around) ?? (isClosing ? undefined : roleInData(parts));
  const isToken = isPartial(metadata) || isPartial(around) || isScratch(parts);
  const { text, chunks, reasoning, data, others } = contentOf(parts, role);
  return { id, parts, role, text, chunks, reasoning, data, others, isPartial: isToken, isEnding: false };
}

/** What the agent has said on the way in this turn. */
export class Transcript {
  readonly words: Words;
  reasoning = new Words(true);
  /** The remarks that have more than text, and the first one. */
  readonly kept: Remark[] = [];
  count = 0;
  /** A message has been written again in a longer form, as by an agent that sends its whole Task for each token. */
  hasEndings = false;
  /** Some of the words were heard by another process, and are not here. */
  hasHole = false;
  #threads = new Map<string, Thread>();
  /** Remarks that are not yet in their threads. Only a whole Task is compared with those, and many streams end without one. */
  #unfiled: Remark[] = [];
  /** How many threads have text, and the id of the last that gained some. */
  #withText = 0;
  #lastWithText: string | undefined;

  constructor(areTokens: boolean) {
    this.words = new Words(areTokens);
  }

  hear(remark: Remark): void {
    const { parts, text, reasoning, isEnding } = remark;
    if (text) this.words.add(remark);
    if (reasoning) this.reasoning.add({ ...remark, text: reasoning });
    if (this.count++ === 0 || parts.length > remark.chunks) this.kept.push(remark);
    this.hasEndings ||= isEnding;
    if (!text || isEnding || !this.words.isCumulative) this.#unfiled.push(remark);
    else {
      // Keeping every cumulative message would take memory in proportion to the square of the text.
      this.#filed();
      this.#file(remark, true);
    }
  }

  /** The same turn as a settled task's history tells it. Reasoning is kept, since few agents store that. */
  retold(said: readonly Message[]): Transcript {
    const transcript = new Transcript(this.words.areTokens);
    for (const message of said) transcript.hear(remarkOf(message));
    if (!transcript.reasoning.text) transcript.reasoning = this.reasoning;
    return transcript;
  }

  countOf(id: string): number {
    return this.#filed().get(id)?.count ?? 0;
  }

  /** Counts one more message under the id, which another process heard and the store does not have. */
  noteUnstored(id: string, areTokens: boolean): void {
    this.#noteText(id, this.#filed().get(id));
    this.#threads.set(id, { count: this.countOf(id) + 1, parts: [{ text: "\0" }], hasText: true });
    this.hasHole = true;
    this.words.areTokens ||= areTokens;
  }

  /** What is new in a message, given that it is the one with this number among `total` under its id. */
  newIn(message: Message, number: number, total: number): Remark | undefined {
    const thread = this.#filed().get(message.messageId);
    if (!thread || number > thread.count) return remarkOf(message);
    // An agent may store as one message what it sent as several under one id.
    const parts = total === 1 && message.messageId ? remainder(message.parts, thread.parts) : undefined;
    return parts?.length ? { ...remarkOf({ ...message, parts }), isEnding: true } : undefined;
  }

  /** `said` is the agent's messages in a history. `hasStart` is true if that history is not cut off at its start. */
  coverageBy(said: readonly Message[], hasStart: boolean): Coverage {
    const [stored, threads] = [byId(said), this.#filed()];
    let coverage: Coverage = "all";
    let held = 0;
    for (const [id, messages] of stored) {
      const thread = threads.get(id);
      if (!thread?.hasText) continue;
      const { count, parts } = thread;
      held++;
      if (messages.length >= count && messages.length > 1) continue;
      const theirs = textIn(messages.flatMap((message) => message.parts));
      if (theirs.includes(joinPieces(parts))) continue;
      if (textIn(parts).includes(theirs)) return "less";
      coverage = "other";
    }
    if (held === this.#withText || coverage === "other") return coverage;
    // Some agents store the whole answer as a new message, and none of its tokens.
    const { text } = this.words;
    if (text && !this.hasHole && said.some(({ parts }) => textIn(parts).startsWith(text))) return "all";
    const hasLast = stored.has(this.#lastWithText ?? "");
    const hasUnheard = said.some(({ messageId }) => !threads.has(messageId));
    return hasStart && (hasUnheard || hasLast) ? "chosen" : hasUnheard ? "other" : "less";
  }

  /** The threads, with all that has been heard. */
  #filed(): Map<string, Thread> {
    for (const remark of this.#unfiled.splice(0)) this.#file(remark, false);
    return this.#threads;
  }

  #file({ id, parts, text, isEnding }: Remark, isCumulative: boolean): void {
    const thread = this.#threads.get(id);
    if (text) this.#noteText(id, thread);
    if (!thread) this.#threads.set(id, { count: 1, parts: [...parts], hasText: text !== "" });
    else {
      if (!isEnding) thread.count++;
      if (isCumulative) thread.parts = [...parts];
      else for (const part of parts) thread.parts.push(part);
      thread.hasText ||= text !== "";
    }
  }

  #noteText(id: string, thread: Thread | undefined): void {
    if (!thread?.hasText) this.#withText++;
    this.#lastWithText = id;
  }
}

export function byId(messages: readonly Message[]): Map<string, Message[]> {
  const groups = new Map<string, Message[]>();
  for (const message of messages)
    if (!groups.get(message.messageId)?.push(message)) groups.set(message.messageId, [message]);
  return groups;
}
