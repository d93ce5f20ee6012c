/** A Map that is quick where one id comes many times in a row. Each event has its own copy of an id, which a Map must hash. */
export class ById<Value> extends Map<string, Value> {
  #lastId: string | undefined;
  #last: Value | undefined;

  override get(id: string): Value | undefined {
    if (id !== this.#lastId) {
      this.#lastId = id;
      this.#last = super.get(id);
    }
    return this.#last;
  }

  override set(id: string, value: Value): this {
    this.#lastId = undefined;
    return super.set(id, value);
  }

  override delete(id: string): boolean {
    this.#lastId = undefined;
    return super.delete(id);
  }

  override clear(): void {
    this.#lastId = undefined;
    super.clear();
  }
}
