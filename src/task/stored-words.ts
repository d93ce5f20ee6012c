import type { Message, Part, Task } from "../../generated/types.js";
import { pieceOf } from "../answer/answer.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import type { Assembly } from "../answer/assembly.js";
import { beginsWith, remainder } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isScratch } from "../answer/markers.js";
import { isLine, meetInsideLine, trailsOff } from "../answer/tokens.js";
import { remarkOf, type Thread, type Transcript } from "../answer/transcript.js";
import { Words } from "../answer/words.js";

/** Tells whether a stored task has everything that the agent said. Many stores keep only some messages, or none. */
export class StoredWords {
  #assembly: Assembly;
  #transcript: Transcript;
  /** Ids under which we know of more messages than we heard. */
  #expected = new Map<string, { count: number; first: Part[] | undefined }>();

  constructor(assembly: Assembly) {
    this.#assembly = assembly;
    this.#transcript = assembly.transcript;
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
      if (earlier.length === 1 && !(hasSettled && beginsWith(shown.parts, earlier[0]?.parts ?? []))) {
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

  /** True where a settled task's answer would be made of the words on the way. `wereLive` is for ones heard elsewhere. */
  areNeededBy(task: Task, wereLive?: boolean): boolean {
    const { states, artifacts, transcript } = this.#assembly;
    const { state, message } = task.status;
    if (state !== "TASK_STATE_COMPLETED" && !states.isInterrupted(state)) return false;
    const own = mergedArtifacts(task).flatMap(({ artifactId, parts }) =>
      isScratch(parts) ? [] : parts.slice(artifacts.get(artifactId)?.oldParts),
    );
    const [output, closing] = [contentOf(own), contentOf(message?.parts ?? [])];
    if (output.text) return false;
    const words = new Words("drop");
    let latest = "";
    for (const remark of transcript.remarks) {
      const { text } = contentOf(remark.parts, remark.role);
      if (text) words.add(pieceOf(remark, text));
      latest = text || latest;
    }
    if (message && closing.text) {
      const isLastToken =
        words.isLastToken(pieceOf(remarkOf(message), closing.text)) || meetInsideLine("", closing.text);
      return isLastToken && state === "TASK_STATE_COMPLETED";
    }
    // Beside data or a file, words that were not tokens were progress.
    const hasOutput = output.others.length + closing.others.length > 0;
    return hasOutput ? (wereLive ?? (words.isLive && !isLine(latest))) : !trailsOff(latest);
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
