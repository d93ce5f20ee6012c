type Payloads = AsyncIterator<unknown> & { ready?(): unknown };

export interface Mapping {
  /** Gives what to pass on in place of a payload, or a promise of that. */
  each?(payload: unknown): unknown;
  /** Gives what to throw in place of an error. */
  failure?(error: unknown): unknown;
  /** The stream has ended, or was left. */
  end?(): void;
}

/** A stream seen through a mapping, and opened by its first read. A generator costs more, and cannot be left while it waits. */
export class MappedStream implements AsyncIterableIterator<unknown> {
  #open: () => AsyncIterable<unknown> | Promise<AsyncIterable<unknown>>;
  #mapping: Mapping;
  #payloads: Payloads | undefined;
  /** A payload that had arrived, but whose mapping had to wait. */
  #pending: Promise<unknown> | undefined;

  constructor(open: () => AsyncIterable<unknown> | Promise<AsyncIterable<unknown>>, mapping: Mapping) {
    this.#open = open;
    this.#mapping = mapping;
  }

  ready(): unknown {
    if (this.#pending) return undefined;
    try {
      const payload = this.#payloads?.ready?.();
      const mapped = payload === undefined ? undefined : this.#map(payload);
      if (!(mapped instanceof Promise)) return mapped;
      this.#pending = mapped;
      mapped.catch(() => {});
      return undefined;
    } catch (error) {
      throw this.#fail(error);
    }
  }

  async next(): Promise<IteratorResult<unknown>> {
    const pending = this.#pending;
    this.#pending = undefined;
    try {
      if (pending) return { done: false, value: await pending };
      this.#payloads ??= (await this.#open())[Symbol.asyncIterator]();
      const result = await this.#payloads.next();
      if (!result.done) return { done: false, value: await this.#map(result.value) };
      this.#mapping.end?.();
      return result;
    } catch (error) {
      throw this.#fail(error);
    }
  }

  async return(): Promise<IteratorResult<unknown>> {
    this.#mapping.end?.();
    await this.#payloads?.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #map(payload: unknown): unknown {
    return this.#mapping.each ? this.#mapping.each(payload) : payload;
  }

  #fail(error: unknown): unknown {
    const failure = this.#mapping.failure ? this.#mapping.failure(error) : error;
    this.#payloads?.return?.().catch(() => {});
    return failure;
  }
}
