import type { Message, Part, Task } from "../../generated/types.js";
import { beginsWith, remainder } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isLine } from "../answer/tokens.js";
import type { Thread, Transcript } from "../answer/transcript.js";

/** Tells whether a stored task has everything that the agent said. Many stores keep only some messages, or none. */
export class StoredWords {
  #transcript: Transcript;
  /** Ids under which we know of more messages than we heard. */
  #expected = new Map<string, { count: number; first: Part[] | undefined }>();

  constructor(transcript: Transcript) {
    this.#transcript = transcript;
  }

  expect(messageId: string, count: number, first?: Part[]): void {
    this.#expected.set(messageId, { count, first });
  }

  /** `said` is the history's messages of this turn. */
  areWhole({ status, artifacts = [] }: Task, said: readonly Message[], hasSettled: boolean): boolean {
    const stored = new Map<string, Message[]>();
    for (const message of said)
      if (!stored.get(message.messageId)?.push(message)) stored.set(message.messageId, [message]);
    const shown = status.message;
    if (shown) {
      const earlier = stored.get(shown.messageId) ?? [];
      // A store that keeps one message for each id shows the first token in its history, and the latest in its status.
      if (earlier.length === 1 && !hasSettled) {
        if (!this.#expected.has(shown.messageId)) this.expect(shown.messageId, 2, earlier[0]?.parts);
        return false;
      }
      stored.set(shown.messageId, [...earlier, shown]);
    }
    for (const [id, { count, first }] of this.#expected) {
      const messages = stored.get(id) ?? [];
      const isJoined = first && messages.some(({ parts }) => remainder(parts, first)?.length);
      if (messages.length < count && !isJoined) return false;
    }
    const hasOutput = said.length + artifacts.length > 0;
    for (const [id, thread] of this.#transcript.threads) {
      if (!holds(stored.get(id) ?? [], thread) && !isSpare(thread, hasOutput))
        return hasSettled && this.#hasJoined(said);
    }
    return true;
  }

  /** Some agents store the whole answer as a new message, and none of its tokens. */
  #hasJoined(said: readonly Message[]): boolean {
    const heard = this.#transcript.remarks.flatMap(({ parts }) => parts);
    return said.some(({ parts }) => beginsWith(parts, heard));
  }
}

function holds(stored: readonly Message[], { count, parts, latest }: Thread): boolean {
  const first = parts.slice(0, 1);
  const isCumulative = beginsWith(latest, first) && !beginsWith(first, latest);
  const hasAll = stored.length >= count && beginsWith(parts, stored[0]?.parts ?? []);
  return hasAll || stored.some((message) => beginsWith(message.parts, isCumulative ? latest : parts));
}

/** True for what the answer can do without: a message with no text, or a progress line beside other output. */
function isSpare({ count, parts }: Thread, hasOutput: boolean): boolean {
  const { text } = contentOf(parts);
  return text === "" || (hasOutput && count === 1 && isLine(text));
}
