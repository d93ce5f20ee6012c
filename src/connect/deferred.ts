import { SENT_SECRETS, type SecretsOption, type SentSecrets, secretsOf } from "../client/sent-secrets.js";
import { DONE } from "../core/iterables.js";
import { isObject } from "../core/json.js";
import type { Checkpoint } from "../task/checkpoint.js";
import type { Run } from "../task/run.js";

/** A run that can be given out before it exists. `open` is called when the run is first used. */
export function deferredRun<Data>(
  open: () => Promise<Run<Data>>,
  from?: string | Checkpoint,
): Run<Data> & SecretsOption {
  let run: Run<Data> | undefined;
  let opening: Promise<Run<Data>> | undefined;
  const opened = (): Promise<Run<Data>> => {
    opening ??= open().then((made) => {
      run = made;
      return made;
    });
    return opening;
  };
  return {
    [Symbol.asyncIterator]: () => deferredIterator(opened, (made) => made),
    textStream: { [Symbol.asyncIterator]: () => deferredIterator(opened, (made) => made.textStream) },
    get [SENT_SECRETS](): SentSecrets | undefined {
      return secretsOf(run);
    },
    snapshot: () => run?.snapshot(),
    checkpoint: () => (run ? run.checkpoint() : typeof from === "object" ? from : undefined),
    result: () => opened().then((made) => made.result()),
    cancel: () => opened().then((made) => made.cancel()),
  };
}

/** Reads the items of a source that is opened at the first read. Unlike a generator, it can be left while it waits. */
export function deferredIterator<Source, Item>(
  open: () => Promise<Source>,
  itemsOf: (source: Source) => AsyncIterable<Item>,
): AsyncIterableIterator<Item> {
  let items: AsyncIterator<Item> | undefined;
  let opening: Promise<void> | undefined;
  let isLeft = false;
  const iterator: AsyncIterableIterator<Item> = {
    next(): Promise<IteratorResult<Item>> {
      if (isLeft) return Promise.resolve(DONE);
      if (items) return items.next();
      opening ??= open().then((source) => {
        items = itemsOf(source)[Symbol.asyncIterator]();
        if (isLeft) void items.return?.();
      });
      return opening.then(() => iterator.next());
    },
    async return(): Promise<IteratorResult<Item>> {
      isLeft = true;
      await items?.return?.();
      return DONE;
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}

/**
 * Copies plain objects and lists, so that a call which waits sends what it was given, whatever the caller changes in
 * the meantime. Any other value is left for the call's own check to judge. `copies` has what is already copied.
 */
export function snapshot<T>(value: T, copies = new Map<unknown, unknown>()): T {
  const shallow: object[] = [];
  function copyOf<Item>(item: Item): Item {
    const isPlain = Array.isArray(item) || (isObject(item) && Object.getPrototypeOf(item) === Object.prototype);
    if (isPlain && !copies.has(item)) {
      const copy = Array.isArray(item) ? [...item] : { ...item };
      copies.set(item, copy);
      shallow.push(copy);
    }
    // A copy has the type of its original.
    return isPlain ? (copies.get(item) as Item) : item;
  }
  const root = copyOf(value);
  // A loop and not recursion, since the value's depth has not been checked yet.
  for (const copy of shallow) for (const [key, item] of Object.entries(copy)) Reflect.set(copy, key, copyOf(item));
  return root;
}
