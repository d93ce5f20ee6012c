import { type Abortable, onAbort } from "./abort.js";

/** A stream that is read a batch at a time, since one socket read can bring hundreds of events. */
export interface Batches<T = unknown> {
  /** What has arrived, at least one item, or undefined at the end. Items that came before a failure are given before it. */
  read(): Promise<T[] | undefined>;
  /** Frees the stream at once, also while a read waits. It is safe to call twice. */
  close(): void;
}

/** Maps each item. If one throws, the stream is closed, and the items before it are still given. */
export function mapBatches<T, U>(source: Batches<T>, map: (item: T) => U): Batches<U> {
  let failure: { reason: unknown } | undefined;
  function mapAll(items: T[] | undefined): U[] | undefined {
    if (!items) return undefined;
    const mapped: U[] = [];
    try {
      for (const item of items) mapped.push(map(item));
    } catch (reason) {
      failure = { reason };
      source.close();
      if (mapped.length === 0) throw reason;
    }
    return mapped;
  }
  return {
    read: () => (failure ? Promise.reject(failure.reason) : source.read().then(mapAll)),
    close: () => source.close(),
  };
}

/** Waits for the first batch, so that an error in its place rejects here. The batch is kept for the first read. */
export async function opened<T>(source: Batches<T>): Promise<Batches<T>> {
  let first: Promise<T[] | undefined> | undefined = source.read();
  try {
    await first;
  } catch (error) {
    source.close();
    throw error;
  }
  return {
    read(): Promise<T[] | undefined> {
      const batch = first ?? source.read();
      first = undefined;
      return batch;
    },
    close: () => source.close(),
  };
}

/** The items one at a time. Leaving the loop closes the stream. */
export async function* itemsOf<T>(opening: () => Batches<T> | Promise<Batches<T>>): AsyncGenerator<T, void> {
  const batches = await opening();
  try {
    for (let batch = await batches.read(); batch; batch = await batches.read()) for (const item of batch) yield item;
  } finally {
    batches.close();
  }
}

/** Each item as a batch of its own. The signal closes the stream, since the iterable may ignore it. */
export function batchesOf<T>(items: AsyncIterable<T>, signal: Abortable | undefined): Batches<T> {
  const iterator = items[Symbol.asyncIterator]();
  const leave = (): void => void iterator.return?.().catch(() => {});
  const stopListening = onAbort(signal, leave);
  return {
    async read(): Promise<T[] | undefined> {
      const { done, value } = await iterator.next();
      return done ? undefined : [value];
    },
    close(): void {
      stopListening();
      leave();
    },
  };
}
