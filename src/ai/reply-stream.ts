import type { AgentChunk } from "./chunks.js";

/** Writes an assistant's message at the agent's pace. `left` aborts when the page stops reading. */
export type Reply = (write: (chunk: AgentChunk) => void, left: AbortSignal) => Promise<void>;

/** Proxies close a response that is silent for too long. */
const KEEP_ALIVE_MS = 15_000;

/**
 * Starts a reply, and gives its chunks as a stream. `pack` is given all that was written since the last read, and is
 * given nothing now and then while the reply is silent.
 */
export function replyStream<Item>(reply: Reply, pack: (chunks: AgentChunk[]) => Item[]): ReadableStream<Item> {
  const left = new AbortController();
  let unread: AgentChunk[] | undefined = [];
  let hasEnded = false;
  let wake: (() => void) | undefined;

  function write(chunk: AgentChunk): void {
    const last = unread?.at(-1);
    // A reader that is behind gets the tokens as one chunk.
    if (last && "delta" in last && "delta" in chunk) last.delta += chunk.delta;
    else unread?.push(chunk);
    wake?.();
  }

  const keepAlive = setInterval(() => wake?.(), KEEP_ALIVE_MS);
  const replying = reply(write, left.signal);
  function end(): void {
    hasEnded = true;
    clearInterval(keepAlive);
    wake?.();
  }
  replying.then(end, end);

  async function pull(controller: ReadableStreamDefaultController<Item>): Promise<void> {
    if (unread?.length === 0 && !hasEnded) await new Promise<void>((resolve) => (wake = resolve));
    if (!unread) return;
    if (unread.length === 0 && hasEnded) return replying.then(() => controller.close());
    const items = pack(unread);
    unread = [];
    for (const item of items) controller.enqueue(item);
    if (items.length === 0) return pull(controller);
  }

  function cancel(): void {
    unread = undefined;
    left.abort();
  }

  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}
