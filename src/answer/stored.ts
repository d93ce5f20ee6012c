import { protocol } from "../../generated/protocol.js";
import type { Message, StreamResponse, Task } from "../../generated/types.js";
import { type Answer, answerIn } from "./answer.js";
import { Assembly } from "./assembly.js";
import { States } from "./states.js";

export { mergedArtifacts } from "./artifacts.js";

/** The answer that a task or a message holds by itself. For a task that is all its artifacts, whichever turn made them. */
export function answerOf(holder: Task | Message): Answer {
  const assembly = new Assembly(new States(protocol));
  const event: StreamResponse = "status" in holder ? { task: holder } : { message: holder };
  assembly.apply(event);
  return answerIn(assembly);
}
