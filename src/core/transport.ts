import type { Method } from "../../generated/methods.js";
import type { Abortable } from "./abort.js";

/** What proves the caller's identity on one request. */
export interface Credentials {
  headers: Record<string, string>;
  query?: Record<string, string> | undefined;
  /** The secrets as `auth` gave them. */
  secrets?: string[];
}

/** Gives credentials. After a 401 it is handed the refused ones, and gives undefined if it has no others. */
export type Authorize = (signal?: Abortable, refused?: Credentials) => Promise<Credentials | undefined>;

/** The start of a response. */
export interface ResponseHead {
  /** The HTTP status. */
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string>;
}

export interface Call<Signal = Abortable> {
  method: Method;
  request: object;
  /** Names are in lower case. Credentials from `auth` are added after the caller's interceptors. */
  headers: Record<string, string>;
  signal?: Signal | undefined;
  /** When the call times out, as from `Date.now()`. */
  deadline?: number | undefined;
  /** An API key that travels in the URL. */
  query?: Record<string, string> | undefined;
  authorize?: Authorize | undefined;
  /** For a binding to report whatever arrives on a stream, keep-alives included, with its size in bytes. */
  onActivity?: ((bytes?: number) => void) | undefined;
  /** For a binding to report the status and headers of each response. */
  onResponse?: ((response: ResponseHead) => void) | undefined;
  /** Is shown each payload of a 0.3 agent as it came, just before its translation is given. */
  onUntranslated?: ((payload: unknown) => void) | undefined;
  /** Tells a listener when the call is over and its replies have been checked. `reason` is what ended it early. */
  onEnd?: ((listener: (reason: unknown) => void) => void) | undefined;
}

/** Carries calls to an agent, and gives back payloads that are not yet checked. */
export interface Transport<Signal = Abortable> {
  unary(call: Call<Signal>): Promise<unknown>;
  stream(call: Call<Signal>): AsyncIterable<unknown>;
}

export type Interceptor = (next: Transport) => Transport;

export type Attempt<T> = (call: Call) => Promise<T>;

/** An interceptor for what is the same for a unary call and for a stream up to its first event. */
export function aroundOpening(policy: <T>(call: Call, attempt: Attempt<T>) => Promise<T>): Interceptor {
  return (next) => {
    const unary: Attempt<unknown> = (call) => next.unary(call);
    const open: Attempt<Opened> = (call) => begin(next.stream(call));
    return { unary: (call) => policy(call, unary), stream: (call) => new DeferredStream(() => policy(call, open)) };
  };
}

/** A stream's iterator. One socket read can bring hundreds of events, and `ready` gives those without a promise. */
export interface Payloads extends AsyncIterator<unknown> {
  /** The next payload if it has arrived, else undefined. Never called while `next` is pending. */
  ready?(): unknown;
}

interface Opened {
  first: IteratorResult<unknown>;
  rest: Payloads;
}

export async function begin(stream: AsyncIterable<unknown>): Promise<Opened> {
  const rest = stream[Symbol.asyncIterator]();
  return { first: await rest.next(), rest };
}

/** A stream that is opened by its first read. Not a generator, so that later events pass through at no cost. */
export class DeferredStream implements AsyncIterableIterator<unknown> {
  #open: () => Promise<Opened>;
  #rest: Payloads | undefined;

  constructor(open: () => Promise<Opened>) {
    this.#open = open;
  }

  next(): Promise<IteratorResult<unknown>> {
    if (this.#rest) return this.#rest.next();
    return this.#open().then(({ first, rest }) => {
      this.#rest = rest;
      return first;
    });
  }

  ready(): unknown {
    return this.#rest?.ready?.();
  }

  async return(): Promise<IteratorResult<unknown>> {
    await this.#rest?.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
