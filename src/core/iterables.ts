import { type Abortable, Scope } from "./abort.js";
import { type Batches, nextBatch } from "./batches.js";
import { FeedBatches } from "./feed.js";

export const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

type Opening<T> = () => Batches<T> | Promise<Batches<T>>;

/** What stands behind each iterable from `itemsOf` that nobody has begun to read. */
const unread = new WeakMap<object, Opening<unknown>>();

/** The items one at a time. Leaving the loop closes the stream. */
export function itemsOf<T>(opening: Opening<T>): AsyncGenerator<T, void> {
  async function* each(): AsyncGenerator<T, void> {
    unread.delete(items);
    const batches = await opening();
    try {
      for (let batch = await nextBatch(batches); batch; batch = await nextBatch(batches))
        for (const item of batch) yield item;
    } finally {
      batches.close();
    }
  }
  const items = each();
  unread.set(items, opening);
  return items;
}

/** Undoes `itemsOf`, so that a stream which interceptors only pass on keeps its batches. Other items come one to a batch. */
export async function batchesOf(items: AsyncIterable<unknown>, signal: Abortable | undefined): Promise<Batches> {
  const opening = unread.get(items);
  if (!opening) return oneByOne(items[Symbol.asyncIterator](), signal);
  const batches = await opening();
  if (signal?.aborted) batches.close();
  return batches;
}

const CLOSED = /* @__PURE__ */ new Error("The stream was closed");

/** The signal closes the stream, since the iterator may ignore it. */
function oneByOne(iterator: AsyncIterator<unknown>, signal: Abortable | undefined): Batches {
  const scope = new Scope(signal);
  scope.onEnd(() => void iterator.return?.().catch(() => {}));
  return new FeedBatches({
    read: async () => scope.race(Promise.resolve(iterator.next())),
    itemsIn: ({ done, value }) => (done ? undefined : [value]),
    close: () => scope.abort(CLOSED),
  });
}
