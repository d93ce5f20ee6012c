import type { Abortable } from "../core/abort.js";
import { A2AError, printable } from "../core/errors.js";
import { isObject } from "../core/json.js";
import type { HttpSettings } from "../core/network.js";

export interface EngineOptions extends HttpSettings {
  connectMs: number;
  /** Only named origins may be reached, so a redirect that cannot be seen is not followed. */
  hasClosedPolicy?: boolean | undefined;
  debug?: ((line: string) => void) | undefined;
}

export interface HttpRequest {
  method: string;
  origin: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body?: string | undefined;
  /** Use the process's HTTP cache, where the engine has one. */
  cached?: boolean | undefined;
  signal?: Abortable | undefined;
  /** For the `debug` log: the fields in the query, whose values it may show. Any other may be a key. */
  queryFields?: object | undefined;
  /** For the `debug` log: both bodies are credentials. */
  hasSecretBodies?: boolean | undefined;
}

export interface HttpResponse {
  status: number;
  /** Names are in lower case, and the values of a repeated header are joined. */
  headers: Record<string, string>;
  /** The decompressed bytes that have arrived since the last read, or undefined at the end. */
  read(): Promise<Uint8Array[] | undefined>;
  /** Closes the connection if the body is not complete. */
  cancel(): void;
}

/** Makes one HTTP exchange, and follows no redirect. */
export type Send = (request: HttpRequest) => Promise<HttpResponse>;

export interface Engine {
  send: Send;
  /** True while requests go through a dispatcher. */
  hasDispatcher?(): boolean;
  close(): Promise<void>;
}

/** The specification has a media type of its own, which some servers answer with and others refuse. */
export const ACCEPT_JSON = "application/json, application/a2a+json";

export function isSuccess({ status }: HttpResponse): boolean {
  return status >= 200 && status < 300;
}

export function networkError(origin: string, cause: unknown, sent: boolean, advice = ""): A2AError {
  const root = rootCause(cause);
  // Some runtimes quote the whole URL, whose query may hold a key.
  const said = printable(String(root.message || root.code || cause).replace(/\?\S+/g, ""));
  const reason = root.code === "ERR_SSL_WRONG_VERSION_NUMBER" ? "it does not speak TLS, so try http://" : said;
  const isCertificate = /CERT|SIGNATURE/.test(String(root.code));
  const message = sent ? `The connection to ${origin} failed: ${reason}.` : `Cannot reach ${origin}: ${reason}.`;
  const next = isCertificate
    ? " See the `tls` option."
    : advice || (sent ? "" : " Check the address, and that the server is running.");
  // The cause is rebuilt, because an HTTP parser's error holds raw bytes, which may echo a credential.
  return new A2AError("UNREACHABLE", message + next, {
    sent,
    options: isCertificate ? ["tls"] : undefined,
    cause: Object.assign(new Error(reason), { code: root.code }),
  });
}

export function rootCause(error: unknown): { message?: unknown; code?: unknown } {
  if (!isObject(error)) return {};
  return isObject(error.cause) ? rootCause(error.cause) : error;
}
