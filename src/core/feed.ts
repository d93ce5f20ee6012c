import { type Batches, NONE } from "./batches.js";

/** Something that is read with promises, where one read can bring any number of items. */
export interface Feed<Read, T> {
  read(): Promise<Read>;
  /** Undefined at the end. */
  itemsIn(read: Read): readonly T[] | undefined;
  /** Settles a read that waits. */
  close(): void;
}

/** A feed as batches. It is read only when all that it gave has been taken, and is closed if it fails. */
export class FeedBatches<Read, T> implements Batches<T> {
  #feed: Feed<Read, T>;
  /** Undefined at the end. */
  #items: readonly T[] | undefined = NONE;
  #failure: { reason: unknown } | undefined;
  /** Defined while a read is under way. */
  #wake: (() => void) | undefined;

  constructor(feed: Feed<Read, T>) {
    this.#feed = feed;
  }

  take(wake: () => void): readonly T[] | undefined {
    if (this.#failure) throw this.#failure.reason;
    const items = this.#items;
    if (items === NONE) {
      if (!this.#wake) this.#read();
      this.#wake = wake;
    } else if (items) this.#items = NONE;
    return items;
  }

  close(): void {
    this.#feed.close();
  }

  #read(): void {
    this.#feed.read().then(this.#onRead, this.#onFailure);
  }

  #onRead = (read: Read): void => {
    let items: readonly T[] | undefined;
    try {
      items = this.#feed.itemsIn(read);
    } catch (reason) {
      this.#onFailure(reason);
      return;
    }
    if (items?.length === 0) this.#read();
    else this.#endWait(items);
  };

  #onFailure = (reason: unknown): void => {
    this.#failure = { reason };
    this.close();
    this.#endWait(undefined);
  };

  #endWait(items: readonly T[] | undefined): void {
    const wake = this.#wake;
    this.#wake = undefined;
    this.#items = items;
    wake?.();
  }
}
