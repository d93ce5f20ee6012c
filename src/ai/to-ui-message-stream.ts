import { secretsOf } from "../client/sent-secrets.js";
import { A2AError, isDenial, isTransient } from "../core/errors.js";
import { checkOptionNames } from "../core/options.js";
import type { Run } from "../task/run.js";
import type { AgentChunk } from "./chunks.js";
import { describeError, endingOf, MessageWriter } from "./message-writer.js";
import { withoutSecrets } from "./without-secrets.js";

export interface UIStreamOptions {
  /**
   * Is given the error of a failed call, and returns the text for the browser. The default gives only the error's
   * code, since its message may name internal addresses.
   */
  onError?: ((error: unknown) => string) | undefined;
}

/**
 * A run as the AI SDK's UI message stream, for `createUIMessageStreamResponse`. It reads an update only when its own
 * reader asks for more, and `run.checkpoint()` is then never ahead of that reader. Cancelling the stream stops
 * following the task, and does not ask the agent to cancel it.
 */
export function toUIMessageStream(run: Run, options: UIStreamOptions = {}): ReadableStream<AgentChunk> {
  checkOptionNames(options, { onError: true });
  if (typeof run?.[Symbol.asyncIterator] !== "function")
    throw new A2AError("INVALID_INPUT", "toUIMessageStream takes a run, such as `agent.stream(input)`.");
  const { onError = describeError } = options;
  const updates = run[Symbol.asyncIterator]();
  const queue: AgentChunk[] = [{ type: "start" }];
  const writer = new MessageWriter((chunk) => queue.push(chunk));
  let hasAnswered = false;

  // The run counts an update as read at once, while its chunks leave one by one. Until they have, an earlier checkpoint
  // is given. Taking one before every update would cost far more than the update itself.
  const latest = run.checkpoint.bind(run);
  let earlier = latest();
  run.checkpoint = () => {
    if (!queue.some((chunk) => "delta" in chunk || "url" in chunk || "data" in chunk)) earlier = latest();
    return earlier;
  };

  function fail(error: unknown): void {
    const errorText = onError(error);
    // The page would otherwise go on sending every message to a task that has ended or gone.
    const isTaskRefused = error instanceof A2AError && error.taskId && !isTransient(error) && !isDenial(error);
    if (hasAnswered || !isTaskRefused) writer.fail(errorText);
    else {
      const contextId = latest()?.contextId ?? undefined;
      writer.end({ contextId, state: "TASK_STATE_UNSPECIFIED", approvals: [], errorText });
    }
  }

  async function pull(controller: ReadableStreamDefaultController<AgentChunk>): Promise<void> {
    try {
      while (queue.length === 0) {
        earlier ??= latest();
        const { done, value } = await updates.next();
        const secrets = secretsOf(run);
        if (done) writer.end(endingOf(await run.result(), secrets));
        else writer.update(withoutSecrets(value, secrets));
        hasAnswered = true;
      }
    } catch (error) {
      fail(error);
    }
    const chunk = queue.shift();
    if (chunk) controller.enqueue(chunk);
    if (chunk?.type === "finish") controller.close();
  }

  return new ReadableStream({ pull, cancel: async () => void (await updates.return?.()) }, { highWaterMark: 0 });
}
