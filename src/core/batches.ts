import { type Abortable, Scope } from "./abort.js";

/** A stream that is read a batch at a time, since one socket read can bring hundreds of events. */
export interface Batches<T = unknown> {
  /** What has arrived, at least one item, or undefined at the end. Items that came before a failure are given before it. */
  read(): Promise<T[] | undefined>;
  /** Frees the stream at once, and settles a read that waits. It is safe to call twice. */
  close(): void;
}

/** A stream whose items are mapped. Further mappings join this one, so that a read costs one promise for them all. */
class Mapped<T, U> implements Batches<U> {
  #source: Batches<T>;
  #map: (item: T) => U;
  /** Mapped already, and kept for the next read. */
  #ahead: U[] = [];
  #failure: { reason: unknown } | undefined;

  constructor(source: Batches<T>, map: (item: T) => U) {
    this.#source = source;
    this.#map = map;
  }

  read(): Promise<U[] | undefined> {
    if (this.#ahead.length > 0) return Promise.resolve(this.#ahead.splice(0));
    return this.#failure ? Promise.reject(this.#failure.reason) : this.#source.read().then(this.#mapBatch);
  }

  close(): void {
    this.#source.close();
  }

  async readAhead(): Promise<void> {
    this.#ahead = (await this.read()) ?? [];
  }

  /** The stream that takes this one's place. */
  followedBy<V>(next: (item: U) => V): Mapped<T, V> {
    const map = this.#map;
    const joined = new Mapped(this.#source, (item: T) => next(map(item)));
    joined.#failure = this.#failure;
    joined.#ahead = joined.#untilFailure(this.#ahead, next);
    return joined;
  }

  #mapBatch = (items: T[] | undefined): U[] | undefined => {
    const mapped = items && this.#untilFailure(items, this.#map);
    if (this.#failure && !mapped?.length) throw this.#failure.reason;
    return mapped;
  };

  #untilFailure<Item>(items: Item[], map: (item: Item) => U): U[] {
    const mapped: U[] = [];
    try {
      for (const item of items) mapped.push(map(item));
    } catch (reason) {
      this.#failure = { reason };
      this.close();
    }
    return mapped;
  }
}

/** Maps each item, and takes the source's place. If one throws, the stream is closed, and those before it are given. */
export function mapBatches<T, U>(source: Batches<T>, map: (item: T) => U): Batches<U> {
  return source instanceof Mapped ? source.followedBy(map) : new Mapped(source, map);
}

/** Waits for the first batch, so that an error in its place rejects here. The batch is kept for the first read. */
export async function opened<T>(source: Batches<T>): Promise<Batches<T>> {
  const batches: Mapped<T, T> = source instanceof Mapped ? source : new Mapped(source, (item) => item);
  try {
    await batches.readAhead();
    return batches;
  } catch (error) {
    batches.close();
    throw error;
  }
}

type Opening<T> = () => Batches<T> | Promise<Batches<T>>;

/** What stands behind each iterable from `itemsOf` that nobody has begun to read. */
const unread = new WeakMap<object, Opening<unknown>>();

/** The items one at a time. Leaving the loop closes the stream. */
export function itemsOf<T>(opening: Opening<T>): AsyncGenerator<T, void> {
  async function* each(): AsyncGenerator<T, void> {
    unread.delete(items);
    const batches = await opening();
    try {
      for (let batch = await batches.read(); batch; batch = await batches.read()) for (const item of batch) yield item;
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
  return {
    async read(): Promise<unknown[] | undefined> {
      const { done, value } = await scope.race(Promise.resolve(iterator.next()));
      return done ? undefined : [value];
    },
    close: () => scope.abort(CLOSED),
  };
}
