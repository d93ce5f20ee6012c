import type { Abortable } from "../core/abort.js";
import { A2AError, printable } from "../core/errors.js";
import { isObject } from "../core/json.js";
import type { HttpSettings } from "../core/network.js";

export interface EngineOptions extends HttpSettings {
  connectMs: number;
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
}

export interface HttpResponse {
  status: number;
  /** Takes a name in lower case. */
  header(name: string): string | undefined;
  /** The decompressed bytes that have arrived since the last read, or undefined at the end. */
  read(): Promise<Uint8Array[] | undefined>;
  /** Closes the connection if the body is not complete. */
  cancel(): void;
}

/** Makes one HTTP exchange, and follows no redirect. */
export interface Engine {
  send(request: HttpRequest): Promise<HttpResponse>;
  close(): Promise<void>;
}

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
    : advice || (sent ? "" : " Check the address, and that the agent is running.");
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
