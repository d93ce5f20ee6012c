import type { Update } from "../answer/update.js";

export type { Update };

export class TextPicker {
  pick(update: Update): string {
    return update.kind === "artifact" ? update.answerText : "";
  }
}
