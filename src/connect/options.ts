import type { Version } from "../card/interfaces.js";
import type { Auth } from "../client/auth.js";
import type { ExtensionOption } from "../client/extension.js";
import { BINDINGS, type Binding } from "../core/bindings.js";
import { A2AError, quote } from "../core/errors.js";
import type { HeaderOptions } from "../core/headers.js";
import type { LimitOptions } from "../core/limits.js";
import type { Fetch, HttpDispatcher, TlsOptions } from "../core/network.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import type { Interceptor, Transport } from "../core/transport.js";

export interface ConnectOptions {
  /** The binding to use, or several by preference. Default: the card's order. */
  binding?: Binding | readonly Binding[] | undefined;
  /** Accept only this protocol version. Default: 1.x where offered, else 0.3. */
  version?: Version | undefined;
  /** Use this endpoint instead of the one on the card. */
  url?: string | URL | undefined;
  /** A secret, a function that gives one, or a record of either by scheme name. It is sent as the card asks. */
  auth?: Auth | undefined;
  /** For every request. Like `auth`, they go only to origins that you named. */
  headers?: HeaderOptions | undefined;
  /** Extensions to activate on every call: URIs, or what `defineExtension` gives. */
  extensions?: readonly ExtensionOption[] | undefined;
  /** They wrap every call, the first outermost. */
  interceptors?: readonly Interceptor[] | undefined;
  /** Further origins that may be given credentials and headers. Once it is given, no request goes to any other. */
  allowedOrigins?: readonly (string | URL)[] | undefined;
  /** Allow plain HTTP and plaintext gRPC beyond loopback. TLS certificates are still verified. */
  allowInsecure?: boolean | undefined;
  tls?: TlsOptions | undefined;
  /** The public keys that you trust, as a JWK set. A card that none of them signed is refused. */
  verifyCard?: { keys: readonly object[] } | undefined;
  /** Keep the card for later connects in this process, as its Cache-Control and ETag allow. */
  cardCache?: boolean | undefined;
  limits?: LimitOptions | undefined;
  /** With `false`, `send`, `stream` and `resume` never open a stream, and poll instead. */
  streaming?: boolean | undefined;
  /** This agent's status messages are the tokens of its answer, so `textStream` gives them as they come. */
  statusTokens?: boolean | undefined;
  /** Logs each request and response without its secrets: `true` writes to the console's error stream. */
  debug?: boolean | ((line: string) => void) | undefined;
  /** Send requests through this function instead of the built-in HTTP client. */
  fetch?: Fetch | undefined;
  /** Send requests through this undici dispatcher, which stays yours to close. Default: the process's, if it has set one and `tls` is not given. */
  dispatcher?: HttpDispatcher | undefined;
  /** Carry calls yourself, in place of a built-in binding. */
  transport?: Transport | undefined;
  /** Aborts connecting. It has no effect on later calls. */
  signal?: AbortSignal | undefined;
}

export const CONNECT_OPTIONS: OptionNames<ConnectOptions> = {
  binding: true,
  version: true,
  url: true,
  auth: true,
  headers: true,
  extensions: true,
  interceptors: true,
  allowedOrigins: true,
  allowInsecure: true,
  tls: true,
  verifyCard: true,
  cardCache: true,
  limits: true,
  streaming: true,
  statusTokens: true,
  debug: true,
  fetch: true,
  dispatcher: true,
  transport: true,
  signal: true,
};

const TLS_OPTIONS: OptionNames<TlsOptions> = { ca: true, cert: true, key: true, rejectUnauthorized: true };

/** Catches, for callers without a compiler, the mistakes that would otherwise pass in silence. */
export function checkOptions(options: ConnectOptions): void {
  checkOptionNames(options, CONNECT_OPTIONS);
  const { binding, version, transport, allowedOrigins, extensions, interceptors, cardCache, fetch, tls } = options;
  if (tls) checkOptionNames(tls, TLS_OPTIONS, "tls.");
  for (const name of ["streaming", "statusTokens"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "boolean")
      throw new A2AError("INVALID_INPUT", `${name} must be true or false.`);
  }
  if (options.debug && options.debug !== true && typeof options.debug !== "function")
    throw new A2AError("INVALID_INPUT", "debug must be true, or a function that takes each line.");
  const unknown = transport ? undefined : [binding ?? []].flat().find((name) => !BINDINGS.includes(name));
  if (unknown !== undefined)
    throw new A2AError("INVALID_INPUT", `binding is ${quote(unknown)}. Use ${BINDINGS.join(", ")}.`);
  if (version !== undefined && version !== "1.0" && version !== "0.3") {
    throw new A2AError("INVALID_INPUT", `version is ${quote(version)}. Use "1.0" or "0.3".`);
  }
  if (cardCache && fetch)
    throw new A2AError("INVALID_INPUT", "`cardCache` is part of the built-in HTTP client, which `fetch` replaces.");
  for (const [name, list] of Object.entries({ allowedOrigins, extensions, interceptors })) {
    if (list !== undefined && !Array.isArray(list)) throw new A2AError("INVALID_INPUT", `${name} must be a list.`);
  }
}
