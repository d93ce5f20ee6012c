import type { ErrorCode } from "../core/errors.js";
import type { TlsOptions } from "../core/network.js";
import type { Method, Protocol } from "../core/protocol.js";
import type { Http } from "../http/http.js";

/** What a binding is opened with. */
export interface BindingSettings {
  /** The endpoint. For gRPC, http means plaintext and https means TLS. */
  url: URL;
  protocol: Protocol;
  http: Http;
  tls: TlsOptions | undefined;
  debug: ((line: string) => void) | undefined;
  /** For a server whose errors have no code: what an HTTP status stands for, if anything. */
  codeForStatus?: (status: number, method: Method) => ErrorCode | undefined;
}
