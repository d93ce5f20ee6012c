import type { Limits } from "./limits.js";
import type { OriginPolicy } from "./origins.js";
import type { AroundRequest } from "./transport.js";

export interface TlsOptions {
  /** Certificate authorities to trust in place of the system's, as PEM. */
  ca?: string | Uint8Array | (string | Uint8Array)[] | undefined;
  /** The client's certificate for mutual TLS, as PEM. */
  cert?: string | Uint8Array | undefined;
  key?: string | Uint8Array | undefined;
  rejectUnauthorized?: boolean | undefined;
}

/** An undici dispatcher, such as a `ProxyAgent`. */
export interface HttpDispatcher {
  dispatch(options: never, handler: never): unknown;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface HttpSettings {
  tls?: TlsOptions | undefined;
  dispatcher?: HttpDispatcher | undefined;
  fetch?: Fetch | undefined;
}

/** How an agent is reached. A secret that takes requests of its own to get is fetched the same way. */
export interface AgentNetwork {
  /** The `url` or the target that the caller gave. Undefined for a card object alone. */
  address: string | undefined;
  policy: OriginPolicy;
  limits: Limits;
  /** Takes each line of the `debug` log, if that is on. */
  debug?: ((line: string) => void) | undefined;
  /** From the interceptors, the first outermost. */
  aroundRequest?: readonly AroundRequest[] | undefined;
  /** A function, so that logging this object does not show a TLS key. */
  settings(): HttpSettings;
}
