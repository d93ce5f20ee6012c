import type { Artifact, StreamResponse, Task, TaskStatus } from "../../generated/types.js";
import { contentOf } from "../answer/content.js";
import type { Protocol } from "../core/protocol.js";

/** The status with which a notification says that its task has settled. Undefined if it says no such thing. */
export function settledStatus({ task, statusUpdate }: StreamResponse, protocol: Protocol): TaskStatus | undefined {
  const status = (task ?? statusUpdate)?.status;
  if (!status || protocol.terminalStates.includes(status.state)) return status;
  return protocol.interruptedStates.includes(status.state) && !(task && hasReply(task)) ? status : undefined;
}

/** True where a task's question is followed by the user's reply. Many agents post such a task as a follow-up begins. */
function hasReply({ status: { message }, history = [] }: Task): boolean {
  const hasQuestion = history.some((each) =>
    message ? each.messageId === message.messageId : each.role === "ROLE_AGENT",
  );
  return hasQuestion && history.at(-1)?.role === "ROLE_USER";
}

/** Where a stored task stands beside the settled status, and any artifacts, that a notification gave. */
export function compare(
  stored: Task,
  posted: TaskStatus,
  artifacts: readonly Artifact[],
  { terminalStates }: Protocol,
): "behind" | "level" | "ahead" {
  const { state, message } = stored.status;
  const level = lacksAny(stored, artifacts) ? "behind" : "level";
  // A task ends only once, so nothing is later than its end.
  if (terminalStates.includes(posted.state)) return terminalStates.includes(state) ? level : "behind";
  if (terminalStates.includes(state)) return "ahead";
  // The order of messages is a fact, while timestamps come from the clocks of several workers.
  const question = posted.message?.messageId;
  if (state !== posted.state || message?.messageId !== question)
    return stored.history?.slice(0, -1).some(({ messageId }) => messageId === question) ? "ahead" : "behind";
  return question && hasReply(stored) ? "ahead" : level;
}

function lacksAny(stored: Task, artifacts: readonly Artifact[]): boolean {
  const kept = new Map(stored.artifacts?.map(({ artifactId, parts }) => [artifactId, contentOf(parts)]));
  return artifacts.some(({ artifactId, parts }) => {
    const [has, posted] = [kept.get(artifactId), contentOf(parts)];
    return !has || has.text.length < posted.text.length || has.others.length < posted.others.length;
  });
}
