import { type Fingerprint, fingerprintOf } from "../answer/fingerprint.js";
import type { Mark } from "../answer/mark.js";

/** What a checkpoint of version 1 has in the place of a mark. */
export interface GivenV1 extends Pick<Mark, "status" | "isFinished"> {
  artifacts: [id: string, content: Fingerprint, wasReplaced: boolean][];
  messages: { count: number; id: string; content: Fingerprint } | null;
  /** How much was given of each artifact that had been reached, and the words that were given since the last of those. */
  text: { artifacts: [id: string, length: number][]; words: Fingerprint };
}

export function markFromV1({ artifacts, messages, status, text, isFinished }: GivenV1): Mark {
  const hasWords = text.words[0] > 0;
  return {
    artifacts: artifacts.map(([id, content, wasReplaced]) => ({
      id,
      content,
      opening: fingerprintOf([]),
      wasReplaced,
      isClosed: false,
    })),
    messages: messages && { count: messages.count, id: messages.id, content: messages.content, areLive: hasWords },
    status,
    text: hasWords ? { line: text.words } : { lengths: text.artifacts },
    isFinished,
  };
}
