import type { Part, StreamResponse } from "../../../generated/types.js";
import type { Update } from "../../answer/update.js";
import { isSettled } from "../../core/states.js";
import type { Result } from "../../task/run.js";
import { block, field, inertLines, json } from "./format.js";
import { OpenBlock } from "./open-block.js";
import { artifactHead, artifactInFull, countToolParts, messageInFull, partsText, toolPartsText } from "./parts.js";
import { approvalText, idsText, messageText, refText, remarkBeside, taskBody } from "./task.js";

/** Turns a run into output as it happens. */
export interface View {
  update(update: Update): string;
  /** What was kept back for the next update, now that none has come for a moment. */
  idle?(): string;
  /** Without a result, the run was broken off. */
  end(result: Result | undefined, last: Update | undefined): string;
}

/** Puts the ids before a view's output as soon as they are known, so that they outlive an interruption. */
function withIds(view: View): View {
  let hasIds = false;
  return {
    ...view,
    update(update) {
      const ids = hasIds ? "" : idsText(update);
      hasIds = true;
      return ids + view.update(update);
    },
  };
}

/** The result, once there is one. */
export function summaryView(verbose: boolean): View {
  let hasTaskId: boolean | undefined;
  return withIds({
    update({ taskId }) {
      hasTaskId ??= taskId !== undefined;
      return "";
    },
    end(result, last) {
      const { message, task } = result ?? {};
      if (message) return verbose ? messageInFull("Message", message) : messageText("Message", message, result);
      // A task may follow the messages with which its stream began.
      const lateId = hasTaskId ? "" : field("Task ID", last?.taskId);
      return lateId + (task ? taskBody(task, { verbose }, result) : field("State", last?.state));
    },
  });
}

/** One StreamResponse to a line, the last of which holds the state. */
export function jsonLinesView(): View {
  const printed = new WeakSet<Part>();
  let last: StreamResponse | undefined;
  return {
    update({ event }) {
      // A snapshot's artifacts are given again as updates, which would print them twice.
      if (event === last || event.artifactUpdate?.artifact.parts.some((part) => printed.has(part))) return "";
      for (const { parts } of event.task?.artifacts ?? []) for (const part of parts) printed.add(part);
      last = event;
      return json(event, true);
    },
    end: (result) => (result?.task && !last?.task && !last?.statusUpdate ? json({ task: result.task }, true) : ""),
  };
}

/** The answer as running text, with reasoning, progress and changes of state set apart from it. */
export function liveView(): View {
  const blocks = new OpenBlock();
  let state: string | undefined;
  let artifactId: string | undefined;
  let toolParts = 0;
  // An agent's first token looks like a progress line until the next one comes, so the latest line waits a moment.
  let progress = "";

  function takeProgress(): string {
    const line = field("Progress", progress);
    progress = "";
    return blocks.interrupt(line);
  }

  function answerText(update: Update): string {
    const { text, answerText, answerParts } = update;
    if (update.kind !== "artifact" || (update.artifactId === artifactId && !update.replaced))
      return blocks.add("Text", answerText);
    // An artifact that only goes on with the text, as each token's does on some agents, gets no heading.
    const startsAnew = text !== "" && answerText === `\n${text}`;
    if (!startsAnew && answerParts.length === 0 && (blocks.label === "Text" || !answerText))
      return blocks.add("Text", answerText);
    artifactId = update.artifactId;
    const head = blocks.interrupt(artifactHead(update.event.artifactUpdate.artifact));
    return head + blocks.add("Text", startsAnew ? text : answerText);
  }

  return withIds({
    update(update) {
      toolParts += countToolParts(update);
      // The state in which the task settles is printed last.
      const isNewState = update.state !== state && !isSettled(update.state);
      state = update.state;
      if (update.answerText.includes(progress)) progress = "";
      const output = [
        takeProgress(),
        blocks.interrupt(isNewState ? field("State", state) : ""),
        blocks.add("Reasoning", update.reasoning),
        answerText(update),
        blocks.interrupt(partsText(update.answerParts)),
      ];
      progress = update.progress.trim();
      return output.join("");
    },
    idle: takeProgress,
    end(result, last) {
      const remark = result?.task && remarkBeside(result, result.task);
      const remarkText = remark ? field("Message", "ROLE_AGENT") + block("Text", remark) : "";
      return takeProgress() + blocks.close() + remarkText + toolPartsText(toolParts) + closingText(result, last);
    },
  });
}

/** Every event's parts and fields. */
export function eventsView(): View {
  let state: string | undefined;
  return withIds({
    update(update) {
      const { artifactUpdate, statusUpdate, task, message }: StreamResponse = update.event;
      if (artifactUpdate) return artifactInFull(artifactUpdate.artifact);
      const said = message ?? (statusUpdate ?? task)?.status.message;
      const change = message || update.state === state ? "" : field("State", update.state);
      state = update.state;
      return change + (said ? messageInFull("Message", said) : "");
    },
    end: closingText,
  });
}

function closingText(result: Result | undefined, last: Update | undefined): string {
  const ref = result ?? last;
  return ref && !result?.message ? (result?.approvals ?? []).map(approvalText).join("") + refText(ref) : "";
}

/** Only what the agent says, as it says it. */
export function chatView(): View {
  let isMidLine = false;
  const endLine = (): string => (isMidLine ? "\n" : "");
  return {
    update({ answerText, answerParts }) {
      if (answerText) isMidLine = !answerText.endsWith("\n");
      const shown = partsText(answerParts);
      const others = shown && endLine() + shown;
      if (others) isMidLine = false;
      return inertLines(answerText) + others;
    },
    end: endLine,
  };
}
