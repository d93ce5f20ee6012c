import { A2AError, isDenial, isTransient } from "../core/errors.js";
import { checkOptionNames } from "../core/options.js";
import type { Checkpoint } from "../task/checkpoint.js";
import type { Run } from "../task/run.js";
import type { AgentChunk } from "./chunks.js";
import { describeError, endingOf, MessageWriter } from "./message-writer.js";

export interface UIStreamOptions {
  /**
   * Is given the error of a failed call, and returns the text for the browser. The default gives only the error's
   * code, since its message may name internal addresses.
   */
  onError?: ((error: unknown) => string) | undefined;
  /**
   * Is given a checkpoint each time that the stream's reader has taken all the chunks of an update. Use it in place
   * of `run.checkpoint()`, which is ahead of the reader in the middle of an update that makes several chunks.
   */
  onCheckpoint?: ((checkpoint: Checkpoint) => void) | undefined;
}

/**
 * A run as the AI SDK's UI message stream, for `createUIMessageStreamResponse`. It reads an update only when its own
 * reader asks for more. Cancelling the stream stops following the task, and does not ask the agent to cancel it.
 */
export function toUIMessageStream(run: Run, options: UIStreamOptions = {}): ReadableStream<AgentChunk> {
  checkOptionNames(options, { onError: true, onCheckpoint: true });
  if (typeof run?.[Symbol.asyncIterator] !== "function")
    throw new A2AError("INVALID_INPUT", "toUIMessageStream takes a run, such as `agent.stream(input)`.");
  const { onError = describeError, onCheckpoint } = options;
  const updates = run[Symbol.asyncIterator]();
  const queue: AgentChunk[] = [{ type: "start" }];
  const writer = new MessageWriter((chunk) => queue.push(chunk));
  let hasAnswered = false;

  function fail(error: unknown): void {
    const errorText = onError(error);
    // The page would otherwise go on sending every message to a task that has ended or gone.
    const isTaskRefused = error instanceof A2AError && error.taskId && !isTransient(error) && !isDenial(error);
    if (hasAnswered || !isTaskRefused) writer.fail(errorText);
    else {
      const contextId = run.checkpoint()?.contextId ?? undefined;
      writer.end({ contextId, state: "TASK_STATE_UNSPECIFIED", approvals: [], errorText });
    }
  }

  async function pull(controller: ReadableStreamDefaultController<AgentChunk>): Promise<void> {
    try {
      while (queue.length === 0) {
        const { done, value } = await updates.next();
        if (done) writer.end(endingOf(await run.result()));
        else writer.update(value);
        hasAnswered = true;
      }
    } catch (error) {
      fail(error);
    }
    const chunk = queue.shift();
    if (chunk) controller.enqueue(chunk);
    if (chunk?.type === "finish") controller.close();
    const checkpoint = onCheckpoint && queue.length === 0 && run.checkpoint();
    if (checkpoint) onCheckpoint(checkpoint);
  }

  return new ReadableStream({ pull, cancel: async () => void (await updates.return?.()) }, { highWaterMark: 0 });
}
