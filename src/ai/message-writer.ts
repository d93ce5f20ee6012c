import type { TaskState, TaskStatus } from "../../generated/types.js";
import { contentOf } from "../answer/content.js";
import { roleOf } from "../answer/markers.js";
import type { Update } from "../answer/update.js";
import type { SentSecrets } from "../client/sent-secrets.js";
import type { Approval } from "../core/approvals.js";
import { A2AError } from "../core/errors.js";
import { isInterrupted, isTerminal } from "../core/states.js";
import type { Result } from "../task/run.js";
import { type AgentChunk, chunkFor, toolCallChunk } from "./chunks.js";

type Block = { type: "text" | "reasoning"; text: string };

/** One part of an assistant's message, as JSON from which it can be written again. */
export type Piece = Block | AgentChunk;

/** How a run ended, as plain JSON. */
export interface Ending {
  taskId?: string | undefined;
  contextId?: string | undefined;
  state: TaskState;
  /** The calls that have no decision, each with the page's id for it. The user can decide only while the task waits. */
  approvals: { id: string; approval: Approval }[];
  errorText?: string | undefined;
}

/** Writes an assistant's message as the AI SDK's chunks. */
export class MessageWriter {
  /** The content so far. */
  readonly pieces: Piece[];
  #write: (chunk: AgentChunk) => void;
  #open: { block: Block; id: string } | undefined;
  #last: Update | undefined;

  /** `shown` is the content that the page already has. */
  constructor(write: (chunk: AgentChunk) => void, shown: Piece[] = []) {
    this.pieces = shown;
    this.#write = write;
  }

  /** `decisions` are for this page alone, so they do not become pieces. */
  start(messageId: string, pieces: readonly Piece[], decisions: readonly AgentChunk[] = []): void {
    this.#write({ type: "start", messageId });
    for (const chunk of decisions) this.#write(chunk);
    for (const piece of pieces) this.#add(piece);
  }

  update(update: Update): void {
    const { state, taskId, progress, answerText } = update;
    this.#addText("reasoning", update.reasoning);
    if (!isNotice(update)) this.#addText("text", answerText);
    // A waiting task's request for approval is among these parts, and is written at the end as a tool call.
    for (const part of update.answerParts) if (!roleOf(part)) this.#add(chunkFor(part));
    if (progress) this.#write({ type: "data-progress", data: progress, transient: true });
    if (state !== this.#last?.state || taskId !== this.#last.taskId) this.#writeMetadata(update, false);
    this.#last = update;
  }

  end(ending: Ending): void {
    const { state, approvals, errorText } = ending;
    this.#closeBlock();
    for (const { id, approval } of isInterrupted(state) ? approvals : []) {
      this.#write(toolCallChunk(id, approval));
      this.#write({ type: "tool-approval-request", toolCallId: id, approvalId: id });
    }
    this.#writeMetadata(ending, awaitsMessage(ending));
    const isWhole = state === "TASK_STATE_COMPLETED" || isInterrupted(state);
    if (errorText === undefined) this.#write({ type: "finish", finishReason: isWhole ? "stop" : "other" });
    else this.fail(errorText);
  }

  fail(errorText: string): void {
    this.#closeBlock();
    this.#write({ type: "error", errorText });
    this.#write({ type: "finish", finishReason: "error" });
  }

  #add(piece: Piece): void {
    if ("text" in piece) {
      this.#addText(piece.type, piece.text);
      return;
    }
    this.#closeBlock();
    this.pieces.push(piece);
    this.#write(piece);
  }

  #addText(type: Block["type"], delta: string): void {
    if (!delta) return;
    if (this.#open?.block.type !== type) {
      this.#closeBlock();
      const block = { type, text: "" };
      this.#open = { block, id: `${type}-${this.pieces.push(block)}` };
      this.#write({ type: `${type}-start`, id: this.#open.id });
    }
    this.#open.block.text += delta;
    this.#write({ type: type === "text" ? "text-delta" : "reasoning-delta", id: this.#open.id, delta });
  }

  #closeBlock(): void {
    if (this.#open) this.#write({ type: `${this.#open.block.type}-end`, id: this.#open.id });
    this.#open = undefined;
  }

  #writeMetadata({ taskId, contextId, state }: Update | Ending, awaitsAnswer: boolean): void {
    const next = awaitsAnswer ? { contextId, taskId } : { contextId };
    this.#write({ type: "message-metadata", messageMetadata: { taskId, contextId, state, next } });
  }
}

/** True where the update's text is the words with which a task failed or was canceled, and so is not its answer. */
function isNotice({ kind, state, event, answerText }: Update): boolean {
  if (kind === "artifact" || state === "TASK_STATE_COMPLETED" || !isTerminal(state)) return false;
  if (state !== "TASK_STATE_CANCELED") return true;
  const notice = wordsOf((event.statusUpdate ?? event.task)?.status);
  return notice !== "" && answerText.endsWith(notice);
}

function wordsOf(status: TaskStatus | undefined): string {
  return contentOf(status?.message?.parts ?? []).text;
}

/** `idPrefix` keeps the page's ids for these approvals apart from earlier ones, since an agent may reuse its own. */
export function endingOf(
  { taskId, contextId, state, approvals, task }: Result,
  secrets: SentSecrets | undefined,
  idPrefix = "",
): Ending {
  const ending: Ending = {
    taskId,
    contextId,
    state,
    approvals: approvals.map((approval) => ({ id: idPrefix + approval.id, approval })),
  };
  if (isTerminal(state) && state !== "TASK_STATE_COMPLETED" && state !== "TASK_STATE_CANCELED")
    ending.errorText = wordsOf(task?.status).trim() || `The agent's task ended in ${state}.`;
  if (secrets) ending.errorText &&= secrets.redact(ending.errorText);
  return ending;
}

/** True if the user's next message belongs to this task. One that waits for approvals takes only decisions. */
export function awaitsMessage({ state, approvals }: Ending): boolean {
  return isInterrupted(state) && approvals.length === 0;
}

/** What the browser is told of a failed call by default. The error's own message may name internal addresses. */
export function describeError(error: unknown): string {
  return `The call to the agent failed${error instanceof A2AError ? ` (${error.code})` : ""}.`;
}
