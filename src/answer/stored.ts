import { protocol } from "../../generated/protocol.js";
import type { Message, Task } from "../../generated/types.js";
import { type Answer, answerIn } from "./answer.js";
import { Fold } from "./fold.js";

export { mergedArtifacts } from "./artifacts.js";

/** The answer that a task or a message holds by itself. For a task that is all its artifacts, whichever turn made them. */
export function answerOf(holder: Task | Message): Answer {
  const fold = new Fold({ states: protocol });
  fold.apply("status" in holder ? { task: holder } : { message: holder }, "sent");
  return answerIn(fold);
}
