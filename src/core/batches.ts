/**
 * A stream that is read a batch at a time, since one socket read can bring hundreds of events. It makes no promises,
 * since another may bring only one token.
 */
export interface Batches<T = unknown> {
  /**
   * What has arrived, or undefined at the end. If the list is empty, the latest `wake` is called once that has changed:
   * later, and in the async context of a call to `take`. Items that came before a failure are given before it is thrown.
   */
  take(wake: () => void): readonly T[] | undefined;
  /** Frees the stream at once, and ends any wait. It is safe to call twice. */
  close(): void;
}

export const NONE: readonly never[] = [];

/** Waits for at least one item, or the end. */
export async function nextBatch<T>(batches: Batches<T>): Promise<readonly T[] | undefined> {
  for (;;) {
    let wake: (() => void) | undefined;
    const batch = batches.take(() => wake?.());
    if (batch?.length !== 0) return batch;
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  }
}

class Mapped<T, U> implements Batches<U> {
  /** Mapped already, and kept for the next take. */
  ahead: readonly U[] | undefined;
  #source: Batches<T>;
  #map: (item: T) => U;
  #failure: { reason: unknown } | undefined;

  constructor(source: Batches<T>, map: (item: T) => U) {
    this.#source = source;
    this.#map = map;
  }

  take(wake: () => void): readonly U[] | undefined {
    const { ahead } = this;
    this.ahead = undefined;
    if (ahead) return ahead;
    if (this.#failure) throw this.#failure.reason;
    const items = this.#source.take(wake);
    if (!items?.length) return items && NONE;
    // A loop for each mapping is quicker than one for them all, since its code stays in the processor's cache.
    const mapped = new Array<U>(items.length);
    let count = 0;
    try {
      for (const item of items) {
        mapped[count] = this.#map(item);
        count++;
      }
      return mapped;
    } catch (reason) {
      this.#failure = { reason };
      this.close();
      if (count === 0) throw reason;
      return mapped.slice(0, count);
    }
  }

  close(): void {
    this.#source.close();
  }
}

/** Maps each item. If one throws, the stream is closed, and those before it are given. */
export function mapBatches<T, U>(source: Batches<T>, map: (item: T) => U): Batches<U> {
  return new Mapped(source, map);
}

/** Waits for the first batch, so that an error in its place rejects here. The batch is kept for the first take. */
export async function opened<T>(source: Batches<T>): Promise<Batches<T>> {
  const batches: Mapped<T, T> = source instanceof Mapped ? source : new Mapped(source, (item) => item);
  try {
    batches.ahead = await nextBatch(batches);
    return batches;
  } catch (error) {
    batches.close();
    throw error;
  }
}
