import { isDeepStrictEqual } from "node:util";
import type { Dispatcher } from "undici";

export type Dispatching = Pick<Dispatcher, "dispatch">;

// Every copy of undici, Node's own included, keeps the process's dispatcher under these. The number is the version of
// the handler that it takes. Only the first is set by all of them; undici 8 puts a wrapper of the second there.
const FIRST = Symbol.for("undici.globalDispatcher.1");
const SECOND = Symbol.for("undici.globalDispatcher.2");

const adapters = new WeakMap<object, Dispatching | undefined>();

/** The dispatcher that `fetch` would use, unless it is the one that undici sets by itself. */
export function processDispatcher(): Dispatching | undefined {
  const found: Dispatching | undefined = Reflect.get(globalThis, FIRST);
  if (!found) return undefined;
  if (!adapters.has(found)) {
    const inner: Dispatching =
      found.constructor?.name === "Dispatcher1Wrapper" ? Reflect.get(globalThis, SECOND) : found;
    const adapter: Dispatching = { dispatch: (options, handler) => found.dispatch(options, firstVersionOf(handler)) };
    adapters.set(found, isUnconfigured(inner) ? undefined : adapter);
  }
  return adapters.get(found);
}

/**
 * True for an `Agent` made with no options. Our own pools go the same way, and also obey `connectMs` and `close`.
 * undici has no public way to ask, so where its fields are not as we know them, the dispatcher counts as the user's.
 */
function isUnconfigured(dispatcher: Dispatching): boolean {
  const { constructor: maker, dispatch } = dispatcher;
  if (maker?.name !== "Agent" || dispatch !== maker.prototype.dispatch) return false;
  const settingsOf = (agent: object): unknown[] =>
    Object.getOwnPropertySymbols(agent)
      .filter(({ description }) => description === "options" || description === "factory")
      .map((key) => Reflect.get(agent, key));
  const settings = settingsOf(dispatcher);
  return settings.length === 2 && isDeepStrictEqual(settings, settingsOf(Reflect.construct(maker, [])));
}

/** The handler in the only form that undici 6 takes, which Node 20 and 22 have built in. */
function firstVersionOf(handler: Dispatcher.DispatchHandler): Dispatcher.DispatchHandler {
  let abort: ((reason: Error) => void) | undefined;
  let resume: (() => void) | undefined;
  const controller = {
    aborted: false,
    paused: false,
    reason: null,
    abort: (reason: Error): void => abort?.(reason),
    pause(): void {
      controller.paused = true;
    },
    resume(): void {
      if (!controller.paused) return;
      controller.paused = false;
      resume?.();
    },
  };
  return {
    onConnect(given): void {
      abort = given;
      handler.onRequestStart?.(controller, {});
    },
    onHeaders(status, raw, given): boolean {
      resume = given;
      const headers: Record<string, string[]> = Object.create(null);
      for (let at = 0; at < raw.length; at += 2) {
        const name = String(raw[at]).toLowerCase();
        headers[name] = [
          ...(headers[name] ?? []),
          ...[raw[at + 1] ?? []].flat().map((value) => value.toString("latin1")),
        ];
      }
      handler.onResponseStart?.(controller, status, headers);
      return !controller.paused;
    },
    onData(chunk): boolean {
      handler.onResponseData?.(controller, chunk);
      return !controller.paused;
    },
    onComplete: () => handler.onResponseEnd?.(controller, {}),
    onError: (error) => handler.onResponseError?.(controller, error),
  };
}
