import type { Method } from "./protocol.js";

/** The start of a response. */
export interface ResponseHead {
  /** The HTTP status. */
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string>;
}

/** One checked request on its way to the agent. */
export interface Call<Signal = AbortSignal> {
  method: Method;
  /** A copy of the caller's request, made when it was checked. */
  request: object;
  /** Names are in lower case. Credentials from `auth` are added after the caller's interceptors. */
  headers: Record<string, string>;
  signal?: Signal | undefined;
  /** The address of the interface in use. It is there to be read: changing it has no effect. */
  endpoint?: URL | undefined;
  /** When the call times out, as from `Date.now()`. */
  deadline?: number | undefined;
  /** For a transport: an API key that travels in the URL. */
  query?: Record<string, string> | undefined;
  /** For a transport to report whatever arrives on a stream, keep-alives included, with its size in bytes. */
  onActivity?: ((bytes?: number) => void) | undefined;
  /** For a transport to report the status and headers of each response. */
  onResponse?: ((response: ResponseHead) => void) | undefined;
  /** Is shown each payload of a 0.3 agent as it came, just before its translation is given. */
  onUntranslated?: ((payload: unknown) => void) | undefined;
  /** Tells a listener when the call is over and its replies have been checked. `reason` is what ended it early. */
  onEnd?: ((listener: (reason: unknown) => void) => void) | undefined;
}

/** Carries calls to an agent, and gives back payloads that are not yet checked. */
export interface Transport {
  unary(call: Call): Promise<unknown>;
  stream(call: Call): AsyncIterable<unknown>;
}

/** Wraps the transport, to see or change every call. */
export interface Interceptor {
  (next: Transport): Transport;
  /** Runs around each HTTP request that is made for the agent, the card's and OAuth's included. */
  aroundRequest?: AroundRequest | undefined;
  /** Is told when a run starts, with the name of the method that made it. Only the first interceptor that has it is. */
  watchRun?: ((name: "send" | "stream" | "resume") => RunWatcher) | undefined;
}

export interface RunWatcher {
  /** Runs around the start of each call that the run makes. */
  around<T>(call: () => T): T;
  /** `failure` is what the run threw, if it failed or was aborted. */
  end(
    task: { taskId?: string; contextId?: string; state?: string },
    failure?: { reason: unknown; isAbort: boolean },
  ): void;
}

export type AroundRequest = <T>(send: () => T) => T;
