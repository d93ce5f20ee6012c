import type { TaskState } from "../../generated/types.js";
import type { Update } from "../answer/update.js";
import { A2AError } from "../core/errors.js";
import { checkOptionNames } from "../core/options.js";
import { isInterrupted, isTerminal } from "../core/states.js";
import type { Result, Run } from "../task/run.js";
import { type AgentChunk, Blocks, chunkFor } from "./chunks.js";

export interface UIStreamOptions {
  /**
   * Is given the error of a failed call, and returns the text for the browser. The default gives only the error's
   * code, since its message may name internal addresses.
   */
  onError?: ((error: unknown) => string) | undefined;
}

/**
 * A run as the AI SDK's UI message stream, for `createUIMessageStreamResponse`. It reads the run's updates. Cancelling
 * the stream stops following the task, and does not ask the agent to cancel it.
 */
export function toUIMessageStream(run: Run, options: UIStreamOptions = {}): ReadableStream<AgentChunk> {
  checkOptionNames(options, { onError: true });
  if (typeof run?.[Symbol.asyncIterator] !== "function")
    throw new A2AError("INVALID_INPUT", "toUIMessageStream takes a run, such as `agent.stream(input)`.");
  const updates = run[Symbol.asyncIterator]();
  const chunks = chunksOf({ [Symbol.asyncIterator]: () => updates }, run, options);
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    // The generator would wait for the agent's next event before it let go.
    async cancel(): Promise<void> {
      await updates.return?.();
    },
  });
}

async function* chunksOf(
  updates: AsyncIterable<Update>,
  run: Run,
  { onError = describeError }: UIStreamOptions,
): AsyncGenerator<AgentChunk, void> {
  const blocks = new Blocks();
  let last: Update | undefined;
  let reason = "";
  let errorText: string | undefined;
  let finishReason: "stop" | "other" = "other";
  yield { type: "start" };
  try {
    for await (const update of updates) {
      const { state, taskId, kind, answerText, answerParts, progress } = update;
      if (state !== last?.state || taskId !== last.taskId) yield metadataChunk(update, false);
      last = update;
      if (progress) yield { type: "data-progress", data: progress, transient: true };
      for (const chunk of blocks.add("reasoning", update.reasoning)) yield chunk;
      if (hasFailed(state) && kind !== "artifact") reason += answerText;
      else for (const chunk of blocks.add("text", answerText)) yield chunk;
      if (answerParts.length > 0) yield* [...blocks.end(), ...answerParts.map(chunkFor)];
    }
    const result = await run.result();
    yield metadataChunk(result, isInterrupted(result.state));
    if (hasFailed(result.state)) errorText = reason.trim() || `The agent's task ended in ${result.state}.`;
    else if (result.ok || isInterrupted(result.state)) finishReason = "stop";
  } catch (error) {
    errorText = onError(error);
  }
  yield* blocks.end();
  if (errorText !== undefined) yield { type: "error", errorText };
  yield { type: "finish", finishReason: errorText === undefined ? finishReason : "error" };
}

function hasFailed(state: TaskState): boolean {
  return isTerminal(state) && state !== "TASK_STATE_COMPLETED" && state !== "TASK_STATE_CANCELED";
}

function metadataChunk({ taskId, contextId, state }: Update | Result, awaitsAnswer: boolean): AgentChunk {
  const next = awaitsAnswer ? { contextId, taskId } : { contextId };
  return { type: "message-metadata", messageMetadata: { taskId, contextId, state, next } };
}

function describeError(error: unknown): string {
  return `The call to the agent failed${error instanceof A2AError ? ` (${error.code})` : ""}.`;
}
